"""The order in which cards were laid."""

from collections.abc import Sequence

from recognizer.frames import Frame


def first_corner(card: Frame) -> complex:
    """Where its first index is. In a fan these are spread out, while the centres crowd together."""
    return card.at(-0.8 - 0.75j)


def _follows(card: Frame, last: Frame) -> bool:
    """Whether a card continues a row, or curves round a fan, rather than lying in another row."""
    step = first_corner(card) - first_corner(last)
    height = 2 * max(abs(last.down.imag), abs(last.right.imag))
    along = last.within(last.centre + step)
    beside = abs(along.imag) < 0.3 + 0.5 * abs(along.real) and abs(along) < 1.5
    level = min(abs(step.imag), abs((card.centre - last.centre).imag))
    return beside or level < min(0.6 * height, 0.1 * height + step.real)


def laid_order(cards: Sequence[Frame]) -> list[int]:
    """The cards' numbers from left to right along each row or fan, and the rows from top to bottom."""
    if all(abs(card.down.imag) < 0.5 * abs(card.down.real) for card in cards):
        # Which end of a sideways card passes for its top is chance.
        cards = [card.turned() if card.down.real < 0 else card for card in cards]
    rows: list[list[int]] = []
    for number in sorted(range(len(cards)), key=lambda number: first_corner(cards[number]).real):
        card = cards[number]
        open_rows = [row for row in rows if _follows(card, cards[row[-1]])]
        if open_rows:
            min(open_rows, key=lambda row: abs(first_corner(card) - first_corner(cards[row[-1]]))).append(number)
        else:
            rows.append([number])
    rows.sort(key=lambda row: sum(cards[number].centre.imag for number in row) / len(row))
    return [number for row in rows for number in row]
