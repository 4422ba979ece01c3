"""list, snippet, verify and help."""

import re
import shutil
from pathlib import Path

from command import CommandTest


class Commands(CommandTest):
    def test_help(self) -> None:
        for name in ("list", "snippet", "render", "sheet", "verify"):
            self.assertIn(name, self.succeeds("--help"))
            self.assertIn(f"twinoise {name}", self.succeeds(f"{name} --help"))
        self.fails("", "subcommand")

    def test_list(self) -> None:
        self.assertRegex(self.succeeds("list"), r"(?m)^perlin\n  perlin1 +\w")

    def test_snippet(self) -> None:
        text = self.succeeds("snippet perlin2 hash3 --dialect es300")
        for part in ("twn_perlin2(", "twn_hash3(", "highp"):
            self.assertIn(part, text)
        self.fails("snippet perlin2 --dialect metal", "es300")

    def test_verify(self) -> None:
        self.assertRegex(self.succeeds("verify perlin2 -n 4096"), r"perlin2 +4096 +0 ")
        self.fails("verify perlin2 -n 0", "--count")
        self.fails("verify perlin2 --exhaustive", "more than one 32-bit argument")

    def test_verify_sums_its_chunks_into_one_row_a_back_end(self) -> None:
        rows = re.findall(
            r"(?m)^mix32 +(\d+) +(\d+) +(.*)", self.succeeds("verify mix32 -n 3145728")
        )
        self.assertEqual({row[:2] for row in rows}, {("3145728", "0")})
        self.assertEqual(len(rows), len(set(rows)))

    def test_an_unknown_name_suggests_the_nearest(self) -> None:
        for line in ("snippet simplx3", "verify simplx3", "render simplx3 -o a.png"):
            self.fails(line, "Did you mean 'simplex3'?")

    def test_only_the_gpu_needs_vulkan(self) -> None:
        for variable in ("VK_ICD_FILENAMES", "VK_DRIVER_FILES"):
            self.environment[variable] = str(self.folder / "none.json")
        self.fails("verify mix32 -n 64", "mesa-vulkan-drivers")
        self.fails("render perlin2 --gpu -o a.png", "mesa-vulkan-drivers")
        self.assertEqual(len(self.floats("perlin2 --size 8")), 64)

    def test_a_copy_works_outside_the_checkout(self) -> None:
        expected = self.render("value2 --size 16")
        self.program = Path(shutil.copy(self.program, self.folder))
        self.assertIn("twn_value2(", self.succeeds("snippet value2"))
        self.assertEqual(self.render("value2 --size 16 --gpu"), expected)
