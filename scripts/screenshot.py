"""Retakes docs/page.png from the Uyghur example. Needs playwright, pillow, chromium and the UKIJ fonts."""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "tests" / "serve")]
from servers import serving  # noqa: E402

TITLE = "تارىم ۋادىسىنىڭ ئۆرۈكى"
WIDTH = 1200


def main() -> None:
    browser = shutil.which("chromium") or sys.exit("chromium is not on the PATH")
    article = f"# {TITLE}\n\n{(ROOT / 'examples/apricots.ug.txt').read_text('utf-8')}"
    with serving() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser).new_page(
            viewport={"width": WIDTH, "height": 1400}, device_scale_factor=1.25
        )
        page.goto(f"{server.address}/?lang=ug")
        page.set_input_files("#file", {"name": "article.md", "mimeType": "text/markdown", "buffer": article.encode()})
        page.get_by_role("slider").fill("3")
        page.locator(".summary > ol > li:nth-child(3):last-child").wait_for()
        page.get_by_role("slider").blur()
        bottom = page.locator(".text p").first.evaluate("p => p.getBoundingClientRect().bottom")
        picture = page.screenshot(clip={"x": 0, "y": 0, "width": WIDTH, "height": bottom + 12})
    small = Image.open(io.BytesIO(picture)).convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    small.save(ROOT / "docs/page.png", optimize=True)


if __name__ == "__main__":
    main()
