import json
import subprocess
import sys
from pathlib import Path

import pytest

CASES = Path(__file__).parents[1] / "cases"
CONTEST = '{"game": "gcs", "a": {"cards": ["KH"]}, "b": {"cards": "9♠"}}'


def deckhand(*arguments, stdin=b""):
    done = subprocess.run([sys.executable, "-m", "companion", *arguments], input=stdin, capture_output=True)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()


def within(answer, expected):
    """The part of an answer that a case has expectations for."""
    if not isinstance(expected, dict):
        return pytest.approx(answer, abs=1e-8) if isinstance(expected, float) else answer
    return {key: within(answer.get(key), value) for key, value in expected.items()}


@pytest.mark.parametrize(("command", "file"), [("score", "cases.jsonl"), ("odds", "odds.jsonl")])
def test_every_case_agrees(command, file):
    lines = [json.loads(line) for line in (CASES / file).read_text().splitlines()]
    status, answers, errors = deckhand(
        command, "--json", stdin="\n".join(json.dumps(x["case"]) for x in lines).encode()
    )
    assert (status, errors) == (0, [])
    for line, answer in zip(lines, answers, strict=True):
        assert within(json.loads(answer), line["expect"]) == line["expect"], line["case"]


def test_a_contest_is_explained_in_the_same_words_however_the_cards_were_typed():
    status, told, _ = deckhand("score", "gcs", "KH 5C BJ", "9S 7D")
    assert told[0] == "A succeeds by 4 (red 13 against black 9) and B succeeds by 2 (red 7 against black 5)"
    assert deckhand("score", "GCS", "king of hearts; ♣5, joker", "9♠️d7") == (status, told, [])


@pytest.mark.parametrize(
    ("arguments", "word"),
    [(["score", "gcs", "KH 5Xy", "9S"], "5Xy"), (["score", "poker", "KH"], "poker"), (["scroe"], "scroe")],
)
def test_bad_input_fails_with_one_line_that_quotes_the_word(arguments, word):
    status, told, [error] = deckhand(*arguments)
    assert status != 0
    assert told == []
    assert word in error


def test_a_bad_line_gets_an_error_and_the_next_is_answered():
    status, answers, [error] = deckhand("score", "--json", stdin=f'{{oops\n{{"game": "x"}}\n\n{CONTEST}\n'.encode())
    assert [next(iter(json.loads(answer))) for answer in answers] == ["error", "error", "a"]
    assert status == 1
    assert error.startswith("deckhand: line 1: This is not valid JSON")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_cases_may_come_as_windows_saves_them(encoding):
    _, [answer], _ = deckhand("score", "--json", stdin=f"{CONTEST}\r\n".encode(encoding))
    assert json.loads(answer)["a"]["margin"] == 4


def test_an_endless_line_ends_the_run():
    status, answers, [error] = deckhand("score", "--json", stdin=f"{CONTEST}\n{' ' * 300_000}{CONTEST}".encode())
    assert (status, len(answers), "256 KB" in error) == (1, 1, True)
