"""docs/skills.md: the tutorial runs as it is written, and the reference leaves nothing out."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from jinja2 import Environment
from pydantic import BaseModel

from support.scripted_model import ScriptedModel, call, tools_of
from usher.client.skills import schema
from usher.client.skills.templates import _Sandbox

PAGE = (Path(__file__).parents[2] / "docs" / "skills.md").read_text(encoding="utf-8")
TUTORIAL, REFERENCE = PAGE.split("\n## Files\n")
STEPS = re.findall(r"(?:as `(\S+)`:\n\n)?```\w+\n(.*?)```", TUTORIAL, re.DOTALL)


def choose_two_books(request):
    if "submit_list" in tools_of(request):
        return call("submit_list", ids=["b2", "b3"])
    return call("use_skill", name="reading-list")


def test_the_tutorial_runs_step_by_step(tmp_path):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    commands = 0
    with ScriptedModel(choose_two_books) as model:
        for name, block in STEPS:
            if name:
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / name).write_text(block)
                continue
            if (tmp_path / "skills" / "reading-list").exists():
                environment |= {"USHER_BASE_URL": model.url, "USHER_MODEL": "scripted"}
            for command, expected in re.findall(r"\$ (.*)\n([^$]*)", block):
                done = subprocess.run(
                    shlex.split(command), cwd=tmp_path, env=environment, capture_output=True, text=True
                )
                assert done.returncode == 0, done.stderr
                assert all(line in done.stdout for line in expected.splitlines()), done.stdout
                assert "No model" not in done.stdout
                commands += 1
    assert commands == 3


MODELS = [value for value in vars(schema).values() if isinstance(value, type) and issubclass(value, BaseModel)]


@pytest.mark.parametrize("model", [model for model in MODELS if model not in (BaseModel, schema.Skill)])
def test_the_reference_names_every_key(model):
    keys = [field.alias or name for name, field in model.model_fields.items()]
    assert not [key for key in keys if f"`{key}`" not in REFERENCE]


def test_the_reference_names_every_filter_and_test():
    ours, jinjas = _Sandbox(str), Environment()
    added = {*ours.filters, *ours.tests} - {*jinjas.filters, *jinjas.tests}
    assert added and not [name for name in added if f"| `{name}` |" not in REFERENCE]
