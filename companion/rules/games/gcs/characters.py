"""Making and growing characters. The starting limits warn and never block."""

from typing import NotRequired, TypedDict

from companion.rules.actions import OnCharacter
from companion.rules.cards import Card
from companion.rules.games.gcs import decks
from companion.rules.games.gcs.contests import GcsContest
from companion.rules.games.gcs.sheets import Sheet, Trait, house_rules
from companion.rules.outcomes import Hand, Outcome, RuleError
from companion.rules.play.sheets import cut_to_full, sheet_news, sheets_of, write_sheet
from companion.rules.play.traits import OnTrait
from companion.rules.shapes import Changes, Key
from companion.rules.state import State
from companion.rules.text import count, listed

ABILITY_POINTS = 8
RANKS = range(1, 4)
# Choosing one of these makes a contest no combat, until the switch says otherwise.
PEACEFUL_ABILITIES = ("Charm", "Smarts")
PEACEFUL_SKILLS = ("Pick Locks", "Stealth", "Invent", "Read", "Cook", "Swim")
COMMON_SKILLS = ("Unarmed Combat", "Armed Combat", "Missile Combat", "Ride", *PEACEFUL_SKILLS)
# A new draw starts from a character's best of these.
SUITED = {
    "fighting": {"abilities": ["Power", "Nimbleness"], "skills": ["Armed Combat", "Unarmed Combat"]},
    "shooting": {"abilities": ["Nimbleness"], "skills": ["Missile Combat"]},
    "dodging": {"abilities": ["Nimbleness"], "skills": []},
    "casting": {"abilities": ["Smarts"], "skills": []},
    "checking": {"abilities": ["Power"], "skills": []},
}


class Draft(TypedDict):
    sheet: Changes[Sheet]
    life_cards: NotRequired[list[Card]]


class WriteTrait(OnTrait):
    changes: Changes[Trait]


class WriteCharacter(Draft, OnCharacter, total=False):
    deck: Key


class SheetReview(TypedDict):
    ability_points_left: int
    skill_points_left: int
    life_draws: int
    life_cards_left: int
    life: int
    warnings: list[str]


def review_sheet(state: State, question: Draft) -> SheetReview:
    """What a sheet in the making has spent, how many cards its life-point draw takes and lacks, and any warnings."""
    sheet, cards = question["sheet"], question.get("life_cards", [])
    abilities, skills = sheet.get("abilities", {}), sheet.get("skills", {})
    budget = house_rules(state)["skill_budget"]
    warnings = [
        f"{name} starts from {RANKS[0]} to {RANKS[-1]}, not at {rank}."
        for name, rank in (*abilities.items(), *skills.items())
        if rank not in RANKS
    ]
    if abilities and sum(abilities.values()) != ABILITY_POINTS:
        warnings.append(f"Abilities start with {ABILITY_POINTS} points in all; these have {sum(abilities.values())}.")
    if sum(skills.values()) > budget:
        warnings.append(f"Skills start with at most {budget} points at this table; these have {sum(skills.values())}.")
    life_draws = max(abilities.get("Power", 0), abilities.get("Nimbleness", 0))
    return {
        "ability_points_left": ABILITY_POINTS - sum(abilities.values()),
        "skill_points_left": budget - sum(skills.values()),
        "life_draws": life_draws,
        "life_cards_left": life_draws - sum(not card.is_joker for card in cards),
        "life": sum(card.number for card in cards),
        "warnings": warnings,
    }


def write_character(state: State, action: WriteCharacter) -> Outcome:
    key, changes, cards = action["character"], action["sheet"].copy(), action.get("life_cards", [])
    old = sheets_of(state, Sheet).get(key)
    review = review_sheet(state, {"sheet": old | changes if old else changes, "life_cards": cards})
    explanation = [] if old or changes.get("npc") else list(review["warnings"])
    if cards:
        if review["life_cards_left"] and not action.get("overrule"):
            raise RuleError(f"Life points take {count(review['life_draws'], 'card')}; a Joker is drawn again.")
        changes["life"] = changes["max_life"] = review["life"]
        numbers = " + ".join(str(card.number) for card in cards if not card.is_joker)
        explanation.insert(0, f"Life points: {numbers} = {review['life']}.")
    life = changes.get("life", changes.get("max_life"))
    if old is None and life is not None:
        changes["life"], changes["max_life"] = life, changes.get("max_life", life)
    writing = write_sheet(state, key, changes, Sheet)
    cutting, cut = cut_to_full(state, key, changes, "life", "life")
    laid = {decks.deck_for(state, None, action.get("deck")): cards} if cards else {}
    laying, ran_out = GcsContest.lay(state, laid)
    clearing, instructions = decks.clear(state, laid)
    name = (old | changes if old else changes)["name"]
    if old is None:
        headline = f"{name} joins the table" + (f" with {count(life, 'life point')}" if life is not None else "")
    elif raised := _raised(old, changes):
        headline = f"{name} raises {listed(raised)}"
    else:
        headline = sheet_news(state, key, changes, writing)
    hands = [Hand(name, cards, character=key)] if cards else []
    effects = [*writing, *cutting, *laying, *clearing]
    return Outcome(headline, effects, [*explanation, *cut, *ran_out], instructions, hands)


def _raised(old: Sheet, changes: Sheet) -> list[str]:
    abilities = [each for each in changes.get("abilities", {}).items() if each[1] > old["abilities"].get(each[0], 0)]
    skills = [each for each in changes.get("skills", {}).items() if each[1] > old["skills"].get(each[0], 0)]
    return [f"{name} to {rank}" for name, rank in (*abilities, *skills)]
