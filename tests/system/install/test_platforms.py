"""Each platform in docs/hosting/install.md has the wheels that it needs, and so no compiler."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import PROJECT

pytestmark = pytest.mark.slow

PINS = PROJECT / "requirements" / "run.txt"
UV = Path(sys.executable).with_name("uv")
OLDEST_MACOS = "12.0"
PLATFORMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_pin_has_a_wheel(tmp_path, platform, python):
    command = [
        UV, "pip", "install", "--dry-run", "--only-binary", ":all:", "--requirements", PINS,
        "--no-binary", "http-ece",  # which has none, but is plain Python
        "--python", sys.executable, "--target", tmp_path,
        "--python-platform", platform, "--python-version", python,
    ]  # fmt: skip
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
