"""`deckhand site`."""

import gzip
import json
import re

from click.testing import CliRunner

from companion.cli import deckhand


def write(folder):
    return CliRunner().invoke(deckhand, ["site", str(folder)])


def test_the_site_has_every_file_of_its_release_and_its_page_names_no_root(tmp_path, client):
    site = tmp_path / "new" / "site"
    assert write(site).exit_code == 0
    release = json.loads((site / "release.json").read_text())
    assert all((site / f".{path}").exists() for path in release["files"])
    for file in (file for bundle in release["bundles"].values() for file in bundle.values()):
        assert client.get(file["path"]).data == (site / f".{file['path']}").read_bytes()
    assert not re.search(r'(href|src)="(/|\w+:)', (site / "index.html").read_text())
    assert {"pyodide", "python", "msgspec", "preact"} <= {file.stem for file in site.rglob("*.LICENSE")}

    to_play = [*release["files"][1:], *(file["path"] for file in release["bundles"]["engine"].values())]
    assert sum(len(gzip.compress((site / f".{path}").read_bytes(), 1)) for path in to_play) < 9_000_000


def test_a_site_replaces_an_earlier_one_and_nothing_else(tmp_path):
    (tmp_path / "CNAME").write_text("cards.example")
    assert write(tmp_path).exit_code == 0
    (stale := tmp_path / "static" / "js" / "stale.js").write_text("")
    assert write(tmp_path).exit_code == 0
    assert not stale.exists()
    assert (tmp_path / "CNAME").read_text() == "cards.example"


def test_somebody_elses_site_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("My blog")
    refused = write(tmp_path)
    assert refused.exit_code == 1
    assert '"index.html" that is not Deckhand’s' in refused.output
    assert [file.read_text() for file in tmp_path.iterdir()] == ["My blog"]
