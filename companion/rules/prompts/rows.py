"""Split pasted text into rows of cells, by whichever separator finds the most prompts."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from textwrap import shorten
from typing import NamedTuple

from companion.rules.prompts.subjects import SUITS, subject_named

_SEPARATORS = "\t;,|"
# The dash of a range, as in "2–5: ...", does not end a subject.
_DASH = r"(?:\s+-\s|\s*[–—])(?!\s*(?:\d+|[JQKA]|(?i:jack|queen|king|ace))\s*:\s)"
# A line is a subject and its text, perhaps as an item of a list.
_LINE = re.compile(rf"(?:[-*•]\s+)?(.{{1,40}}?)(?:\s*[:：=]\*{{0,2}}|{_DASH}|[.)]\s|$)\s*(.*)")
# In a table that was copied from a PDF, only a space follows the card.
_UNMARKED = re.compile(r"((?:10|[2-9AJQK])(?: ?[♠♥♦♣]\ufe0f?|[SHDC])|\w+ of \w+)\s+([^\s(].*)")
_NUMBERED = re.compile(r"(?:\d+|[IVX]+)[.)]\s+")
_RULER = re.compile(r"[-–—=_*:\s]*|```\w*")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def quoted(self) -> str:
        return '"' + shorten(" ".join(self.cells)[:200], 50, placeholder="…") + '"'


def rows_of(text: str) -> tuple[list[Row], str]:
    """The rows and their separator, which is empty for lines such as "King of hearts: ..."."""
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))
    tables = {separator: _cells(text, separator) for separator in _SEPARATORS if separator in text}
    tables[""] = _lines(text)
    separator = max(tables, key=lambda each: _fit(tables[each]))
    return _unmerged(tables[separator]), separator


def _cells(text: str, separator: str) -> list[Row]:
    lines, rows, at = list(StringIO(text)), [], 0
    while at < len(lines):
        reader = csv.reader((lines[place] for place in range(at, len(lines))), delimiter=separator, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            # The quotes are the writer's own, as in: "Halt," she says.
            cells, length = lines[at].rstrip("\n").split(separator), 1
        while cells and not cells[-1].strip():
            cells.pop()
        if not _RULER.fullmatch("".join(cells)):
            rows.append(Row(at + 1, cells))
        at += length
    # A Markdown table, and cells that were copied from further right, start with empty columns.
    starts = [next(place for place, cell in enumerate(row.cells) if cell.strip()) for row in rows if row.cells[1:]]
    margin = min(starts, default=0)
    return [Row(line, cells[margin:] or cells) for line, cells in rows]


def _lines(text: str) -> list[Row]:
    """A card or a rank that stands alone is a heading, and the paragraph below it is its text."""
    rows: list[Row] = []
    heading = None
    for number, line in enumerate(_unnumbered([line.strip() for line in text.split("\n")]), 1):
        cells = _split(line)
        if _RULER.fullmatch(line):
            heading = None if heading and heading[1] else heading
        elif heading and not subject_in(cells[0]):
            heading[1] = f"{heading[1]}\n{line}".strip()
        else:
            unmarked = not subject_in(cells[0]) and _UNMARKED.match(line)
            rows.append(Row(number, list(unmarked.groups()) if unmarked and subject_in(unmarked[1]) else cells))
            heading = cells if cells[1:] == [""] and subject_in(cells[0]) not in (None, *SUITS) else None
    return rows


def _split(line: str) -> list[str]:
    return list(match.groups()) if (match := _LINE.match(line)) else [line]


def _unnumbered(lines: list[str]) -> list[str]:
    """A list's numbers are ranks, unless a subject follows each of them."""
    items = {line: line[match.end() :] for line in lines if (match := _NUMBERED.match(line))}
    is_only_counted = all(subject_in(_split(item)[0]) for item in items.values())
    return [items.get(line, line) for line in lines] if is_only_counted else lines


def _unmerged(rows: Sequence[Row]) -> list[Row]:
    """A spreadsheet gives a suit's merged cell in its first row only, so the ranks beside it come again."""
    ranks = [subject_in(row.cells[1]) for row in rows if row.cells[2:] and not row.cells[0].strip()]
    filled, suit = [], ""
    for line, (first, *rest) in rows:
        if first.strip():
            suit = first if subject_in(first) in SUITS and len(set(ranks)) < len(ranks) else ""
        filled.append(Row(line, [suit or first, *rest]))
    return filled


def subject_in(cell: str) -> str | None:
    return subject_named(cell.strip().strip('"'))


def _fit(rows: Sequence[Row]) -> tuple[int, int]:
    """How many rows have a text and a subject, and how many of those start with the subject."""
    named = [row for row in rows if row.cells[1:] and row.cells[-1] and any(map(subject_in, row.cells[:4]))]
    return len(named), sum(bool(subject_in(row.cells[0])) for row in named)
