"""The large files that a browser downloads when it first needs them, in bundles.

A file's address holds its hash, so it is kept for good and outlasts a release. All but modules and licences are
gzipped here, so that the download is small from any host, and are named `.bin`, so that no host unpacks them.
"""

import gzip
import json
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from companion.site.folders import PACKAGE, RUNTIME

# The parts of the package that run in a browser.
_CORE = ("rules", "schemas", "journal", "review", "transfer", "service", "demo", "browser")
_CORE_MODULES = ("__init__.py", "storage/__init__.py", "storage/memory.py")


class BundledFile(NamedTuple):
    """The pages know it by `bundle` and `name`. `path` is from the site's root."""

    bundle: str
    name: str
    path: str
    content: bytes


@cache
def bundled_files() -> list[BundledFile]:
    vendored = (file for file in sorted(RUNTIME.glob("*/*")) if file.suffix in (".gz", ".mjs"))
    found = [(file.parent.name, file.name, file.read_bytes()) for file in vendored]
    return [_bundled(*each) for each in (*found, *_own_files())]


def licences() -> dict[str, Path]:
    return {f"/runtime/{file.relative_to(RUNTIME).as_posix()}": file for file in RUNTIME.glob("*/*.LICENSE")}


def _own_files() -> Iterator[tuple[str, str, bytes]]:
    """Deckhand's own part of each bundle, as `runtime/` would hold it."""
    files = [*(PACKAGE / name for name in _CORE_MODULES), *(f for name in _CORE for f in (PACKAGE / name).rglob("*"))]
    sources = {
        file.relative_to(PACKAGE.parent).as_posix(): file.read_text(encoding="utf-8")
        for file in files
        if file.suffix in (".py", ".html")
    }
    yield "engine", "core.json.gz", gzip.compress(json.dumps(sources, sort_keys=True).encode(), 6, mtime=0)


def _bundled(bundle: str, file_name: str, content: bytes) -> BundledFile:
    # Not every host knows `.mjs`.
    name, ending = file_name.removesuffix(".gz"), "bin" if file_name.endswith(".gz") else "js"
    return BundledFile(bundle, name, f"/runtime/{bundle}/{name}.{sha256(content).hexdigest()[:12]}.{ending}", content)
