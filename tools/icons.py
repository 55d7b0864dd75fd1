"""Draws static/icons/ from static/icon.svg, with the Chromium on the path."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parents[1] / "static"
# A home screen may crop an icon to a circle, so the board runs to the edge and the pegs keep in.
PAGE = '<body style="margin: 18vw; background: #dfb57c"><style>svg { display: block }</style>'

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    page.set_content(PAGE + (STATIC / "icon.svg").read_text())
    for side in (180, 192, 512):
        page.set_viewport_size({"width": side, "height": side})
        page.screenshot(path=STATIC / "icons" / f"{side}.png")
