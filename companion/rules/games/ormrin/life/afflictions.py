"""What songs leave of a human, and what a Genetic modification cures."""

from companion.rules.effects import Effect, Set
from companion.rules.games.ormrin.life import text
from companion.rules.games.ormrin.sheets import Sheet
from companion.rules.outcomes import ActionError, FromSheet, Line
from companion.rules.play.traits import MOST_TRAITS, is_active

# The conditions that songs bring one after the other, by the ids that they have on a sheet.
SWAYED = {
    "childlike": {"name": "Childlike", "kind": "condition", "note": "A song found no level to take."},
    "obeying": {"name": "Obeying", "kind": "condition", "note": "Does as the singer says."},
}


def _conditions(sheet: Sheet) -> list[str]:
    return [key for key, trait in sheet.get("traits", {}).items() if trait["kind"] == "condition" and is_active(trait)]


def sway(key: str, sheet: Sheet, songs: int) -> tuple[list[Effect], list[str]]:
    """The effects of the songs that found no level to take, and the conditions that they bring."""
    brought = [name for name in SWAYED if name not in _conditions(sheet)][:songs]
    if len({*sheet.get("traits", {}), *brought}) > MOST_TRAITS:
        raise ActionError(f"A sheet holds at most {MOST_TRAITS} pieces of gear and conditions: take one off first.")
    return [Set(("characters", key, "traits", name), SWAYED[name]) for name in brought], brought


def curable(sheet: Sheet) -> list[str]:
    """The conditions that a Genetic modification may end, with those that are marked as ailments first."""
    traits = sheet.get("traits", {})
    return sorted((key for key in _conditions(sheet) if key not in SWAYED), key=lambda x: not traits[x].get("ailment"))


def cure(key: str, sheet: Sheet, chosen: str | None) -> tuple[list[Effect], list[Line]]:
    """End the `chosen` condition, or else the first ailment."""
    traits, choices = sheet.get("traits", {}), curable(sheet)
    if chosen is not None and chosen not in choices:
        raise ActionError(f"{sheet['name']} has no such illness, poison or addiction: choose another, or none.")
    cured = chosen or next((each for each in choices if traits[each].get("ailment")), None)
    if cured is None:
        return [], []
    line = FromSheet(key, text.CURED.format(name=sheet["name"], condition=traits[cured]["name"]))
    return [Set(("characters", key, "traits", cured, "on"), False)], [line]
