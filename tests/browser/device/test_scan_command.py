"""`python -m benchmarks.device scan`, on which scripts outside the project rely."""

import json
import subprocess
import sys

from recognizer.training.plain import draw_table
from tests.browser.conftest import ROOT
from tests.browser.test_camera import on_its_side


def test_it_prints_the_lines_of_deckhand_scan(launch, tmp_path):
    (tmp_path / "hand.jpg").write_bytes(on_its_side(draw_table(["KH", "5C"])))
    (tmp_path / "note.jpg").write_text("KH 5C")
    files = [str(tmp_path / name) for name in ("note.jpg", "missing.jpg", "hand.jpg")]
    command = [sys.executable, "-m", "benchmarks.device", "scan", *files]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    note, missing, hand = lines = list(map(json.loads, ran.stdout.splitlines()))
    assert (ran.returncode, [line["file"] for line in lines]) == (1, files)
    assert "not a picture" in note["error"] and "cannot be opened" in missing["error"]
    assert [(found["card"], found["sure"]) for found in hand["cards"]] == [("KH", True), ("5C", True)]
    assert hand["cards"][0].keys() == {"card", "confidence", "sure", "outline", "choices", "index"}
    assert (hand["unread"], hand["advice"]) == ([], [])
