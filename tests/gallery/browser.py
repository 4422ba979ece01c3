"""The gallery, opened from disk in headless Chromium on SwiftShader."""

import os
import shutil
import unittest
from pathlib import Path
from typing import Any, Callable

from selenium.webdriver import Chrome, ChromeOptions
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
FLAGS = """--headless --use-angle=swiftshader --enable-unsafe-swiftshader --no-first-run
    --disable-background-networking --disable-component-update --disable-sync --disable-quic"""
PATIENCE_SECONDS = 1500


class Gallery:
    def __init__(self, width: int, height: int, *flags: str) -> None:
        driver = shutil.which("chromedriver")
        if driver is None:
            raise RuntimeError("the gallery's tests need Chromium, and chromedriver on the PATH")
        options = ChromeOptions()
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        options.arguments.extend([*FLAGS.split(), *as_root, *flags])
        self.driver: Any = Chrome(service=Service(driver), options=options)
        self.driver.set_script_timeout(PATIENCE_SECONDS)
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def load(self, view: str) -> None:
        """Starts afresh at a view."""
        self.driver.get("about:blank")
        self.driver.get(f"{(ROOT / 'docs/gallery/index.html').as_uri()}#{view}")
        self.settle()

    def find(self, selector: str) -> WebElement:
        found: WebElement = self.driver.find_element(By.CSS_SELECTOR, selector)
        return found

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def wait(self, condition: Callable[[], object]) -> None:
        WebDriverWait(self.driver, PATIENCE_SECONDS, 0.2).until(lambda _: condition())

    def settle(self) -> None:
        """Waits until the picture is drawn in full."""
        self.wait(lambda: self.run("return byId('picture').ariaBusy === 'false'"))

    def visit(self, view: str) -> None:
        self.find(f"nav a[href='#{view}']").click()
        self.wait(lambda: self.run("return page.view.id") == view)
        self.settle()

    def mouse(self, kind: str, x: int, y: int, **details: object) -> None:
        event = {"type": kind, "x": x, "y": y, **details}
        self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)

    def drag(self, x: int, y: int, to_x: int) -> None:
        for kind, at in [("mousePressed", x), ("mouseMoved", to_x), ("mouseReleased", to_x)]:
            self.mouse(kind, at, y, button="left")

    def choose(self, name: str, option: object) -> None:
        self.find(f"button[name='{name}'][value='{option}']").click()
        self.settle()

    def check_device(self) -> str:
        """Presses the button, and returns the verdict."""
        self.find("#open-check").click()
        self.wait(lambda: self.run("return byId('check-verdict').className"))
        return self.find("#check-verdict").text


class GalleryTest(unittest.TestCase):
    """Shares one small window, as software drawing is slow."""

    gallery: Gallery

    @classmethod
    def setUpClass(cls) -> None:
        cls.gallery = Gallery(400, 600)
        cls.addClassCleanup(cls.gallery.driver.quit)

    def setUp(self) -> None:
        self.gallery.load("hash")

    def tearDown(self) -> None:
        log = self.gallery.driver.get_log("browser")
        self.assertEqual([entry for entry in log if entry["level"] == "SEVERE"], [])
