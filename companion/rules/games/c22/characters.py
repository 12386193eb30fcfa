"""Sheets, levels, and what is owed from one game session to the next."""

from typing import NotRequired, TypedDict

from companion.rules.cards import Card, suit_colour
from companion.rules.effects import Add, Effect, Json, Set
from companion.rules.games.c22 import decks, loans
from companion.rules.games.c22.sides import named
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.deck_actions import new_deck
from companion.rules.play.sheets import sheet_news, sheet_of, write_sheet
from companion.rules.play.table_actions import OnCharacter
from companion.rules.state import State
from companion.rules.text import count, labels

SKILL_POINTS_A_LEVEL = 4
_BLANK: Json = {
    "dealer": False,
    "level": 1,
    "upgrades": 0,
    "skill_points": 0,
    "recovery": 0,
    **{name: [] for name in ("potentials", "skills", "resistances", "items", "maneuvers")},
}


class Writing(TypedDict):
    """`cards` are those of a new character's deck."""

    character: str
    sheet: Json
    cards: NotRequired[list[Card]]


def write_character(state: State, action: Writing) -> Outcome:
    """Make a character, with a deck unless it is the Dealer's, or change the fields given."""
    key, changes = action["character"], dict(action["sheet"])
    old = state.characters.get(key, {})
    if "skills" in changes or "potentials" in changes:
        changes["skills"] = _coloured(old | changes)
    if "max_health" in changes and _health_follows(old, changes["max_health"]):
        changes.setdefault("health", changes["max_health"])
    if not old:
        changes = {name: value for name, value in changes.items() if value is not None}
    effects = write_sheet(state, key, changes, _BLANK)
    sheet = old | changes
    name = sheet["name"]
    headline = sheet_news(state, key, changes, effects)
    if not old and sheet.get("dealer"):
        headline += ", as one of the Dealer’s"
    if sheet.get("dealer") or decks.decks_of(state, key):
        if "cards" in action:
            raise ActionError(f"{name} already has a deck to draw from: change its cards with edit_deck.")
        return Outcome(headline, effects + _renamed_deck(state, key, old.get("name"), name))
    if key in state.decks:
        raise ActionError(f'"{key}" is the id of {state.deck_name(key)}: give the character another.')
    cards = action.get("cards", decks.BALANCED_START)
    instructions = [f"From a pack of your own, pull {decks.pull_list(cards)}: {count(len(cards), 'card')}."]
    instructions += ["If the two Jokers look alike, mark one of them as the Red Joker.", "Shuffle."]
    lacking = [f"The deck has no {joker.label}, though it should." for joker in decks.JOKERS if joker not in cards]
    return Outcome(headline, effects + new_deck(key, _deck_name(name), cards, key), lacking, instructions)


def _health_follows(sheet: Json, max_health: int | None) -> bool:
    """Whether Health becomes the new full Health: it does unless wounds keep it lower."""
    health = sheet.get("health")
    return max_health is None or health is None or health == sheet.get("max_health") or health > max_health


def _deck_name(name: str) -> str:
    return f"{name}’s deck"


def _renamed_deck(state: State, key: str, was: str | None, name: str) -> list[Effect]:
    follows_name = was is not None and key in state.decks and state.deck_name(key) == _deck_name(was)
    return [Set(("decks", key, "name"), _deck_name(name))] if follows_name and name != was else []


def _coloured(sheet: Json) -> list[Json]:
    """The sheet's skills, each with the colour of its Potential where it names one that has a suit."""
    skills = []
    for skill in sheet.get("skills", ()):
        potential = named(sheet.get("potentials", ()), skill.get("potential")) or {}
        colour = suit_colour(potential.get("suit")) or skill.get("color")
        if colour is None:
            raise ActionError(f"{skill['name']} needs a colour, or a Potential that has a suit.")
        skills.append(skill | {"color": colour})
    return skills


def level_up(state: State, action: OnCharacter) -> Outcome:
    sheet = sheet_of(state, action["character"])
    gains = {"level": 1, "skill_points": SKILL_POINTS_A_LEVEL}
    instructions = [f"Spend {SKILL_POINTS_A_LEVEL} skill points."]
    if not sheet.get("dealer"):
        gains["upgrades"] = 1
        instructions.append("Make a Card Upgrade now, or leave it owed.")
    return Outcome(
        f"{sheet['name']} reaches level {sheet.get('level', 0) + 1}",
        [Add(("characters", action["character"], counter), amount) for counter, amount in gains.items()],
        instructions=instructions,
    )


def owed(state: State, question: Json) -> Json:
    """What is easily forgotten between game sessions, a line each."""
    lines = []
    for sheet in state.characters.values():
        if sheet.get("upgrades", 0) > 0:
            lines.append(f"{sheet['name']} is owed {count(sheet['upgrades'], 'Card Upgrade')}.")
        if sheet.get("skill_points", 0) > 0:
            lines.append(f"{sheet['name']} has {count(sheet['skill_points'], 'skill point')} to spend.")
    for key, deck in state.decks.items():
        if removed := deck.cards("removed"):
            lines.append(f"Removed from {state.deck_name(key)} for now: {labels(removed)}.")
        if lent := loans.lent_to(state, key):
            lines.append(f"In {state.deck_name(key)} until used: {labels(lent)}.")
    return {"lines": lines}
