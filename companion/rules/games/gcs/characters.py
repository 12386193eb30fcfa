"""Making and growing characters. The starting limits warn and never block."""

from typing import NotRequired, TypedDict

from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.games.gcs import settling
from companion.rules.games.gcs.sides import Side
from companion.rules.outcomes import Hand, Outcome, RuleError
from companion.rules.play.sheets import sheet_news, write_sheet
from companion.rules.state import State
from companion.rules.text import count, listed

ABILITIES = ("Power", "Nimbleness", "Charm", "Smarts")
ABILITY_POINTS = 8
RANKS = range(1, 4)
COMMON_SKILLS = (
    *("Unarmed Combat", "Armed Combat", "Missile Combat", "Ride", "Pick Locks"),
    *("Stealth", "Invent", "Read", "Cook", "Swim"),
)


class Drafting(TypedDict):
    sheet: Json
    life_cards: NotRequired[list[Card]]


class Writing(Drafting):
    character: str
    deck: NotRequired[str]
    overrule: NotRequired[bool]


def review_sheet(state: State, question: Drafting) -> Json:
    """What a sheet in the making has spent, how many cards its life-point draw takes and lacks, and any warnings."""
    sheet, cards = question["sheet"], question.get("life_cards", [])
    abilities, skills = sheet.get("abilities", {}), sheet.get("skills", {})
    budget = state.table["house_rules"]["skill_budget"]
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


def write_character(state: State, action: Writing) -> Outcome:
    key, changes = action["character"], dict(action["sheet"])
    old = state.characters.get(key)
    drawn: Side = {"cards": action.get("life_cards", [])}
    if "deck" in action:
        drawn["deck"] = action["deck"]
    review = review_sheet(state, {"sheet": {**(old or {}), **changes}, "life_cards": drawn["cards"]})
    explanation = [] if old or changes.get("npc") else list(review["warnings"])
    if drawn["cards"]:
        if review["life_cards_left"] and not action.get("overrule"):
            raise RuleError(f"Life points take {count(review['life_draws'], 'card')}; a Joker is drawn again.")
        changes |= {"life": review["life"], "max_life": review["life"]}
        numbers = " + ".join(str(card.number) for card in drawn["cards"] if not card.is_joker)
        explanation.insert(0, f"Life points: {numbers} = {review['life']}.")
    blank: Json = {"abilities": {}, "skills": {}}
    if (life := changes.get("life", changes.get("max_life"))) is not None:
        blank |= {"life": life, "max_life": life}
    writing = write_sheet(state, key, changes, blank)
    laying, ran_out = settling.lay(state, [drawn])
    clearing, instructions = settling.clear(state, [drawn])
    name = changes.get("name") or state.characters[key]["name"]
    if old is None:
        headline = f"{name} joins the table" + (f" with {count(life, 'life point')}" if life is not None else "")
    else:
        headline = _growth(name, old, changes) or sheet_news(state, key, changes, writing)
    return Outcome(
        headline,
        [*writing, *laying, *clearing],
        [*explanation, *ran_out],
        instructions,
        [Hand(name, drawn["cards"], character=key)] if drawn["cards"] else [],
    )


def _growth(name: str, old: Json, changes: Json) -> str | None:
    raised = [
        f"{what} to {rank}"
        for group in ("abilities", "skills")
        for what, rank in changes.get(group, {}).items()
        if rank > old.get(group, {}).get(what, 0)
    ]
    return f"{name} raises {listed(raised)}" if raised else None
