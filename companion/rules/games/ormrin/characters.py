"""Writing a sheet by hand, and reading what its numbers mean."""

from typing import Annotated, Literal, TypedDict

from companion.rules.actions import Nothing, OnCharacter
from companion.rules.games.ormrin import perks, text
from companion.rules.games.ormrin.experience import BONUS_POINTS, level_cost
from companion.rules.games.ormrin.life import afflictions, subordinates
from companion.rules.games.ormrin.life import text as life_text
from companion.rules.games.ormrin.life.lifespan import Lifespan, lifespan, owes_ageing_draw
from companion.rules.games.ormrin.sheets import Sheet, allowance_at, new_sheet
from companion.rules.outcomes import Outcome
from companion.rules.play.sheets import cut_to_full, sheet_news, sheet_of, sheets_of, write_sheet
from companion.rules.shapes import Changes, Key
from companion.rules.state import State
from companion.rules.text import count

_MAXIMA: dict[Literal["health", "stamina"], Literal["max_health", "max_stamina"]]
_MAXIMA = {"health": "max_health", "stamina": "max_stamina"}


class WriteCharacter(OnCharacter):
    sheet: Changes[Sheet]


class WhoseSheet(TypedDict):
    character: Key


class SheetReading(TypedDict):
    """`curable` has the conditions that a Genetic modification may end."""

    reminders: Annotated[dict[str, list[str]], "Always empty: Deckhand applies these rules."]
    owed: list[str]
    level_cost: int
    lifespan: Lifespan | None
    retinue: subordinates.Retinue
    curable: list[Key]


class Owed(TypedDict):
    lines: list[str]


def write_character(state: State, action: WriteCharacter) -> Outcome:
    """Copy a sheet from paper or change one. The numbers are taken as they are: a perk written here adds nothing."""
    key, changes = action["character"], action["sheet"].copy()
    old = sheets_of(state, Sheet).get(key)
    sheet = old or new_sheet("", changes.get("being"), changes.get("age"))
    if "being" in changes or "canine" in changes:
        being = changes.get("being", sheet["being"])
        changes["canine"] = being == "higher" and changes.get("canine", sheet["canine"] or being != sheet["being"])
    if "attributes" in changes:
        changes["attributes"] = sheet["attributes"] | changes["attributes"]
    if "perks" in changes:
        changes["perks"] = [perks.as_in_the_book(taken) for taken in changes["perks"]]
    if old is None:
        for now, full in _MAXIMA.items():
            sheet[now] = sheet[full] = changes.get(full, max(changes.get(now, 0), sheet[full]))
        changes = sheet | changes
    effects, most = write_sheet(state, key, changes, Sheet), allowance_at(state)
    warning = text.TOO_MANY_ACTIONS.format(actions=count(most, "easy action"))
    warnings = [warning] if changes.get("extra_actions", 0) > most else []
    for now in _MAXIMA:
        cutting, cut = cut_to_full(state, key, changes, now, now.title())
        effects += cutting
        warnings += cut
    return Outcome(sheet_news(state, key, changes, effects), effects, warnings)


def read_sheet(state: State, question: WhoseSheet) -> SheetReading:
    key, sheet = question["character"], sheet_of(state, question["character"], Sheet)
    return SheetReading(
        reminders={topic: [] for topic in ("healing", "perks", "age", "actions")},
        owed=_to_choose(state, key),
        level_cost=level_cost(state),
        lifespan=lifespan(sheet),
        retinue=subordinates.retinue(state, key),
        curable=afflictions.curable(sheet),
    )


def _to_choose(state: State, key: str) -> list[str]:
    sheet = sheet_of(state, key, Sheet)
    return life_text.owed(sheet, BONUS_POINTS, may_lead=subordinates.may_lead(state, key))


def owed(state: State, question: Nothing) -> Owed:
    """What the players have yet to choose, give up or draw for."""
    lines = []
    for key, sheet in sheets_of(state, Sheet).items():
        if not sheet.get("npc"):
            draws = {
                # Release 0.1.0 had no posts: those who were drawn for then are written under `followers`.
                life_text.TO_RECRUIT: subordinates.draws_owed(sheet) and not sheet.get("followers"),
                life_text.TO_DRAW_FOR_AGE: owes_ageing_draw(sheet),
            }
            lines += [*_to_choose(state, key), *(line.format_map(sheet) for line, due in draws.items() if due)]
    return Owed(lines=lines)
