"""Read a table of prompts as people have it: a spreadsheet's cells, CSV, or lines such as "King of hearts: ..."."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import StringIO
from typing import NamedTuple

from companion.rules.outcomes import ActionError
from companion.rules.prompts.rows import Row, rows_of, subject_in
from companion.rules.prompts.subjects import CARDS, JOKER, RANKS, SUITS, card_of, in_words

_COLUMNS = {
    **dict.fromkeys(("card", "card name", "playing card"), "card"),
    **dict.fromkeys(("rank", "value", "number"), "rank"),
    "suit": "suit",
    **dict.fromkeys(("prompt", "text", "prompt text", "question", "meaning", "event", "description"), "text"),
}
_HOW = 'Start it with a card, a rank or a suit, as in "King of hearts: ...", "Kings: ..." or "Hearts: ...".'


class _Prompt(NamedTuple):
    line: int
    subject: str
    text: str


@dataclass
class Reading:
    """`left_out` tells of each title and column that was not used."""

    prompts: dict[str, str] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


def parse_prompts(text: str) -> Reading:
    """Raises an ActionError that names the line."""
    (rows, separator), reading = rows_of(text), Reading()
    start = next((place for place, row in enumerate(rows) if _is_header(row) or subject_in(row.cells[0])), None)
    if start is None and rows:
        raise ActionError(f"Line {rows[0].line}, {rows[0].quoted}, is no prompt, and nor is any other. {_HOW}")
    reading.left_out = [f"Line {row.line}, {row.quoted}" for row in rows[:start]]
    rows = rows[start:]
    found = _under_header(rows, separator, reading) if rows and _is_header(rows[0]) else _listed(rows, separator)
    lines: dict[str, int] = {}
    for line, subject, prompt in (each for each in found if each.text):
        if reading.prompts.setdefault(subject, prompt) != prompt:
            raise ActionError(f"Lines {lines[subject]} and {line} are both for {in_words(subject)}: keep one.")
        lines.setdefault(subject, line)
    if rows and not reading.prompts:
        raise ActionError(f"Line {rows[-1].line}, {rows[-1].quoted}, has no text, and nor has any other.")
    return reading


def write_prompts(prompts: Mapping[str, str]) -> str:
    """As text that reads back the same."""
    rows = [(in_words(subject), text) for subject, text in prompts.items()]
    if not any(re.search(r"[\n\t]|^\*", text) for _, text in rows):
        return "".join(f"{subject}: {text}\n" for subject, text in rows)
    csv.writer(file := StringIO(), delimiter="\t", lineterminator="\n").writerows([("Card", "Prompt"), *rows])
    return file.getvalue()


def _column(cell: str) -> str | None:
    return _COLUMNS.get(" ".join(cell.lower().replace("_", " ").split()).strip('*"').removesuffix("s"))


def _is_header(row: Row) -> bool:
    names_columns = len(row.cells) > 1 and bool(row.cells[1]) and {*map(_column, row.cells)} - {None, "text"}
    return bool(names_columns and not subject_in(row.cells[0])) or _is_grid(row)


def _is_grid(header: Row) -> bool:
    """Suits across the top and ranks down the side, or the other way round."""
    across = {subject_in(cell) for cell in header.cells[1:] if cell.strip()} | {subject_in(header.cells[0])} - {None}
    return len(across) > 1 and (across <= {*SUITS} or across <= {*RANKS})


def _subject(row: Row, *cells: str) -> str:
    """What a row's cells name together, such as a rank and a suit."""
    cells = tuple(cell.strip() for cell in cells if cell.strip())
    named = [subject_in(cell) for cell in cells]
    ranks, suits = ([each for each in named if each in kind] for kind in (RANKS, SUITS))
    if len(named) == 2 and ranks and suits:
        subject = card_of(ranks[0], suits[0])
    else:
        subject = named[0] if len(named) == 1 else subject_in(" ".join(cells)) or (JOKER if JOKER in named else None)
    if subject is None:
        raise ActionError(f"Line {row.line}, {row.quoted}, names no card. {_HOW}")
    return subject


def _text(cells: Sequence[str], separator: str) -> str:
    """A text that was typed without quotes may hold the separator."""
    text = separator.join(cells).strip()
    # After a space, the CSV reader leaves quotes in place.
    is_quoted = separator and cells and cells[0].startswith(' "') and text.endswith('"')
    return text[1:-1].replace('""', '"') if is_quoted else text


def _under_header(rows: Sequence[Row], separator: str, reading: Reading) -> Iterator[_Prompt]:
    header, body = rows[0], [row for row in rows if row.cells != rows[0].cells]
    if _is_grid(header):
        yield from _grid(header, body)
        return
    columns = list(map(_column, header.cells))
    naming = [place for place, name in enumerate(columns) if name in ("card", "rank", "suit")]
    # Beside a column of whole cards, a rank or a suit says nothing more.
    whole = [place for place in naming if columns[place] == "card"][:1]
    others = [place for place in range(len(columns)) if place not in naming]
    texts = [place for place in others if columns[place] == "text"] or others or [len(columns)]
    texts = [place for place in texts if header.cells[place:] and "prompt" in header.cells[place].lower()] or texts
    if len(texts) > 1:
        raise ActionError(f'Line {header.line}, {header.quoted}, has several columns of text: head one "Prompt".')
    at = texts[0]
    reading.left_out += [f'The column "{header.cells[place].strip()}"' for place in others if place != at]
    for row in body:
        cells = row.cells + [""] * len(columns)
        if len(row.cells) > len(columns) and at < len(columns) - 1:
            raise ActionError(f"Line {row.line}, {row.quoted}, has more cells than the header: put its text in quotes.")
        is_whole = whole and subject_in(cells[whole[0]]) not in (None, *RANKS)
        subject = _subject(row, *(cells[place] for place in (whole if is_whole else naming)))
        yield _Prompt(row.line, subject, _text(row.cells[at : None if at >= len(columns) - 1 else at + 1], separator))


def _grid(header: Row, body: Sequence[Row]) -> Iterator[_Prompt]:
    across = header.cells if subject_in(header.cells[0]) else header.cells[1:]
    if not all(map(str.strip, across)):
        raise _side_by_side(header)
    for row in body:
        if len(row.cells) > len(across) + 1:
            raise ActionError(
                f"Line {row.line}, {row.quoted}, has more cells than the header: put its texts in quotes."
            )
        for top, text in zip(across, row.cells[1:], strict=False):
            yield _Prompt(row.line, _subject(row, row.cells[0], top), text.strip())


def _listed(rows: Sequence[Row], separator: str) -> list[_Prompt]:
    """With no header, a row's first cell names its subject, or its first two do."""
    prompts = []
    for row in rows:
        second = subject_in(row.cells[1]) if len(row.cells) > 2 else None
        naming = 2 if second else 1
        if row.cells[naming + 2 :] and subject_in(row.cells[naming + 1]) in CARDS:
            raise _side_by_side(row)
        prompts.append(_Prompt(row.line, _subject(row, *row.cells[:naming]), _text(row.cells[naming:], separator)))
    ranks = [each.subject for each in prompts if each.subject in RANKS]
    for row, each in zip(rows, prompts, strict=True):
        if ranks and re.fullmatch(r"\d+s", row.cells[0].strip()):
            ways = f'"{each.subject[:-1]}" or "{in_words(each.subject)}"'
            raise ActionError(f"Line {row.line}, {row.quoted}, may be a rank or a spade: write {ways}.")
    has_headings = any(each.subject in SUITS and not each.text for each in prompts) or len(set(ranks)) < len(ranks)
    return list(_under_suits(prompts)) if has_headings else prompts


def _side_by_side(row: Row) -> ActionError:
    return ActionError(f"Line {row.line}, {row.quoted}, has tables side by side: put one below the other.")


def _under_suits(prompts: Sequence[_Prompt]) -> Iterator[_Prompt]:
    """A rank below a suit's heading is that suit's card."""
    suit = ""
    for each in prompts:
        suit = each.subject if each.subject in SUITS else suit
        yield each._replace(subject=card_of(each.subject, suit) or each.subject)
