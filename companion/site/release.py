"""One release of the pages: its files, and a version that changes when any of them does."""

import json
from hashlib import sha256
from pathlib import Path
from typing import TypedDict

from companion.demo import games_with_evenings
from companion.service.catalogue import games
from companion.service.routing import as_json
from companion.site.bundles import bundled_files

# WebAssembly runs only in workers, which a page's policy does not reach.
POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)

_KEPT_OFFLINE = frozenset({".css", ".js", ".png", ".svg", ".webmanifest"})


class Download(TypedDict):
    path: str
    size: int


class Release(TypedDict):
    """Paths are from the site's root. The service worker keeps the `files`, and any bundle once it is used."""

    version: str
    files: list[str]
    bundles: dict[str, dict[str, Download]]


def static_files(folder: Path) -> dict[str, Path]:
    files = sorted(file for file in folder.rglob("*") if file.suffix in _KEPT_OFFLINE and file.is_file())
    return {f"/static/{file.relative_to(folder).as_posix()}": file for file in files}


def release_of(page: str, static: Path) -> Release:
    files, bundles = static_files(static), dict[str, dict[str, Download]]()
    for file in bundled_files():
        bundles.setdefault(file.bundle, {})[file.name] = {"path": file.path, "size": len(file.content)}
    contents = [page.encode(), json.dumps(bundles).encode(), *(file.read_bytes() for file in files.values())]
    return {
        "version": sha256(b"".join(contents)).hexdigest()[:16],
        "files": ["/", "/manifest.webmanifest", "/release.json", "/games.json", *files],
        "bundles": bundles,
    }


def games_file() -> bytes:
    """The API's games, as a file that the home page can show before the engine has come."""
    return as_json({"games": [{**game, "has_demo": game["key"] in games_with_evenings()} for game in games()["games"]]})


def service_worker(release: Release, static: Path) -> str:
    """With the release in it, a browser replaces it on any change."""
    return f"const RELEASE = {json.dumps(release)};\n{(static / 'sw.js').read_text(encoding='utf-8')}"
