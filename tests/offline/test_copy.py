"""The files of a copy."""

import io
import subprocess
import sys
import sysconfig
from zipfile import ZipFile

import pytest

from offline.parcels import parcels

pytestmark = pytest.mark.django_db


def test_a_copy_is_under_20_mb_and_every_page_and_parcel_is_there(client):
    contents = client.get("/offline/contents.json").json()
    assert sum(contents["files"].values()) < 20e6
    ours = [each for each in contents["files"] if each.startswith("/offline/")]
    assert {client.get(each).status_code for each in (*ours, *contents["pages"])} == {200}
    assert client.get("/offline/files/0123/code.zip").status_code == 404


def test_only_the_worker_may_run_webassembly(client):
    worker = client.get("/offline/contents.json").json()["worker"]
    assert "script-src 'self' 'wasm-unsafe-eval'" in client.get(worker)["Content-Security-Policy"]
    for page in ("/", "/offline", "/offline/table/standard"):
        assert "unsafe" not in client.get(page)["Content-Security-Policy"]


def test_the_code_that_a_device_is_sent_needs_nothing_else_but_numpy(tmp_path):
    for name in ("code.zip", "tables.zip"):
        ZipFile(io.BytesIO(parcels()[name].read())).extractall(tmp_path)
    program = (
        "import sys; had = set(sys.modules); import offline.device.compiling as it; "
        "it.counter.count('cards=5h+5c+5d+js+5s+kh'); "
        "files = (getattr(sys.modules[name], '__file__', '') for name in set(sys.modules) - had); "
        "print(*{each for each in files if each}, sep='\\n')"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    places = (str(tmp_path), "/numpy/", sysconfig.get_path("stdlib"))
    assert f"{tmp_path}/games/engine/show.py" in loaded
    assert [each for each in loaded.splitlines() if not any(p in each for p in places)] == []
