"""render and sheet."""

import resource
import struct

from command import CommandTest


class Pictures(CommandTest):
    def test_png_has_the_size_and_colours(self) -> None:
        for name, colour_type in (("perlin2", 0), ("curl2", 2), ("hash2x4", 2)):
            png = self.render(f"{name} --size 33x17", "png")
            self.assertEqual(png[:4], b"\x89PNG")
            self.assertEqual(struct.unpack(">IIBB", png[16:26]), (33, 17, 8, colour_type))

    def test_r16_spreads_the_floats_over_the_range(self) -> None:
        line = "simplex2 --size 33x17 --scale 8"
        for option, white in (("", 1.0), ("--range -0.25,0.25", 0.25)):
            shares = [(value + white) / (2 * white) for value in self.floats(line)]
            levels = [int(min(max(share, 0), 1) * 65535 + 0.5) for share in shares]
            expected = struct.pack(f"<{33 * 17}H", *levels)
            self.assertEqual(self.render(f"{line} {option}", "r16"), expected)

    def test_the_gpu_writes_the_same_file(self) -> None:
        for line, extension in (
            ("perlin2 --size 301x299 --octaves 3 --origin 1e9,-1e9", "r32"),
            ("cellular2 --size 32 --scale 8 --tile --metric manhattan", "r16"),
            ("hash3x3 --size 31 --slice -4", "png"),
            ("chaos2 --size 40 --seed 9", "r32"),
        ):
            self.assertEqual(self.render(f"{line} --gpu", extension), self.render(line, extension))

    def test_a_tiled_picture_wraps(self) -> None:
        for name in ("value2", "perlin3", "simplex2", "cellular2"):
            line = f"{name} --size 24x40 --scale 8 --octaves 3 --tile"
            tile = self.floats(line)
            rolled = [tile[(y + 16) % 40 * 24 + (x - 8) % 24] for y in range(40) for x in range(24)]
            self.assertNotEqual(rolled, tile, name)
            self.assertEqual(self.floats(f"{line} --origin -1,2"), rolled, name)

    def test_chunks_meet_far_from_the_origin(self) -> None:
        line = "simplexFractal2 --size 17 --scale 16 --origin 1e9,"
        edge = self.floats(line + "1000000000")[-17:]
        self.assertEqual(len(set(edge)), 17)
        self.assertEqual(self.floats(line + "1000000001")[:17], edge)

    def test_an_option_at_its_default_changes_nothing(self) -> None:
        for name in ("value2", "perlinGrad3", "simplex2", "cellular2", "chaos2"):
            line = f"{name} --size 16 --scale 4"
            self.assertEqual(self.floats(f"{line} --origin 0,0"), self.floats(line))

    def test_every_option_changes_the_picture(self) -> None:
        options = (
            "--seed 0; --seed 4294967295; --origin 1,0; --slice 0.5; --slice 0,0.5; "
            "--octaves 2; --lacunarity 3; --gain 0.9; --fold ridged; --fold billow; "
            "--jitter 0.5; --metric chebyshev; --tile"
        ).split(";")
        line = "cellularFractal4 --size 8 --scale 4"
        pictures = {self.render(f"{line} {option}") for option in options}
        self.assertEqual(len(pictures), len(options))

    def test_sheet(self) -> None:
        self.succeeds("sheet -o sheet.png")
        self.assertGreater(len(self.files()["sheet.png"]), 100_000)
        self.fails("sheet -o sheet.r16", "must end in .png")


class Errors(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "old.png").write_bytes(b"precious")

    def test_bad_values(self) -> None:
        for option in (
            "--size 0; --size 8194; --size 4x; --size 1x2x3; --size 2.5; --scale nan; "
            "--scale 0; --scale inf; --seed -1; --seed 4294967296; --octaves 33; "
            "--gain nan; --fold up; --origin 1; --origin 3e9,0; --slice 1,2; "
            "--range 1,1; --tile --size 100"
        ).split(";"):
            self.fails(f"render perlinFractal3 -o old.png {option}", option.split()[0])

    def test_options_that_cannot_be_honoured(self) -> None:
        for line, message in (
            ("mix32 --seed 1", "mix32 does not take --seed"),
            ("hash2 --octaves 2", "hash2 does not take --octaves"),
            ("chaos2 --tile", "chaos2 does not take --tile"),
            ("perlin2 --slice 1", "perlin2 does not take --slice"),
            ("perlin2 --jitter 1", "perlin2 does not take --jitter"),
            ("perlin2 --gain 1", "need --octaves"),
            ("curl2 --origin 1e9,0", "--origin takes"),
            ("sqrt", "sqrt makes no picture"),
        ):
            self.fails(f"render {line} -o old.png", message)
        self.fails("render perlin2 --range 0,1 -o a.r32", "--range")

    def test_bad_paths(self) -> None:
        (self.folder / "folder.png").mkdir()
        self.fails("render perlin2 -o a.gif", "must end in .png")
        for path in ("missing/a.png", "folder.png", "old.png/a.png"):
            self.fails(f"render perlin2 -o {path}", f"cannot write {path}")

    def test_a_failed_write_keeps_the_old_file(self) -> None:
        self.limits = {resource.RLIMIT_FSIZE: 1000}
        self.fails("render hash2 -o old.png", "cannot write old.png")

    def test_a_link_is_written_through(self) -> None:
        (self.folder / "out.png").symlink_to("old.png")
        png = self.render("perlin2 --size 8", "png")
        self.assertEqual(self.files(), {"old.png": png, "out.png": png})
