"""The six draws: cards, dice or tarot, each wide or tight. Every card goes back, so nothing runs out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Annotated, Literal, TypedDict

from companion.rules.cards import PACK, TAROT_PACK, Card
from companion.rules.outcomes import RuleError
from companion.rules.shapes import LONGEST_TEXT, Check, Length, Mark, Range, Read
from companion.rules.text import count, figure, signed

Method = Literal["cards", "dice", "tarot"]
Width = Literal["wide", "tight"]
Luck = Literal["fatal_failure", "total_success"]
# A card, or the face of a die.
Piece = Card | int
# What is added to a draw, as named steps such as [("Pilot", 12), ("situation", -2)].
Working = list[tuple[str, int]]

METHODS: tuple[Method, ...] = ("cards", "dice", "tarot")
WIDTHS: tuple[Width, ...] = ("wide", "tight")
DIE = (1, 2, 3, 4, 5, 6)
TOWER = Card("M16")
MOST_IN_DRAW = 20
_DIE_FACES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456", "\ufe0e\ufe0f")


def words_in(typed: object) -> list[object]:
    """A list's items, or the words of a string."""
    if isinstance(typed, str) and len(typed) <= LONGEST_TEXT:
        return [word for word in re.split(r"[\s,;+/&|]+", typed) if word]
    if not isinstance(typed, list):
        raise ValueError('Write a draw as a list or as text, such as ["KS", "7S"] or "6 6 6 2".')
    return typed


def as_digits(word: object) -> str:
    whole = int(word) if isinstance(word, float) and word.is_integer() else word
    return unicodedata.normalize("NFKC", str(whole)).translate(_DIE_FACES).strip()


def read_dice(typed: object) -> list[int]:
    """The faces of six-sided dice, as a list or as text: `6 6 6 2`, `6,6,6,2`, `6662`, `⚅⚅⚅⚁`."""
    words = words_in(typed)
    # Among other words, `12` is a mistake rather than two dice.
    faces = "[1-6]+" if isinstance(typed, str) and len(words) == 1 else "[1-6]"
    for word in words:
        if not re.fullmatch(faces, as_digits(word)):
            raise ValueError(f'"{word}" is not a face of a die: write 1 to 6.')
    dice = [int(digit) for word in words for digit in as_digits(word)]
    if len(dice) > MOST_IN_DRAW:
        raise ValueError(f"More than {MOST_IN_DRAW} dice.")
    return dice


class Drawn(TypedDict, total=False):
    """What somebody drew. It has neither field until they have."""

    cards: Annotated[list[Card], Length(MOST_IN_DRAW), Mark.TAROT, Mark.ANY_JOKER]
    dice: Annotated[list[Annotated[int, Range(1, 6)]], Read(read_dice)]


def _check_one_method(drawn: Drawn) -> None:
    if "cards" in drawn and "dice" in drawn:
        raise ValueError("A draw has cards or dice, not both.")


CARDS_OR_DICE = Check(_check_one_method)


@dataclass(frozen=True)
class Result:
    """A draw's `natural` value, before any modifier, and the `luck` that overrides the totals."""

    natural: int
    luck: Luck | None = None


@dataclass(frozen=True)
class Draw:
    """`size` pieces, each as likely to be any of `faces`, added up with `offset`."""

    method: Method
    width: Width
    size: int
    faces: tuple[Piece, ...]
    offset: int
    recipe: str

    @cached_property
    def lowest(self) -> int:
        return self.size * min(map(_number, self.faces)) + self.offset

    @cached_property
    def highest(self) -> int:
        return self.size * max(map(_number, self.faces)) + self.offset

    @cached_property
    def results(self) -> Counter[Result]:
        """In how many of the equally likely ways each result comes up."""
        one_suit = {_number(face): face for face in self.faces}.values()
        return Counter(self.read(pieces) for pieces in product(one_suit, repeat=self.size))

    def read(self, pieces: Sequence[Piece]) -> Result:
        """The result of any pieces, so that a draw which the GM lets stand has one too."""
        natural = sum(map(_number, pieces)) + self.offset
        if natural <= self.lowest or TOWER in pieces:
            return Result(natural, "fatal_failure")
        return Result(natural, "total_success" if natural >= self.highest else None)

    def check(self, pieces: Sequence[Piece], spellings: Mapping[str, str] | None = None) -> None:
        """Raise a RuleError that names the piece at fault, and what to do. With `spellings` it is quoted as typed."""
        quoted = [_named(piece, spellings) for piece in pieces]
        for piece, word in zip(pieces, quoted, strict=True):
            if piece not in self.faces:
                raise RuleError(f"{word} {self._objection(piece)}.")
        things = count(self.size, "card") if self.method != "dice" else f"{self.size} dice"
        if len(pieces) > self.size:
            raise RuleError(f"{quoted[self.size]} is too many: a {self.width} draw is {things}, not {len(pieces)}.")
        if len(pieces) < self.size:
            verb = "roll" if self.method == "dice" else "draw"
            so_far = f" after {' '.join(quoted)}" if pieces else ""
            raise RuleError(f"A {self.width} draw is {things}: {verb} {self.size - len(pieces)} more{so_far}.")

    def _objection(self, piece: Piece) -> str:
        if isinstance(piece, int) or method_of([piece]) != self.method:
            what = "a die" if isinstance(piece, int) else f"a {'tarot' if piece.is_tarot else 'playing'} card"
            return f"is {what}, and this draw takes {self.recipe}"
        if piece.is_joker:
            reason = "is a Joker, and this game uses none"
        elif piece.is_face:
            reason = "is a face card, and a tight draw has no face cards"
        else:
            reason = f"is a {'major' if piece.is_major else 'minor'} arcanum, and a {self.width} draw is {self.recipe}"
        return f"{reason}: put it back and redraw"

    def in_words(self, pieces: Sequence[Piece]) -> str:
        """`K♠ (13) + 7♠ − 2 = 18`."""
        working = " + ".join(map(_term, pieces)) or "0"
        if not self.offset and len(pieces) == 1:
            return working
        return f"{working}{f' {signed(self.offset)}' if self.offset else ''} = {figure(self.read(pieces).natural)}"


SUITED = tuple(card for card in PACK if not card.is_joker)
_PIPS = tuple(card for card in SUITED if not card.is_face)
_MAJORS = tuple(card for card in TAROT_PACK if card.is_major)
MINORS = tuple(card for card in TAROT_PACK if not card.is_major)
DRAWS = {
    (draw.method, draw.width): draw
    for draw in (
        Draw("cards", "wide", 2, SUITED, -2, "two cards, Ace to King, minus 2"),
        Draw("cards", "tight", 2, _PIPS, 0, "two cards, Ace to 10"),
        Draw("dice", "wide", 4, DIE, -4, "four dice, minus 4"),
        Draw("dice", "tight", 3, DIE, 3, "three dice, plus 3"),
        Draw("tarot", "wide", 1, _MAJORS, 0, "one major arcanum"),
        Draw("tarot", "tight", 1, MINORS, 3, "one minor arcanum, plus 3"),
    )
}


def cards_of(drawn: Drawn) -> list[Card]:
    return [Card(code) for code in drawn.get("cards", ())]


def pieces_of(drawn: Drawn) -> list[Piece]:
    return [*cards_of(drawn), *drawn.get("dice", ())]


def method_of(pieces: Sequence[Piece], default: Method = "cards") -> Method:
    if not pieces:
        return default
    if isinstance(pieces[0], int):
        return "dice"
    return "tarot" if pieces[0].is_tarot else "cards"


def draw_made(drawn: Drawn, method: Method, width: Width) -> Draw:
    """The draw that was really made, which is not the table's `method` where the GM let another stand."""
    return DRAWS[method_of(pieces_of(drawn), method), width]


def _number(piece: Piece) -> int:
    return piece if isinstance(piece, int) else piece.number


def _named(piece: Piece, spellings: Mapping[str, str] | None) -> str:
    if spellings is None and isinstance(piece, Card):
        return piece.label
    return f'"{(spellings or {}).get(str(piece), piece)}"'


def _term(piece: Piece) -> str:
    if isinstance(piece, int):
        return str(piece)
    shows_its_number = not (piece.is_tarot or piece.is_face or piece.is_ace or piece.is_joker)
    return piece.label if shows_its_number else f"{piece.label} ({piece.number})"
