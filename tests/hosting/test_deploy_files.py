import json
import subprocess
import sys
import tomllib
from configparser import ConfigParser

import pytest
from packaging.requirements import Requirement

from tests.support import PROJECT

DEPLOY = PROJECT / "deploy"

AS_SYSTEMD_READS_THEM = {
    "HOSTS=a.example.org, b.example.org": "a.example.org, b.example.org",
    'QUOTED="two  words"': "two  words",
    r"SINGLE='it \"costs\" $5'": r"it \"costs\" $5",
    r'ESCAPED="say \"go\" \n"': r'say "go" \n',
    "  SPACED = padded  \r": "padded",
    "URL=postgresql://u:p$w*@h/d?a=1&b=`id`;c": "postgresql://u:p$w*@h/d?a=1&b=`id`;c",
    "LONG=one,\\\ntwo": "one,two",
    "EMPTY=": "",
}


def test_the_operators_command_reads_the_settings_as_the_services_do(tmp_path):
    lines = ["# NOTE=a comment", "  ; OLD=another", "", *AS_SYSTEMD_READS_THEM]
    (settings := tmp_path / "settings").write_text("\n".join(lines))
    (runuser := tmp_path / "runuser").write_text(
        f"#!{sys.executable}\nimport json, os, sys\nprint(json.dumps([sys.argv, {{**os.environ}}]))"
    )
    runuser.chmod(0o700)
    script = (DEPLOY / "cribbage").read_text().replace("/etc/fifteen-two.env", str(settings))
    printed = subprocess.check_output(
        ["sh", "-c", script, "cribbage", "backup", "a b.zip"],
        env={"PATH": f"{tmp_path}:/usr/bin:/bin"},
    )
    arguments, variables = json.loads(printed)
    assert arguments[-2:] == ["backup", "a b.zip"]
    assert not {"NOTE", "OLD"} & set(variables)
    for line, value in AS_SYSTEMD_READS_THEM.items():
        assert variables[line.partition("=")[0].strip()] == value


@pytest.mark.parametrize(
    "unit", sorted(DEPLOY.glob("systemd/*@.service")), ids=lambda unit: unit.stem
)
def test_workers_and_web_processes_share_a_slice_so_that_chores_yield(unit):
    (settings := ConfigParser(interpolation=None)).read(unit)
    assert settings["Service"]["Slice"] == "system.slice"


def test_a_twisted_too_old_to_bound_a_body_cannot_be_installed():
    needs = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
    [twisted] = [each for each in map(Requirement, needs) if each.name == "twisted"]
    assert list(twisted.specifier.filter(["24.11.0", "25.5.0"])) == ["25.5.0"]
