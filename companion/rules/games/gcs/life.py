"""Life points: wounds, healing, and how much a fighter is known or likely to have."""

from collections import Counter
from collections.abc import Iterable, Mapping

from companion.rules.effects import Add, Effect
from companion.rules.games.gcs.fights import GcsFight
from companion.rules.games.gcs.sheets import Sheet
from companion.rules.outcomes import Total
from companion.rules.play.changes import Lead, lead_of
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State

# What a suggestion takes somebody to have whose life it does not know: the worth of two average cards.
USUAL_LIFE = {"unhurt": 14, "hurt": 7, "down": 0}


def known_life(sheet: Sheet | None) -> int | None:
    """The damage that fells someone, where the sheet tells it."""
    return max(0, sheet["life"]) if sheet and "life" in sheet else None


def likely_life(sheet: Sheet | None) -> int:
    known = known_life(sheet)
    return USUAL_LIFE[sheet.get("veiled", "unhurt") if sheet else "unhurt"] if known is None else known


def wound(state: State, blows: Iterable[tuple[str | None, int]]) -> tuple[list[Effect], list[Total]]:
    """Take each blow's damage off the character's life points, where it has any."""
    taken: Counter[str] = Counter()
    for character, damage in blows:
        if damage and character and "life" in sheet_of(state, character, Sheet):
            taken[character] += damage
    effects: list[Effect] = [Add(("characters", character, "life"), -damage) for character, damage in taken.items()]
    return effects, [Total("wound", character, "life") for character in taken]


def heal(state: State, portions: Mapping[str, int]) -> tuple[list[Effect], list[Total]]:
    """Give each character who has life points their portion, up to their full life."""
    sheets = {character: sheet_of(state, character, Sheet) for character, points in portions.items() if points}
    healed = [character for character, sheet in sheets.items() if "life" in sheet]
    effects: list[Effect] = [
        Add(("characters", character, "life"), portions[character], at_most=sheets[character].get("max_life"))
        for character in healed
    ]
    return effects, [Total("wound", character, "life") for character in healed]


def foreseen(state: State, effects: Iterable[Effect]) -> Lead | None:
    """What these wounds or this healing would change."""
    return lead_of(state, state.after(effects), "life", "life", GcsFight(state).out)
