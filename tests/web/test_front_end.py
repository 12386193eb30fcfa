"""What only the front end's own tools can check. They need `npm ci`."""

import gzip
import subprocess

from companion.site.folders import STATIC
from tests.browser.conftest import missing
from tools.api_types import GENERATOR, TYPES, generated

ESBUILD = STATIC.parent / "node_modules/.bin/esbuild"


def test_the_generated_types_are_up_to_date():
    if not GENERATOR.exists():
        missing("openapi-typescript is not installed: run `npm ci`.")
    is_current = TYPES.read_text(encoding="utf-8") == generated()
    assert is_current, "types/api.d.ts is stale: run `python -m tools.api_types`."


def minified(folder, names, out):
    options = [
        "--minify-whitespace",
        "--ignore-annotations",
        "--tsconfig-raw={}",
        "--log-level=error",
        f"--outdir={out}",
    ]
    subprocess.run([ESBUILD, *names, *options], cwd=folder, check=True)
    return {name: (out / name).read_bytes() for name in names}


def test_a_script_or_stylesheet_is_sent_with_all_its_code_and_lines_but_no_comments(client, tmp_path):
    if not ESBUILD.exists():
        missing("esbuild is not installed: run `npm ci`.")
    names = [
        file.relative_to(STATIC).as_posix() for kind in ("js", "css") for file in STATIC.glob(f"{kind}/**/*.{kind}")
    ]
    for name in names:
        with client.get(f"/static/{name}", headers={"Accept-Encoding": "gzip"}) as answer:
            sent = gzip.decompress(answer.data) if answer.content_encoding else answer.data
        assert sent.count(b"\n") == (STATIC / name).read_bytes().count(b"\n")
        (tmp_path / "sent" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "sent" / name).write_bytes(sent)
    assert b"@param" not in (tmp_path / "sent/js/router.js").read_bytes()
    assert minified(tmp_path / "sent", names, tmp_path / "a") == minified(STATIC, names, tmp_path / "b")
