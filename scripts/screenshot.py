"""Retakes docs/report.png from the Uyghur example. Needs playwright, pillow, chromium and the UKIJ fonts."""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import xulase

ROOT = Path(__file__).resolve().parent.parent
TITLE = "تارىم ۋادىسىنىڭ ئۆرۈكى"
WIDTH = 1200
SHOWN_PARAGRAPHS = 2


def main() -> None:
    browser = shutil.which("chromium") or sys.exit("chromium is not on the PATH")
    summary = xulase.summarize((ROOT / "examples/apricots.ug.txt").read_text("utf-8"), 3, title=TITLE)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser).new_page(
            viewport={"width": WIDTH, "height": 1400}, device_scale_factor=1.25
        )
        page.set_content(summary.to_html())
        bottom = page.locator(".text p").nth(SHOWN_PARAGRAPHS - 1).evaluate("p => p.getBoundingClientRect().bottom")
        picture = page.screenshot(clip={"x": 0, "y": 0, "width": WIDTH, "height": bottom + 12})
    small = Image.open(io.BytesIO(picture)).convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    small.save(ROOT / "docs/report.png", optimize=True)


if __name__ == "__main__":
    main()
