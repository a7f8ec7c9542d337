"""Reads skill folders into skills."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from ..errors import UsherError, first_problem
from .schema import Routing, Skill

SKILL = "SKILL.md"
EXAMPLES = "examples.txt"
ROUTING = "routing.yaml"

_FRONTMATTER = re.compile(r"\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|\Z)(.*)", re.DOTALL)

M = TypeVar("M", bound=BaseModel)


def read_folder(folder: Path) -> dict[str, str]:
    """The files of a folder of skills, or of one skill, by their path within a folder of skills."""
    single = (folder / SKILL).is_file()
    homes = [folder.resolve()] if single else [path.parent for path in sorted(folder.glob(f"*/{SKILL}"))]
    if not homes:
        raise UsherError(f"{folder} has no skills. Each skill is a folder with a {SKILL} in it.")
    paths = {f"{home.name}/{name}": home / name for home in homes for name in (SKILL, EXAMPLES, ROUTING)}
    if not single:
        paths[ROUTING] = folder / ROUTING
    return {name: _read(path) for name, path in paths.items() if path.is_file()}


def parse_skills(files: Mapping[str, str]) -> list[Skill]:
    return [_parse_skill(path.removesuffix(SKILL), files) for path in sorted(files) if path.endswith(f"/{SKILL}")]


def parse_routing(files: Mapping[str, str]) -> Routing:
    return _validate(Routing, _parse_yaml(files.get(ROUTING, ""), ROUTING), ROUTING)


def _parse_skill(folder: str, files: Mapping[str, str]) -> Skill:
    parts = _FRONTMATTER.match(files[folder + SKILL].replace("\r\n", "\n"))
    if not parts:
        raise UsherError(f"{folder}{SKILL} must open with a name and a description between two lines of ---.")
    head = _parse_yaml(parts[1], folder + SKILL, yaml.CBaseLoader)  # All text: a skill may be named "no" or "404".
    tools = head.get("allowed-tools")
    lines = map(str.strip, files.get(folder + EXAMPLES, "").splitlines())
    fields = _parse_yaml(files.get(folder + ROUTING, ""), folder + ROUTING) | {
        "name": head.get("name"),
        "description": head.get("description"),
        "allowed_tools": tools.replace(",", " ").split() if isinstance(tools, str) else tools,
        "instructions": parts[2].strip(),
        "examples": [line for line in lines if line and not line.startswith("#")],
    }
    return _validate(Skill, fields, f"The skill in {folder}")


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise UsherError(f"Cannot read {path} as UTF-8 text: {error}.") from None


def _parse_yaml(
    text: str, path: str, loader: type[yaml.CSafeLoader | yaml.CBaseLoader] = yaml.CSafeLoader
) -> dict[str, object]:
    try:
        value = yaml.load(text, loader) or {}
    except yaml.YAMLError as error:
        raise UsherError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(value, dict):
        raise UsherError(f"{path} must hold keys and values.")
    return value


def _validate(model: type[M], fields: dict[str, object], where: str) -> M:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise UsherError(f"{where} has a mistake at {first_problem(error)}.") from None
