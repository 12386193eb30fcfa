"""What a sheet holds, and the effects that change its numbers."""

from typing import TypedDict

from companion.rules.effects import Add, Effect, Json
from companion.rules.games.ormrin.beings import ATTRIBUTES, EFFORT, Person
from companion.rules.outcomes import ActionError
from companion.rules.play.sheets import sheet_of
from companion.rules.state import State

USES_A_DAY = 3
FULL_STAMINA = 5
# Of skills, of perks and of gear. Not a rule of the game: every device is sent every sheet.
MOST_LISTED = 50


class OnCharacters(TypedDict, total=False):
    characters: list[str]


def fresh_day() -> dict[str, int]:
    """The counters that each game day fills again."""
    return dict.fromkeys((*EFFORT.values(), "songs"), USES_A_DAY)


def blank_sheet(person: Person) -> Json:
    """`strain` is above 0 from a loss of Stamina until a rest or the next action that is not easy."""
    return {
        "being": person.kind,
        "canine": person.is_canine,
        "age": person.age,
        "attributes": dict.fromkeys(ATTRIBUTES, 0),
        "skills": {},
        "perks": [],
        "gear": [],
        **dict.fromkeys(("health", "max_health"), person.health),
        **dict.fromkeys(("stamina", "max_stamina"), FULL_STAMINA),
        **fresh_day(),
        **dict.fromkeys(("strain", "armour", "extra_actions", "money"), 0),
        **dict.fromkeys(("level", "experience", "skill_points", "perk_choices", "free_subordinates"), 0),
    }


def sheets_for(state: State, action: OnCharacters) -> dict[str, Json]:
    """The sheets of the characters that the action names, or else everyone's."""
    sheets = {key: sheet_of(state, key) for key in action.get("characters", state.characters)}
    if not sheets:
        raise ActionError("Say which characters this is for.")
    return sheets


def adding(character: str, amounts: dict[str, int]) -> list[Effect]:
    """Add to a sheet's counters and attributes, by name."""
    return [
        Add(("characters", character, *(("attributes", name) if name in ATTRIBUTES else (name,))), amount)
        for name, amount in amounts.items()
        if amount
    ]


def check_length(what: str, length: int) -> None:
    if length > MOST_LISTED:
        raise ActionError(f"A sheet holds at most {MOST_LISTED} {what}: take one off first.")
