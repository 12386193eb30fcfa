"""Render the app's PNG icons from static/icons/icon.svg. Needs Playwright, and Chromium on PATH."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ICONS = Path(__file__).parents[1] / "static" / "icons"
# The system cuts its own shape out of a full-bleed icon, so those have no rounded corners.
SIZES_AND_BLEED = {
    "icon-192": (192, False),
    "icon-512": (512, False),
    "maskable-512": (512, True),
    "apple-touch-icon": (180, True),
}


def main() -> None:
    drawing = (ICONS / "icon.svg").read_text(encoding="utf-8")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        for name, (size, full_bleed) in SIZES_AND_BLEED.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content('<body style="margin: 0">' + (drawing.replace(' rx="28"', "") if full_bleed else drawing))
            page.screenshot(path=ICONS / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
