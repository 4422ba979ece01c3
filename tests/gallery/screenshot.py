"""Retakes docs/images/gallery.png. Run it with a Python that has Selenium."""

from browser import ROOT, Gallery

gallery = Gallery(1280, 850)
try:
    gallery.load("cells")
    gallery.driver.save_screenshot(str(ROOT / "docs/images/gallery.png"))
finally:
    gallery.driver.quit()
