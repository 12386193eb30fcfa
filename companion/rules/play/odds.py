"""What every game's odds question shares: whose chance is asked for, and the hands that are in already."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, NotRequired, TypedDict

from companion.rules.effects import Move
from companion.rules.play.contests import Contest, Fields, Participant, SideKey, by_deck
from companion.rules.state import State


class ForSide(TypedDict):
    side: NotRequired[Annotated[SideKey, "Whose chance is asked for. By default a's."]]


class Whose(TypedDict):
    """The `chance` of the side that was asked for, or None where it is not known. `name` is that side's."""

    name: str | None
    chance: float | None


def whose(contest: Contest[Any], question: Fields, chances: Mapping[str, float | None]) -> Whose:
    key = question.get("side", "a")
    return Whose(
        name=next((each.name for each in contest.participants if each.key == key), None), chance=chances.get(key)
    )


def with_hands_laid(contest: Contest[Any], question: Fields, drawn: Iterable[Participant]) -> State:
    """The state with just these hands of the contest on the table, whether they were entered or are in the question."""
    state, wanted = contest.state, by_deck(drawn)
    laid = state.contests.get(question.get("contest", ""), {}).get("laid", {})
    back = {deck: Counter(cards) - Counter(wanted.get(deck)) for deck, cards in laid.items()}
    state = state.after(Move(deck, list(cards.elements()), "table", "draw") for deck, cards in back.items())
    fresh = {deck: list((Counter(cards) - Counter(laid.get(deck))).elements()) for deck, cards in wanted.items()}
    state.apply(contest.lay(state, fresh)[0])
    return state
