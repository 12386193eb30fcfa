"""Writing the static site."""

import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from companion.site.bundles import bundled_files, licences
from companion.site.folders import STATIC, TEMPLATES
from companion.site.release import POLICY, games_file, release_of, service_worker, static_files

# In a folder that has a site, these hold nothing else.
_OWN_FOLDERS = ("static", "runtime")
# Written first, so that a site that was cut short is known too.
_MARK = "static/deckhand.txt"


class SiteError(Exception):
    """The message names the cause."""


def site_files(static: Path = STATIC) -> dict[str, bytes]:
    """By path from the site's root. Those that make a browser take a new release come last."""
    template = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True).get_template("index.html")
    page = template.render(policy=POLICY)
    release = release_of(page, static)
    copied = static_files(static) | licences() | {"/manifest.webmanifest": static / "manifest.webmanifest"}
    copied |= {f"/static/vendor/{file.name}": file for file in static.glob("vendor/*.LICENSE")}
    return {
        f"/{_MARK}": b"Written by `deckhand site`, which replaces everything in static/ and runtime/.\n",
        **{path: file.read_bytes() for path, file in copied.items()},
        **{file.path: file.content for file in bundled_files()},
        "/games.json": games_file(),
        "/index.html": page.encode(),
        "/release.json": json.dumps(release).encode(),
        "/sw.js": service_worker(release, static).encode(),
    }


def write_site(folder: Path, static: Path = STATIC) -> int:
    """Replace any earlier release, leave other files be, and return the number written. Raises SiteError or OSError."""
    files = {folder / path.lstrip("/"): content for path, content in site_files(static).items()}
    if not (folder / _MARK).is_file():
        for name in (*_OWN_FOLDERS, *(file.name for file in files if file.parent == folder)):
            if (folder / name).exists():
                raise SiteError(f'"{folder}" has a "{name}" that is not Deckhand’s. Choose an empty or a new folder.')
    for file, content in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    for file in [file for name in _OWN_FOLDERS for file in (folder / name).rglob("*")]:
        if file.is_file() and file not in files:
            file.unlink()
    return len(files)
