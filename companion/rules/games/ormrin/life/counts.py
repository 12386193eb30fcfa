"""The two draws that give a count and have no luck: `few` (1 to 4) and `many` (2 to 14)."""

from dataclasses import dataclass
from typing import Literal

from companion.rules.cards import Card
from companion.rules.games.ormrin.draws import DIE, MINORS, SUITED, Drawn, Method, Piece, method_of, pieces_of
from companion.rules.outcomes import RuleError

Span = Literal["few", "many"]
_ACE_HIGH = 14


@dataclass(frozen=True)
class CountDraw:
    """`size` pieces are added up. One that has no place in `values` is drawn again."""

    size: int
    values: dict[Piece, int]
    recipe: str

    def read(self, drawn: Drawn) -> int:
        """A piece that the GM lets stand counts as its number."""
        return sum(self.values.get(x, x.number if isinstance(x, Card) else x) for x in pieces_of(drawn))

    def check(self, drawn: Drawn) -> None:
        pieces = pieces_of(drawn)
        for piece in pieces:
            if piece not in self.values:
                name, again = (piece.label, "put it back and redraw") if isinstance(piece, Card) else (piece, "reroll")
                raise RuleError(f"{name} does not count, since this draw is {self.recipe}: {again}.")
        if len(pieces) != self.size:
            raise RuleError(f"This draw is {self.recipe}, and that is {len(pieces)}.")


COUNT_DRAWS: dict[tuple[Method, Span], CountDraw] = {
    ("cards", "few"): CountDraw(1, {x: x.number for x in SUITED if x.number <= 4}, "one card, Ace to 4"),
    ("dice", "few"): CountDraw(1, {face: face for face in DIE[:4]}, "one die, 1 to 4"),
    ("tarot", "few"): CountDraw(1, {x: x.number for x in MINORS if x.number <= 4}, "one minor arcanum, Ace to 4"),
    ("cards", "many"): CountDraw(1, {x: _ACE_HIGH if x.is_ace else x.number for x in SUITED}, "one card, Ace high"),
    ("dice", "many"): CountDraw(2, {face: face for face in DIE}, "two dice"),
    ("tarot", "many"): CountDraw(1, {x: x.number for x in MINORS if x.number > 1}, "one minor arcanum, but no Ace"),
}


def count_drawn(drawn: Drawn, method: Method, span: Span) -> int:
    """By the method that was really used, which is not the table's where the GM let another stand."""
    return COUNT_DRAWS[method_of(pieces_of(drawn), method), span].read(drawn)


def count_facts(method: Method) -> dict[Span, dict[str, object]]:
    return {
        span: {"size": draw.size, "faces": list(draw.values), "recipe": draw.recipe}
        for (its_method, span), draw in COUNT_DRAWS.items()
        if its_method == method
    }
