"""`python -m benchmarks.device scan PHOTO...`: the lines of `deckhand scan --json`, as the static site reads them."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from benchmarks.chromium import phone_page
from benchmarks.device.hosting import hosted_site
from companion.cli.scan import files_for

# What the page's `read` does with a chosen file, which includes making the JPEG that it shows meanwhile.
_PREPARE = """async () => {
    const { snapshotOf } = await import("./static/js/camera/reading/snapshots.js");
    const { scanHere, startReader } = await import("./static/js/reader/index.js");
    const input = Object.assign(document.createElement("input"), { type: "file", id: "photo" });
    document.body.replaceChildren(input);
    self.scanChosen = async () => {
        const started = performance.now();
        const taken = await snapshotOf(input.files[0]);
        const scanning = scanHere(taken.blob ?? taken.pixels()).catch(({ message }) => ({ error: message }));
        taken.toPhoto?.();
        return [await scanning, performance.now() - started];
    };
    await startReader();
}"""
# An init script, after which the page counts its `scans`.
COUNT_SCANS = """{
    const post = Worker.prototype.postMessage;
    self.scans = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
        if (message.job?.kind === "scan") scans += 1;
        post.call(this, message, ...rest);
    };
}"""


def phone(*arguments: str) -> AbstractContextManager[Page]:
    return phone_page("--disable-gpu", *arguments)


def scans(page: Page, site: str, files: Sequence[str]) -> Iterator[tuple[dict[str, Any], float]]:
    """Each file's line, and the milliseconds that it took."""
    # Not the home page, which would start the rules' engine.
    page.goto(f"{site}/static/deckhand.txt")
    page.evaluate(_PREPARE.replace("./", f"{site}/"))
    for file in files:
        try:
            with Path(file).open("rb"):
                page.set_input_files("#photo", file)
        except OSError as error:
            yield {"file": file, "error": f"The file cannot be opened: {error.strerror}."}, 0
            continue
        scan, milliseconds = page.evaluate("scanChosen()")
        yield {"file": file, **scan}, milliseconds


def main(photos: Sequence[str]) -> None:
    if not photos:
        sys.exit(__doc__)
    failures = []
    with hosted_site() as host, phone() as page:
        for line, _ in scans(page, host.url, [file for photo in photos for file in files_for(photo)]):
            print(json.dumps(line), flush=True)
            failures += [f'"{line["file"]}": {line["error"]}'] if "error" in line else []
    if failures:
        sys.exit(failures[0])
