import json
import subprocess
import sys

import cv2
import pytest

from recognizer.pictures import as_jpeg
from recognizer.training.plain import draw_table


@pytest.fixture
def scan(tmp_path):
    """Run `deckhand scan` in a scratch folder that holds hand.jpg."""
    (tmp_path / "hand.jpg").write_bytes(as_jpeg(draw_table(["KH", "5C", "KH"])))

    def run(*arguments):
        command = [sys.executable, "-X", "utf8", "-m", "companion", "scan", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout.splitlines(), done.stderr.splitlines()

    return run


def draw(file, *cards, seed=0):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(as_jpeg(draw_table(cards, seed=seed)))


def test_each_photo_gets_a_line_under_its_name_as_given_and_a_bad_one_stops_nothing(scan, tmp_path):
    (tmp_path / "notes.jpg").write_text("KH 5C")
    status, lines, errors = scan("--json", "notes.jpg", ".//hand.jpg", "gone.png", "x" * 300)
    bad, good, gone, _too_long = map(json.loads, lines)
    assert (good["file"], good["unread"]) == (".//hand.jpg", [])
    assert [(card["card"], card["sure"]) for card in good["cards"]] == [("KH", True), ("5C", True), ("KH", True)]
    assert all(0.5 < card["confidence"] <= 1 and len(card["outline"]) == 4 for card in good["cards"])
    assert (list(bad), gone["file"]) == (["file", "error"], "gone.png")
    assert (status, len(errors)) == (1, 1)
    assert '"notes.jpg": The file is not a picture' in errors[0]


def test_a_folder_is_read_at_any_depth_and_outlined_pictures_are_saved(scan, tmp_path):
    draw(tmp_path / "night" / "späť" / "hand.JPG", "9S")
    (tmp_path / "night" / "._hand.jpg").write_text("left by a Mac")
    (tmp_path / "night" / "notes.txt").write_text("no picture")
    status, lines, errors = scan("--save", "seen", "hand.jpg", "night")
    assert (status, errors) == (0, [])
    assert [line.replace("\\", "/") for line in lines] == ["hand.jpg: KH 5C KH", "night/späť/hand.JPG: 9S"]
    assert {file.name for file in (tmp_path / "seen").iterdir()} == {"hand.outlined.jpg", "hand-2.outlined.jpg"}
    before, after = (cv2.imread(str(tmp_path / file)) for file in ("hand.jpg", "seen/hand.outlined.jpg"))
    assert 0.002 < (cv2.absdiff(before, after).max(axis=2) > 50).mean() < 0.1


def test_a_taught_deck_is_a_folder_of_pictures_named_by_their_cards(scan, tmp_path):
    # Taught the other way round, so that only the teaching can give these names.
    draw(tmp_path / "deck" / "black joker (2).jpg", "RJ")
    draw(tmp_path / "deck" / "rj.png", "BJ")
    draw(tmp_path / "deck" / "back.jpg")
    draw(tmp_path / "jokers.jpg", "RJ", "4D", "BJ", seed=4)
    assert scan("--deck", "deck", "jokers.jpg") == (0, ["jokers.jpg: BJ 4D RJ"], [])


def test_a_taught_picture_that_names_no_card_is_refused_by_its_name(scan, tmp_path):
    draw(tmp_path / "deck" / "IMG_0042.jpg", "RJ")
    status, lines, [error] = scan("--deck", "deck", "hand.jpg")
    assert (status, lines) == (1, [])
    assert '"IMG_0042" is not a card' in error


def test_a_taught_deck_has_200_pictures_at_most(scan, tmp_path):
    (tmp_path / "deck").mkdir()
    for number in range(201):
        (tmp_path / "deck" / f"RJ ({number}).jpg").touch()
    assert scan("--deck", "deck", "hand.jpg") == (
        1,
        [],
        ['deckhand: "deck" holds 201 pictures, and a deck may have 200.'],
    )
