"""The gallery as a visitor uses it. TWINOISE names the command, and CXX a C++ compiler."""

import os
import subprocess
import unittest
from typing import Callable

from browser import Gallery, GalleryTest
from selenium.webdriver import Keys

# Every view's pattern and shader, with every combination of its choices, tiled and not.
VARIANTS = """
const variants = views.flatMap((view) =>
  Object.entries({ ...view.choices, period: view.tiles ? [0, 3] : [0] })
    .reduce((all, [name, options]) =>
      all.flatMap((settings) => options.map((option) => ({ ...settings, [name]: option }))),
      [initialSettings(view)])
    .map((settings) => ({ view, settings, call: withLiterals(view.pattern(settings), settings) })));
"""


class Pictures(GalleryTest):
    def picture(self) -> str:
        self.gallery.settle()
        return str(self.gallery.run("return byId('picture').toDataURL()"))

    def contrast(self) -> int:
        """How much the red of the picture varies, from 0 to 255."""
        script = """
            const canvas = byId('picture'), { width, height } = canvas;
            const context = new OffscreenCanvas(width, height).getContext('2d');
            context.drawImage(canvas, 0, 0);
            const { data } = context.getImageData(0, 0, width, height);
            const reds = data.filter((_, i) => i % 4 === 0).sort();
            return reds.at(-reds.length / 100) - reds.at(reds.length / 100);"""
        return int(self.gallery.run(script))

    def test_every_view_draws_its_own_picture(self) -> None:
        seen: set[str] = set()
        for view in self.gallery.run("return views.map((view) => view.id)"):
            with self.subTest(view):
                self.gallery.visit(view)
                self.assertEqual(self.gallery.find("#message").text, "")
                self.assertGreater(self.contrast(), 50)
                self.assertNotIn(self.picture(), seen)
                seen.add(self.picture())

    def test_every_variant_compiles(self) -> None:
        script = """
            const gl = document.createElement('canvas').getContext('webgl2');
            const shader = gl.createShader(gl.FRAGMENT_SHADER);
            // The fold and the metric are only a name each, so one view tries them for all.
            const tried = ({ view, settings: s }) => view.id === 'foam' && s.dimensions === 2 ||
              !/ridged|billow|manhattan|chebyshev/.test(s.fractal + s.metric);
            const sources = variants.filter(tried)
              .map(({ view, settings }) => viewShader(view, settings).source);
            return [...new Set(sources)].flatMap((source) => {
              gl.shaderSource(shader, source);
              gl.compileShader(shader);
              const compiled = gl.getShaderParameter(shader, gl.COMPILE_STATUS);
              return compiled ? [] : [source.split('\\n')[3] + gl.getShaderInfoLog(shader)];
            });"""
        self.assertEqual(self.gallery.run(VARIANTS + script), [])

    def test_every_function_with_a_picture_is_shown(self) -> None:
        script = """
            const shown = new Set(variants.flatMap((variant) => functionsIn(variant.call)));
            return Object.entries(twinoiseData.functions)
              .filter(([name, { topic }]) => !shown.has(name) && !arguments[0].includes(topic))
              .map(([name]) => name);"""
        self.assertEqual(self.gallery.run(VARIANTS + script, ["settings", "math", "position"]), [])

    def test_controls_change_the_picture_and_reset_restores_it(self) -> None:
        gallery, canvas = self.gallery, self.gallery.find("#picture")
        actions: dict[str, Callable[[], None]] = {
            "slider": lambda: gallery.find("input[name=seed]").send_keys(Keys.RIGHT),
            "choice": lambda: gallery.choose("words", 1),
            "drag": lambda: gallery.drag(200, 200, 240),
            "key": lambda: canvas.send_keys(Keys.LEFT),
            "zoom": gallery.find("#zoom-in").click,
            "grey": gallery.find("#grey").click,
        }
        first = self.picture()
        for name, act in actions.items():
            with self.subTest(name):
                act()
                self.assertNotEqual(self.picture(), first)
                gallery.find("#grey" if name == "grey" else "#reset").click()
                self.assertEqual(self.picture(), first)

    def test_wheel_and_pinch_zoom(self) -> None:
        send = self.gallery.driver.execute_cdp_cmd
        span = self.gallery.run("return camera.span")
        for kind, gap in [("touchStart", 40), ("touchMove", 80), ("touchEnd", 0)]:
            fingers = [{"id": i, "x": 200 + way * gap, "y": 200} for i, way in enumerate([-1, 1])]
            send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers if gap else []})
        self.gallery.settle()
        self.assertAlmostEqual(self.gallery.run("return camera.span"), span / 2)
        self.gallery.mouse("mouseWheel", 200, 200, deltaX=0, deltaY=500)
        self.gallery.settle()
        self.assertGreater(self.gallery.run("return camera.span"), span)


class Code(GalleryTest):
    def copied_by(self, selector: str) -> str:
        """Presses a button, and pastes."""
        button = self.gallery.find(selector)
        button.click()
        self.gallery.wait(lambda: button.text == "Copied")
        area = self.gallery.run("return document.body.appendChild(element('textarea', {}))")
        area.send_keys(Keys.CONTROL, "v")
        text = self.gallery.run("arguments[0].remove(); return arguments[0].value", area)
        self.gallery.wait(lambda: button.text != "Copied")
        return str(text)

    def test_snippets_are_the_commands(self) -> None:
        for view, dialect, names in [
            ("hash", "glsl450", ["unit3", "hash2x3"]),
            ("maj2random", "glsl330", ["maj2random"]),
            ("perlin", "es300", ["perlin3"]),
            ("cells", "hlsl", ["cellular2"]),
            ("even-chaos", "glsl330", ["chaos2", "evenChaos"]),
        ]:
            with self.subTest(view):
                self.gallery.visit(view)
                self.gallery.find(f"#dialect [value={dialect}]").click()
                command = [os.environ["TWINOISE"], "snippet", *names, "--dialect", dialect]
                expected = subprocess.check_output(command, text=True)
                self.assertEqual(self.copied_by("#copy-snippet"), expected)

    def test_calls_follow_the_controls(self) -> None:
        self.gallery.find("input[name=seed]").send_keys(Keys.END)
        self.assertIn("twn::unit3(twn::hash2x3(cell, 999u))", self.copied_by("#copy-cpp"))
        self.assertIn("twn_unit3(twn_hash2x3(cell, 999u))", self.copied_by("#copy-shader"))

    def test_every_cpp_call_compiles(self) -> None:
        script = "return [...new Set(variants.map(({ call }) => inLanguage(call, 'cpp')))]"
        calls = self.gallery.run(VARIANTS + script)
        self.assertGreater(len(calls), 100)
        source = "#include <twinoise/twinoise.hpp>\n" + "".join(
            f"namespace call{index} {{\n{call}}}\n" for index, call in enumerate(calls)
        )
        command = [os.environ["CXX"], "-std=c++20", "-fsyntax-only", "-x", "c++", "-"]
        subprocess.run(command, input=source, text=True, check=True)

    def test_text_is_offered_when_there_is_no_clipboard(self) -> None:
        self.gallery.run("Object.defineProperty(navigator, 'clipboard', {})")
        self.gallery.find("#copy-cpp").click()
        area = self.gallery.find("#manual-copy textarea")
        self.assertTrue(area.is_displayed())
        self.assertIn("twn::hash2x3", str(area.get_property("value")))


class Failures(GalleryTest):
    def test_an_altered_checksum_and_a_broken_shader_are_reported(self) -> None:
        self.gallery.run(
            """twinoiseData.cases.length = 3;
            twinoiseData.cases[0].checksum = (twinoiseData.cases[0].checksum ^ 1) >>> 0;
            twinoiseData.cases[1].main += 'nonsense';"""
        )
        self.assertEqual(self.gallery.check_device(), "No. 2 of 3 checks failed.")
        self.assertRegex(
            self.gallery.find("#check-rows").text,
            r"(?s)^mix32 \w+ differs\nhashCell .*did not compile.*\nhashCell3 \w+ same$",
        )


class WithoutWebGL(unittest.TestCase):
    def test_the_page_says_so_and_still_shows_code(self) -> None:
        gallery = Gallery(400, 600, "--disable-3d-apis")
        self.addCleanup(gallery.driver.quit)
        gallery.load("perlin")
        self.assertIn("no WebGL2", gallery.find("#message").text)
        self.assertIn("twn::perlin3", str(gallery.find("#cpp-call").get_property("textContent")))
        self.assertIn("no WebGL2", gallery.check_device())
