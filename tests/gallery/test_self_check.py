"""Every snippet gives the golden checksums in WebGL2, under mediump defaults."""

from browser import ROOT, GalleryTest


class SelfCheck(GalleryTest):
    def test_every_case_passes(self) -> None:
        lines = (ROOT / "tests/golden.txt").read_text().splitlines()
        golden = {line.split()[0]: line.split()[1] for line in lines if not line.startswith("#")}
        verdict = self.gallery.check_device()
        found = self.gallery.run(
            "return Array.from(byId('check-rows').rows,"
            " (row) => [row.cells[0].textContent, row.cells[2].textContent])"
        )
        self.maxDiff = None
        self.assertEqual(dict(found), golden)
        self.assertEqual(verdict, f"Yes. All {len(golden)} checks gave the golden checksums.")
