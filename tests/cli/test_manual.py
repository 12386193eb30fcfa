"""The `console` examples in the README and the manual, run as they are written."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = [
    pytest.param(command, printed, id=f"{page.name}-{number}")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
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
