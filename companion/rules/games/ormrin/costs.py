"""What a check costs a character: effort, songs and Stamina."""

from companion.rules.effects import Effect, Json
from companion.rules.games.ormrin.beings import EFFORT
from companion.rules.games.ormrin.sheets import adding
from companion.rules.games.ormrin.sides import Party
from companion.rules.outcomes import RuleError
from companion.rules.text import count, figure, listed

_SINGING_TAKES = {1: "an easy action", 2: "a full action", 3: "a full action and an easy one"}


def check_means(party: Party) -> None:
    """Raise a RuleError for the first thing that the side cannot pay for."""
    side, name, sheet = party.side, party.name, party.sheet
    if not sheet:
        return
    if party.spends_effort and sheet[EFFORT[side["attribute"]]] <= 0:
        raise RuleError(f"{name} has no {side['attribute']} effort left today: go without, or start a new day.")
    if side.get("songs", 0) > max(0, sheet["songs"]):
        raise RuleError(f"{name} has {count(sheet['songs'], 'song')} left today: sing less, or start a new day.")
    if party.acts and sheet["stamina"] <= 0:
        raise RuleError(f"{name} {_condition(sheet['stamina'])}: take a long rest first.")


def _condition(stamina: int) -> str:
    """What no Stamina, or less, does to someone."""
    return "is unconscious" if stamina < 0 else "has only free actions left"


def tire(character: str, sheet: Json, reasons: list[str], *, strained: bool) -> tuple[list[Effect], list[str]]:
    """Take 1 Stamina for each reason, and leave the character `strained` or not. Return the effects and lines."""
    if not reasons:
        return [], []
    effects = adding(character, {"stamina": -len(reasons), "strain": int(strained) - sheet["strain"]})
    left = sheet["stamina"] - len(reasons)
    working = f"{figure(sheet['stamina'])} − {len(reasons)} = {figure(left)}"
    line = f"{sheet['name']}’s Stamina: {working}, for {listed(reasons)}."
    return effects, [f"{line} {sheet['name']} {_condition(left)}." if left <= 0 else line]


def pay(party: Party) -> tuple[list[Effect], list[str]]:
    """The effort, songs and Stamina that a side's draw costs it. Return the effects and their lines."""
    side, sheet = party.side, party.sheet
    if "character" not in side:
        return [], []
    effects: list[Effect] = []
    lines = []
    if party.spends_effort:
        counter = EFFORT[side["attribute"]]
        effects += adding(side["character"], {counter: -1})
        lines.append(f"{party.name} spends effort on {side['attribute']}: {figure(sheet[counter] - 1)} left today.")
    if songs := side.get("songs", 0):
        effects += adding(side["character"], {"songs": -songs})
        left = count(sheet["songs"] - songs, "song")
        lines.append(f"{party.name} sings for {_SINGING_TAKES[min(songs, 3)]}: {left} left today.")
    reasons = []
    if party.result.luck == "fatal_failure":
        reasons.append("a fatal failure")
    if side.get("tiring"):
        reasons.append("a tiring check")
    strained = bool(reasons)
    # Ruling: resisting is not an action of one's own. A single song takes an easy one.
    if sheet["strain"] > 0 and not side.get("easy", not party.acts or songs == 1):
        reasons.append("going on without a short rest")
    tiring, told = tire(side["character"], sheet, reasons, strained=strained)
    return [*effects, *tiring], [*lines, *told]
