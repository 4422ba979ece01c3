"""Every snippet gives the golden checksums in WebGL2, under mediump defaults."""

from browser import ROOT, GalleryTest


class SelfCheck(GalleryTest):
    def test_every_case_passes(self) -> None:
        lines = (ROOT / "tests/golden.txt").read_text().splitlines()
        rows = [line.split() for line in lines if not line.startswith("#")]
        golden = {row[0]: row[1] for row in rows if len(row) > 3}  # grids have no known answers
        verdict = self.gallery.check_device()
        found = self.gallery.run(
            "return Array.from(byId('check-rows').rows,"
            " (row) => [row.cells[0].textContent, row.cells[2].textContent])"
        )
        self.maxDiff = None
        self.assertEqual(dict(found), golden)
        self.assertEqual(verdict, f"Yes. All {len(golden)} checks gave the golden checksums.")
