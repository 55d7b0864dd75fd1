"""`cribbage` as tests/support/seeded.py runs it, with probe.js at the head of every page.

The first time that a page is asked for with `stall` in its query, its modules wait for one that is
a few seconds on its way.
"""

import os
import sys
import time
from pathlib import Path

from django.conf import settings
from django.http import HttpResponse

from tests.support import seeded
from tests.support.server import QuickServer

HERE = Path(__file__).parent
STALL = 3


def probed_server(data_dir):
    command = (sys.executable, "-m", __name__)
    return QuickServer(data_dir, command, PYTHONPATH=str(HERE.parents[1]))


def add_the_probe(get_response):
    stalled = set()

    def respond(request):
        if request.path == "/probe.js":
            return HttpResponse((HERE / "probe.js").read_bytes(), "text/javascript")
        if request.path == "/slow.js":
            time.sleep(STALL)
            return HttpResponse("", "text/javascript")
        tags = b'<script src="/probe.js"></script>'
        if "stall" in request.GET and request.get_full_path() not in stalled:
            stalled.add(request.get_full_path())
            tags += b'<script type="module" src="/slow.js"></script>'
        response = get_response(request)
        if "html" in response.get("Content-Type", ""):
            response.content = response.content.replace(b"<title>", tags + b"<title>", 1)
        return response

    return respond


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    settings.MIDDLEWARE.append(f"{__name__}.add_the_probe")
    seeded.main()
