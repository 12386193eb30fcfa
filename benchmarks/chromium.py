"""Starting Chromium as a phone."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, ViewportSize, sync_playwright

PHONE_SCREEN = ViewportSize(width=390, height=844)


def executable() -> str | None:
    return shutil.which(os.environ.get("DECKHAND_CHROMIUM", "chromium"))


def camera_playing(video: Path) -> list[str]:
    """The arguments that make this file the camera, which pages may then use without asking."""
    fake = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    return [*fake, f"--use-file-for-fake-video-capture={video}"]


@contextmanager
def phone_page(*arguments: str, **options: Any) -> Iterator[Page]:
    """`arguments` are Chromium's, and `options` are the page's."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable(), args=["--no-proxy-server", *arguments])
        yield browser.new_page(viewport=PHONE_SCREEN, **options)
