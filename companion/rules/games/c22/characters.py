"""Making and changing characters: sheets, levels, rests, and what is owed from one game session to the next."""

from typing import Annotated, NotRequired, TypedDict

from companion.rules.actions import Action, Nothing, OnCharacter
from companion.rules.cards import suit_colour
from companion.rules.effects import Add, Set
from companion.rules.games.c22 import decks, text
from companion.rules.games.c22.sheets import Sheet, Skill, Trait, named
from companion.rules.outcomes import ActionError, Outcome, Total
from companion.rules.play.deck_actions import new_deck
from companion.rules.play.sheets import sheet_news, sheet_of, sheets_of, write_sheet
from companion.rules.play.traits import OnTrait, wear_off
from companion.rules.shapes import MOST_IN_DECK, Changes, Length
from companion.rules.state import State
from companion.rules.text import count, labels

SKILL_POINTS_A_LEVEL = 4
_DECK_NAME = "{}’s deck"


class WriteTrait(OnTrait):
    changes: Changes[Trait]


class WriteCharacter(OnCharacter):
    sheet: Changes[Sheet]
    cards: NotRequired[Annotated[decks.SomeCards, Length(MOST_IN_DECK), "A new deck's. By default the balanced start."]]


class Owed(TypedDict):
    lines: list[str]


def write_character(state: State, action: WriteCharacter) -> Outcome:
    """Make a character, with a deck unless it is the Dealer's, or change the fields given."""
    key, changes = action["character"], action["sheet"].copy()
    old = sheets_of(state, Sheet).get(key)
    sheet = old | changes if old else changes
    if "skills" in changes or "potentials" in changes:
        skills = [_after_renaming(skill, old or sheet, sheet) for skill in sheet.get("skills", ())]
        changes["skills"] = [_coloured(skill, sheet) for skill in skills]
    if "max_health" in changes and (old is None or _health_follows(old, changes["max_health"])):
        changes.setdefault("health", changes["max_health"])
    effects = write_sheet(state, key, changes, Sheet)
    name, headline = sheet["name"], sheet_news(state, key, changes, effects)
    if not old and sheet.get("dealer"):
        headline = f"{name} joins the table, as one of the Dealer’s"
    if sheet.get("dealer") or key in decks.own_decks(state):
        if "cards" in action:
            raise ActionError(f"{name} already has a deck to draw from: edit that deck to change its cards.")
        deck_follows_name = old and key in state.decks and state.deck_name(key) == _DECK_NAME.format(old["name"])
        if old and deck_follows_name and old["name"] != name:
            effects.append(Set(("decks", key, "name"), _DECK_NAME.format(name)))
        return Outcome(headline, effects)
    if key in state.decks:
        raise ActionError(f'"{key}" is the id of {state.deck_name(key)}: give the character another.')
    cards = action.get("cards", decks.BALANCED_START)
    instructions = [f"From a pack of your own, pull {text.pull_list(cards)}: {count(len(cards), 'card')}."]
    instructions += ["If the two Jokers look alike, mark one of them as the Red Joker.", "Shuffle."]
    lacking = [f"The deck has no {joker.label}, though it should." for joker in decks.JOKERS if joker not in cards]
    return Outcome(headline, effects + new_deck(key, _DECK_NAME.format(name), cards, key), lacking, instructions)


def _health_follows(sheet: Sheet, max_health: int | None) -> bool:
    """Whether Health becomes the new full Health: it does unless wounds keep it lower."""
    health = sheet.get("health")
    return max_health is None or health is None or health == sheet.get("max_health") or health > max_health


def _after_renaming(skill: Skill, old: Sheet, sheet: Sheet) -> Skill:
    """A skill stays with a Potential that has a new name in the same place."""
    before, after = old.get("potentials", []), sheet.get("potentials", [])
    for was, now in zip(before, after, strict=False):
        is_renamed = not named(after, was["name"]) and not named(before, now["name"])
        if is_renamed and named([was], skill.get("potential")):
            return {**skill, "potential": now["name"]}
    return skill


def _coloured(skill: Skill, sheet: Sheet) -> Skill:
    """The skill with the colour of its Potential, where it names one that has a suit."""
    potential = named(sheet.get("potentials", ()), skill.get("potential"))
    colour = suit_colour(potential.get("suit") if potential else None) or skill.get("color")
    if colour is None:
        raise ActionError(f"{skill['name']} needs a colour, or a Potential that has a suit.")
    return {**skill, "color": colour}


def level_up(state: State, action: OnCharacter) -> Outcome:
    key, sheet = action["character"], sheet_of(state, action["character"], Sheet)
    gains = {"level": 1, "skill_points": SKILL_POINTS_A_LEVEL}
    instructions = [f"Spend {SKILL_POINTS_A_LEVEL} skill points."]
    if not sheet["dealer"]:
        gains["upgrades"] = 1
        instructions.append(text.UPGRADE_NOW)
    headline = f"{sheet['name']} gains a level"
    effects = [Add(("characters", key, name), gain) for name, gain in gains.items()]
    return Outcome(headline, effects, instructions=instructions, headline_total=Total("level", key, "level"))


def rest(state: State, action: Action) -> Outcome:
    """It heals nobody: what a rest restores is for the players' book to say."""
    return Outcome("Everyone rests", *wear_off(state, ["rest"]))


def owed(state: State, question: Nothing) -> Owed:
    """What is easily forgotten between game sessions, a line each."""
    lines = []
    for sheet in sheets_of(state, Sheet).values():
        if sheet["upgrades"] > 0:
            lines.append(f"{sheet['name']} is owed {count(sheet['upgrades'], 'Card Upgrade')}.")
        if sheet["skill_points"] > 0:
            lines.append(f"{sheet['name']} has {count(sheet['skill_points'], 'skill point')} to spend.")
    for key, deck in state.decks.items():
        if removed := deck.cards("removed"):
            lines.append(f"Removed from {state.deck_name(key)} for now: {labels(removed)}.")
        if lent := decks.lent_to(state, key):
            lines.append(f"In {state.deck_name(key)} until used: {labels(lent)}.")
    return {"lines": lines}
