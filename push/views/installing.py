"""The manifest and the service worker."""

import json
import re
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import conditional_page, require_safe

from accounts_anon import home_screen
from accounts_anon.identity import presented_browser

_KEEPS_APPS_APART = re.compile(r"iPhone|iPad|Macintosh")  # An iPad says that it is a Mac.
_OFFLINE_STYLES = ("tokens", "base", "controls", "page")


@require_safe
@never_cache
def manifest(request: HttpRequest) -> HttpResponse:
    """Only where it is needed does the start carry a player: Android would reinstall for each."""
    start, browser = "/", presented_browser(request.COOKIES)
    if browser and _KEEPS_APPS_APART.search(request.headers.get("User-Agent", "")):
        start = reverse("home-screen", args=[home_screen.offer(request.COOKIES)])
    icons = [
        {
            "src": static(f"icons/{side}.png"),
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return JsonResponse(
        {
            "id": "/",
            "name": "Fifteen Two",
            "description": "Cribbage that shows every count and lets you check every deal.",
            "start_url": start,
            "scope": "/",
            "display": "standalone",
            "background_color": "#f3ede0",
            "theme_color": "#1f5c44",
            "icons": icons,
        },
        content_type="application/manifest+json",
    )


@require_safe
@cache_control(no_cache=True)
@conditional_page
def service_worker(request: HttpRequest) -> HttpResponse:
    """It carries its apology within it, styles and all, so that needs no cache."""
    styles = "".join(_source(f"css/{name}.css") for name in _OFFLINE_STYLES)
    given = {
        "offlinePage": render_to_string("push/offline.html", {"styles": styles}),
        "icon": static("icons/192.png"),
    }
    script = f"self.given = {json.dumps(given)};\n{_source('js/service-worker.js')}"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


def _source(name: str) -> str:
    return Path(settings.ASSETS_DIR, "static", name).read_text(encoding="utf-8")
