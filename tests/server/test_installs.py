"""What the package and the containers ask of machines that the tests do not run on."""

import re
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


def services():
    """Compose's services, when no variable is set."""
    text = (ROOT / "docker" / "compose.yaml").read_text("utf-8")
    return yaml.safe_load(re.sub(r"\$\{\w+:-([^}]*)\}", r"\1", text))["services"]


@pytest.mark.parametrize(("machine", "allowed"), [("x86_64", False), ("arm64", True)])
def test_intel_macs_get_a_numba_with_wheels(machine, allowed):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    limits = [
        each.specifier
        for each in map(Requirement, project["dependencies"])
        if each.name == "numba" and (not each.marker or each.marker.evaluate(mac))
    ]
    assert all("0.62.1" in limit for limit in limits)
    assert all("0.63.0" in limit for limit in limits) == allowed


def test_neo4j_fits_a_machine_of_2_gb():
    settings = services()["neo4j"]["environment"]
    assert not settings["NEO4J_server_memory_heap_max__size"]
    percent = int(settings["NEO4J_server_jvm_additional"].removeprefix("-XX:MaxRAMPercentage="))
    page_cache = int(settings["NEO4J_server_memory_pagecache_size"].removesuffix("m"))
    assert 2000 * percent / 100 + page_cache < 2000


def test_the_command_line_can_write_to_its_folder():
    cli = services()["cli"]
    assert f".:{cli['working_dir']}" in cli["volumes"]
