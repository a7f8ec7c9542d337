"""JSON Schemas with nothing in them that a model need not read, and sentences for arguments that break them."""

import json

from mcp import types
from pydantic import BaseModel, JsonValue, ValidationError

from ..catalogue.wording import clip

JsonObject = dict[str, JsonValue]

_KINDS = {"string": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false"}


def compact_schema(model: type[BaseModel], *, output: bool = False) -> JsonObject:
    """Pydantic's schema without titles, references, null defaults or length limits on text."""
    schema = model.model_json_schema(mode="serialization" if output else "validation")
    definitions = schema.pop("$defs", {})
    noise = {"title", "description", "default"} if output else {"title", "maxLength"}

    def compact(node: JsonValue, *, nullable: bool = False) -> JsonObject:
        assert isinstance(node, dict)
        node = {key: value for key, value in node.items() if key not in noise and value is not None}
        if isinstance(reference := node.pop("$ref", None), str):
            return compact(definitions[reference.rpartition("/")[2]]) | node
        if isinstance(options := node.pop("anyOf", None), list):
            kept = [compact(option) for option in options if option != {"type": "null"}]
            kinds = [option["type"] for option in kept] + ["null"] * (nullable and len(kept) < len(options))
            if "number" in kinds and "integer" in kinds:
                kinds.remove("integer")
            return kept[0] | node | {"type": kinds if len(kinds) > 1 else kinds[0]}
        if "items" in node:
            node["items"] = compact(node["items"])
        if isinstance(properties := node.get("properties"), dict):
            # An optional field is left out rather than null.
            required = names if isinstance(names := node.get("required"), list) else []
            node["properties"] = {name: compact(each, nullable=name in required) for name, each in properties.items()}
        return node

    return compact(schema)


def explain_invalid(tool: types.Tool, error: ValidationError) -> str:
    """One sentence that names each wrong argument and says what to send instead."""
    properties = tool.input_schema["properties"]
    faults: dict[str, str] = {}
    unknown: list[str] = []
    for fault in error.errors():
        name = str(fault["loc"][0]) if fault["loc"] else "that"
        if name not in properties:
            unknown.append(_quote(name))
        elif fault["type"] == "missing":
            faults[name] = f"{tool.name} needs {name} ({_expected(properties[name])})"
        elif fault["type"] == "string_too_long":
            faults[name] = f"{name} must be at most {fault['ctx']['max_length']} characters"
        else:
            faults[name] = f"{name} must be {_expected(properties[name])}, not {_quote(fault['input'])}"
    sentences = list(faults.values())
    if unknown:
        accepted = f"it takes {', '.join(properties)}" if properties else "it takes no arguments"
        sentences.insert(0, f"{tool.name} has no argument {' or '.join(unknown[:5])}: {accepted}")
    return "; ".join(sentences) + "."


def _expected(schema: JsonObject) -> str:
    if isinstance(options := schema.get("enum"), list):
        return "one of " + ", ".join(map(str, options))
    if isinstance(items := schema.get("items"), dict):
        return (
            f"a list of {schema.get('minItems', 0)} to {schema.get('maxItems', 'many')} values, each {_expected(items)}"
        )
    kind = _KINDS.get(str(schema.get("type")), "valid")
    if "minimum" in schema and "maximum" in schema:
        return f"{kind} from {schema['minimum']} to {schema['maximum']}"
    return kind


def _quote(value: object) -> str:
    return clip(json.dumps(value, ensure_ascii=False, default=str), 60)
