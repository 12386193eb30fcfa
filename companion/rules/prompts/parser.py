"""Read a table of prompts as people have it: a spreadsheet's cells, CSV, or lines such as "King of hearts: ..."."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from io import StringIO
from textwrap import shorten
from typing import NamedTuple

from companion.rules.outcomes import ActionError
from companion.rules.prompts.subjects import CARDS, JOKER, RANKS, SUITS, card_of, in_words, subject_named

_SEPARATORS = "\t;,|"
# The dash of a range, as in "2–5: ...", does not end a subject.
_DASH = r"(?:\s+-\s|\s*[–—])(?!\s*(?:\d+|[JQKA]|(?i:jack|queen|king|ace))\s*:\s)"
# A line is a subject and its text, perhaps as an item of a list.
_LINE = re.compile(rf"(?:[-*•]\s+)?(.{{1,40}}?)(?:\s*[:：=]\*{{0,2}}|{_DASH}|[.)]\s|$)\s*(.*)")
# In a table that was copied from a PDF, only a space follows the card.
_UNMARKED = re.compile(r"((?:10|[2-9AJQK])(?: ?[♠♥♦♣]\ufe0f?|[SHDC])|\w+ of \w+)\s+([^\s(].*)")
_NUMBERED = re.compile(r"(?:\d+|[IVX]+)[.)]\s+")
_RULER = re.compile(r"[-–—=_*:\s]*|```\w*")
_COLUMNS = {
    **dict.fromkeys(("card", "card name", "playing card"), "card"),
    **dict.fromkeys(("rank", "value", "number"), "rank"),
    "suit": "suit",
    **dict.fromkeys(("prompt", "text", "prompt text", "question", "meaning", "event", "description"), "text"),
}
_HOW = 'Start it with a card, a rank or a suit, as in "King of hearts: ...", "Kings: ..." or "Hearts: ...".'


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def quoted(self) -> str:
        return '"' + shorten(" ".join(self.cells)[:200], 50, placeholder="…") + '"'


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
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))
    tables = {separator: _cells(text, separator) for separator in _SEPARATORS if separator in text}
    tables[""] = _lines(text)
    separator = max(tables, key=lambda each: _fit(tables[each]))
    rows, reading = _unmerged(tables[separator]), Reading()
    start = next((place for place, row in enumerate(rows) if _is_header(row) or _subject_in(row.cells[0])), None)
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


def _cells(text: str, separator: str) -> list[_Row]:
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
            rows.append(_Row(at + 1, cells))
        at += length
    # A Markdown table, and cells that were copied from further right, start with empty columns.
    starts = [next(place for place, cell in enumerate(row.cells) if cell.strip()) for row in rows if row.cells[1:]]
    margin = min(starts, default=0)
    return [_Row(line, cells[margin:] or cells) for line, cells in rows]


def _lines(text: str) -> list[_Row]:
    """A card or a rank that stands alone is a heading, and the paragraph below it is its text."""
    rows: list[_Row] = []
    heading = None
    for number, line in enumerate(_unnumbered([line.strip() for line in text.split("\n")]), 1):
        cells = _split(line)
        if _RULER.fullmatch(line):
            heading = None if heading and heading[1] else heading
        elif heading and not _subject_in(cells[0]):
            heading[1] = f"{heading[1]}\n{line}".strip()
        else:
            unmarked = not _subject_in(cells[0]) and _UNMARKED.match(line)
            rows.append(_Row(number, list(unmarked.groups()) if unmarked and _subject_in(unmarked[1]) else cells))
            heading = cells if cells[1:] == [""] and _subject_in(cells[0]) not in (None, *SUITS) else None
    return rows


def _split(line: str) -> list[str]:
    return list(match.groups()) if (match := _LINE.match(line)) else [line]


def _unnumbered(lines: list[str]) -> list[str]:
    """A list's numbers are ranks, unless a subject follows each of them."""
    items = {line: line[match.end() :] for line in lines if (match := _NUMBERED.match(line))}
    is_only_counted = all(_subject_in(_split(item)[0]) for item in items.values())
    return [items.get(line, line) for line in lines] if is_only_counted else lines


def _unmerged(rows: Sequence[_Row]) -> list[_Row]:
    """A spreadsheet gives a suit's merged cell in its first row only, so the ranks beside it come again."""
    ranks = [_subject_in(row.cells[1]) for row in rows if row.cells[2:] and not row.cells[0].strip()]
    filled, suit = [], ""
    for line, (first, *rest) in rows:
        if first.strip():
            suit = first if _subject_in(first) in SUITS and len(set(ranks)) < len(ranks) else ""
        filled.append(_Row(line, [suit or first, *rest]))
    return filled


def _subject_in(cell: str) -> str | None:
    return subject_named(cell.strip().strip('"'))


def _fit(rows: Sequence[_Row]) -> tuple[int, int]:
    """How many rows have a text and a subject, and how many of those start with the subject."""
    named = [row for row in rows if row.cells[1:] and row.cells[-1] and any(map(_subject_in, row.cells[:4]))]
    return len(named), sum(bool(_subject_in(row.cells[0])) for row in named)


def _column(cell: str) -> str | None:
    return _COLUMNS.get(" ".join(cell.lower().replace("_", " ").split()).strip('*"').removesuffix("s"))


def _is_header(row: _Row) -> bool:
    names_columns = len(row.cells) > 1 and bool(row.cells[1]) and {*map(_column, row.cells)} - {None, "text"}
    return bool(names_columns and not _subject_in(row.cells[0])) or _is_grid(row)


def _is_grid(header: _Row) -> bool:
    """Suits across the top and ranks down the side, or the other way round."""
    across = {_subject_in(cell) for cell in header.cells[1:] if cell.strip()} | {_subject_in(header.cells[0])} - {None}
    return len(across) > 1 and (across <= {*SUITS} or across <= {*RANKS})


def _subject(row: _Row, *cells: str) -> str:
    """What a row's cells name together, such as a rank and a suit."""
    cells = tuple(cell.strip() for cell in cells if cell.strip())
    named = [_subject_in(cell) for cell in cells]
    ranks, suits = ([each for each in named if each in kind] for kind in (RANKS, SUITS))
    if len(named) == 2 and ranks and suits:
        subject = card_of(ranks[0], suits[0])
    else:
        subject = named[0] if len(named) == 1 else _subject_in(" ".join(cells)) or (JOKER if JOKER in named else None)
    if subject is None:
        raise ActionError(f"Line {row.line}, {row.quoted}, names no card. {_HOW}")
    return subject


def _text(cells: Sequence[str], separator: str) -> str:
    """A text that was typed without quotes may hold the separator."""
    text = separator.join(cells).strip()
    # After a space, the CSV reader leaves quotes in place.
    is_quoted = separator and cells and cells[0].startswith(' "') and text.endswith('"')
    return text[1:-1].replace('""', '"') if is_quoted else text


def _under_header(rows: Sequence[_Row], separator: str, reading: Reading) -> Iterator[_Prompt]:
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
        is_whole = whole and _subject_in(cells[whole[0]]) not in (None, *RANKS)
        subject = _subject(row, *(cells[place] for place in (whole if is_whole else naming)))
        yield _Prompt(row.line, subject, _text(row.cells[at : None if at >= len(columns) - 1 else at + 1], separator))


def _grid(header: _Row, body: Sequence[_Row]) -> Iterator[_Prompt]:
    across = header.cells if _subject_in(header.cells[0]) else header.cells[1:]
    if not all(map(str.strip, across)):
        raise _side_by_side(header)
    for row in body:
        if len(row.cells) > len(across) + 1:
            raise ActionError(
                f"Line {row.line}, {row.quoted}, has more cells than the header: put its texts in quotes."
            )
        for top, text in zip(across, row.cells[1:], strict=False):
            yield _Prompt(row.line, _subject(row, row.cells[0], top), text.strip())


def _listed(rows: Sequence[_Row], separator: str) -> list[_Prompt]:
    """With no header, a row's first cell names its subject, or its first two do."""
    prompts = []
    for row in rows:
        second = _subject_in(row.cells[1]) if len(row.cells) > 2 else None
        naming = 2 if second else 1
        if row.cells[naming + 2 :] and _subject_in(row.cells[naming + 1]) in CARDS:
            raise _side_by_side(row)
        prompts.append(_Prompt(row.line, _subject(row, *row.cells[:naming]), _text(row.cells[naming:], separator)))
    ranks = [each.subject for each in prompts if each.subject in RANKS]
    for row, each in zip(rows, prompts, strict=True):
        if ranks and re.fullmatch(r"\d+s", row.cells[0].strip()):
            ways = f'"{each.subject[:-1]}" or "{in_words(each.subject)}"'
            raise ActionError(f"Line {row.line}, {row.quoted}, may be a rank or a spade: write {ways}.")
    has_headings = any(each.subject in SUITS and not each.text for each in prompts) or len(set(ranks)) < len(ranks)
    return list(_under_suits(prompts)) if has_headings else prompts


def _side_by_side(row: _Row) -> ActionError:
    return ActionError(f"Line {row.line}, {row.quoted}, has tables side by side: put one below the other.")


def _under_suits(prompts: Sequence[_Prompt]) -> Iterator[_Prompt]:
    """A rank below a suit's heading is that suit's card."""
    suit = ""
    for each in prompts:
        suit = each.subject if each.subject in SUITS else suit
        yield each._replace(subject=card_of(each.subject, suit) or each.subject)
