"""Effect Eggs: paid, earned and handed over."""

from typing import Annotated, NotRequired

from companion.rules.actions import OnCharacter
from companion.rules.games.ormrin.life import text
from companion.rules.games.ormrin.sheets import Sheet, Whom, adding
from companion.rules.outcomes import ActionError, Outcome, RuleError, Total
from companion.rules.play.sheets import name_of, sheet_inputs, sheet_of
from companion.rules.shapes import Range, Remark
from companion.rules.state import State
from companion.rules.text import figure


class Earn(OnCharacter):
    amount: Annotated[int, Range(1)]
    reason: Remark


class Pay(Earn):
    to: NotRequired[Annotated[Whom, "The character who gets it, if any does."]]


def earn(state: State, action: Earn) -> Outcome:
    key = action["character"]
    return Outcome(
        text.EARNS.format(name=name_of(state, key), amount=action["amount"], reason=action["reason"]),
        adding(key, {"money": action["amount"]}),
        [Total("money", key, "money")],
        inputs=sheet_inputs(state, [key]),
    )


def pay(state: State, action: Pay) -> Outcome:
    """A payment may lead into debt. Ruling: only the GM lets someone hand over eggs that they do not have."""
    key, amount, to = action["character"], action["amount"], action["to"]["character"] if "to" in action else None
    sheet = sheet_of(state, key, Sheet)
    if to == key:
        raise ActionError(f"{sheet['name']} already has that money: hand it to somebody else.")
    changes = {key: -amount, to: amount} if to else {key: -amount}
    parts = {"name": sheet["name"], "amount": amount, "reason": action["reason"]}
    headline = text.HANDS_OVER.format(to=name_of(state, to), **parts) if to else text.PAYS.format(**parts)
    if to and amount > sheet["money"] and not action.get("overrule"):
        raise RuleError(
            f"{sheet['name']} has {figure(sheet['money'])} EE, so handing over {amount} would leave a debt."
        )
    return Outcome(
        headline,
        [effect for who, change in changes.items() for effect in adding(who, {"money": change})],
        [Total("money", who, "money") for who in changes],
        inputs=sheet_inputs(state, changes),
    )
