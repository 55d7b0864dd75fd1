"""WebKitGTK, which is Safari's engine, through Selenium. It needs a screen, so it gets an Xvfb."""

import json
import os
import re
import warnings
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from urllib3.exceptions import ReadTimeoutError

from config.stack.programs import Program, find
from tests.system.other_browsers.waiting import eventually

ANSWER = 10  # A script that reaches a page as it is put away for Back is never answered.


@contextmanager
def screen(folder):
    # With -displayfd it takes a free display, and writes that one's number once it is ready.
    command = [find("Xvfb", "xvfb"), "-displayfd", 1, "-screen", 0, "1400x1400x24"]
    with Program("xvfb", [*command, "-nolisten", "tcp"], folder, "\n") as xvfb:
        yield ":" + eventually(lambda: re.search(r"(?m)^(\d+)\n", xvfb.log.read_text()))[1]


@contextmanager
def webkit(folder):
    # Left to itself, the toolbar keeps the window wider than a phone.
    style = folder / ".config" / "gtk-3.0" / "gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text("* { min-width: 0; margin: 0; padding: 0; }")
    with screen(folder) as display:
        service = webdriver.WebKitGTKService(
            find("WebKitWebDriver", "webkit2gtk-driver"),
            log_output=str(folder / "webkit.log"),
            env={
                "PATH": os.environ["PATH"],
                "HOME": str(folder),
                "DISPLAY": display,
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no GPU to do it.
            },
        )
        options = webdriver.WebKitGTKOptions()
        options.page_load_strategy = "none"  # Its own waiting ends before the modules have run.
        # Selenium warns of its own way of starting this driver.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(options, service)
        driver.command_executor.client_config.timeout = ANSWER
        with driver:
            yield WebKit(driver)


class WebKit:
    def __init__(self, driver):
        self._driver = driver

    def go(self, url):
        self.evaluate("window.isLeft = true")
        self._driver.get(url)
        eventually(lambda: self.evaluate("!window.isLeft && document.readyState == 'complete'"))

    def evaluate(self, expression):
        try:
            text = self._driver.execute_script(f"return JSON.stringify(({expression}) ?? null)")
        except (WebDriverException, ReadTimeoutError) as error:
            raise RuntimeError(str(error)) from None
        return json.loads(text)

    def click_at(self, x, y):
        mouse = ActionBuilder(self._driver, duration=0)
        mouse.pointer_action.move_to_location(x, y).click()
        mouse.perform()

    def resize(self, width, height):
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._driver.set_window_size(width + frame[0], height + frame[1])
