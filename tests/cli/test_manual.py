"""The README and the manual: their `console` examples, their links, and the API page's list of kinds."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from companion.rules.games import GAME_KEYS, game_for

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(command, printed, id=f"{page.name}-{number}")
    for page in PAGES
    for number, (command, printed) in enumerate(
        example.split("\n", 1)
        for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
    )
]


@pytest.mark.parametrize(("command", "printed"), EXAMPLES)
def test_an_example_prints_what_the_page_says(command, printed):
    words = shlex.split(command)
    stdin, words = (words[1], words[3:]) if words[0] == "echo" else ("", words)
    assert words[0] == "deckhand"
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "companion", *words[1:]],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.stdout + done.stderr).strip() == printed.strip()


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.is_file(), link
        assert not anchor or anchor in anchors_of(target), link


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_api_page_names_a_games_kinds_and_questions(key):
    """The OpenAPI document has their shapes but not their names."""
    named = re.findall(r"`(\w+)`", (ROOT / "docs" / "api.md").read_text(encoding="utf-8"))
    game = game_for(key)
    assert {*game.verbs, *game.questions} <= set(named)
