"""Answers and refusals for a player, which must not rest on a veiled sheet.

Each is worked out twice, from the true sheets and from blank ones. What is the same both times tells nothing of them.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from companion.journal.veil.states import Veil
from companion.rules.effects import Json
from companion.rules.game import Question
from companion.rules.outcomes import ActionError
from companion.rules.state import State
from companion.rules.text import listed

Scored = TypeVar("Scored")


def answered(veil: Veil, state: State, question: Question[Any], asked: object) -> Json:
    """From a state that is on stage. Whatever rests on a veiled sheet is null, empty or left out."""

    def answer(table: State) -> Json:
        return dict(question.answer(table.branch(), asked))

    if question.heeds_veil:
        return discreetly(veil, state, lambda each: answer(veil.without_life(each)))
    if (blank := veil.with_blanks(state)) is state:
        return answer(state)
    true = discreetly(veil, state, answer)
    try:
        answers = true, answer(blank)
    except ActionError:
        raise ActionError("Only the GM can work that out.") from None
    agreed: Json = _agreed(*(msgspec.to_builtins(each, enc_hook=str) for each in answers))
    return agreed


def discreetly(veil: Veil, state: State, score: Callable[[State], Scored]) -> Scored:
    """Score from the true sheets. A refusal that names a veiled character and rests on its sheet gives no reason."""
    try:
        return score(state)
    except ActionError as refusal:
        names = [state.characters[key]["name"] for key in sorted(veil.veiled_in(state))]
        if not (named := [name for name in names if name in str(refusal)]):
            raise
        blank_refusal = ""
        try:
            score(veil.with_blanks(state))
        except ActionError as other:
            blank_refusal = str(other)
        if blank_refusal == str(refusal):
            raise
        raise ActionError(f"Something on the sheet of {listed(named)} does not allow that. Ask the GM.") from None


def _agreed(true: Any, blank: Any) -> Any:
    if true == blank:
        return true
    if isinstance(true, dict) and isinstance(blank, dict):
        return {key: _agreed(value, blank[key]) for key, value in true.items() if key in blank}
    if not isinstance(true, list):
        return "" if isinstance(true, str) else None
    if isinstance(blank, list) and len(true) == len(blank) and all(map(_keeps_its_place, true)):
        return list(map(_agreed, true, blank))
    return [each for each in true if each in (blank or ())]


def _keeps_its_place(item: object) -> bool:
    """A record such as a side does. One that only has a name, such as a factor, is whole or left out."""
    return isinstance(item, dict) and ("name" not in item or "key" in item or "character" in item)
