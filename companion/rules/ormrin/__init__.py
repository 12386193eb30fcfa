"""Cards TTRPG, by Radan Chrobok ("Ormrin")."""

from dataclasses import asdict

from companion.rules.game import Game, HouseRule
from companion.rules.ormrin import (
    beings,
    cases,
    characters,
    checks,
    creation,
    growth,
    initiative,
    odds,
    resting,
    scoring,
    sides,
    skills,
)
from companion.rules.ormrin.draws import DRAWS, METHODS, WIDTHS
from companion.rules.ormrin.perks import PERKS
from companion.rules.ormrin.shapes import FIELDS, RESULTS

_DRAW_FACTS = ("method", "width", "size", "faces", "recipe", "lowest", "highest")

GAME = Game(
    name="Ormrin’s Cards TTRPG",
    blurb="Draw two cards, roll dice or turn a tarot card, add your skill, and beat the other side.",
    verbs={
        "check": checks.check,
        "initiative": initiative.initiative,
        "end_conflict": resting.end_conflict,
        "rest": resting.rest,
        "new_day": resting.new_day,
        "create": creation.create,
        "character": characters.write_character,
        "award": growth.award,
        "lose_level": growth.lose_level,
        "train": growth.train,
        "merge_skills": growth.merge_skills,
        "perk": growth.choose_perk,
    },
    gm_kinds=frozenset({"end_conflict", "new_day", "award", "lose_level"}),
    questions={
        "check": odds.survey,
        "odds": odds.ask_odds,
        "creation": creation.review,
        "sheet": characters.read_sheet,
        "owed": characters.owed,
    },
    chances=odds.chances,
    house_rules={
        "method": HouseRule("Draw with", "cards", {str(method): name for method, name in METHODS.items()}),
        "difficulty": HouseRule("Campaign difficulty", 3, span=range(1, 6)),
        "unskilled": HouseRule(
            "With no skill, the attribute", "effort", {"effort": "Needs effort too", "free": "Is free"}
        ),
    },
    counters={
        "health": "Health",
        "stamina": "Stamina",
        **{counter: f"{attribute} effort" for attribute, counter in beings.EFFORT.items()},
        "songs": "songs",
        "skill_points": "skill points",
        "money": "EE",
    },
    facts={
        "draws": {
            method: {width: {fact: getattr(DRAWS[method, width], fact) for fact in _DRAW_FACTS} for width in WIDTHS}
            for method in METHODS
        },
        "beings": {kind: asdict(being) for kind, being in beings.BEINGS.items()},
        "attributes": [
            {"name": name, "effort": beings.EFFORT[name], **more} for name, more in beings.ATTRIBUTES.items()
        ],
        "perks": [{"name": name, "effect": perk.effect, "attribute": perk.attribute} for name, perk in PERKS.items()],
        "tiers": [{"name": tier, "worth": worth} for tier, worth in skills.WORTH.items()],
        "broad_start": skills.BROAD_START,
        "singing": beings.SINGING,
        "uses_a_day": beings.USES_A_DAY,
        "usual_age": beings.USUAL_AGE,
        "usual_mark": creation.USUAL_MARK,
        "usual_target": scoring.USUAL_TARGET,
        "most_situation": sides.MOST_SITUATION,
        "most_defence": sides.MOST_DEFENCE,
        "most_for_session": growth.MOST_FOR_SESSION,
        "bonus_points": growth.BONUS_POINTS,
        "weapons": "unarmed 0, a stick 1, a pistol 1 or 2, a plasma cutter 4.",
        "turn": "A turn is 3 seconds: three easy actions, of which a full action costs two. Speech is free.",
    },
    shapes=FIELDS,
    results=RESULTS,
    score_case=cases.score_case,
    explain_case=cases.explain_case,
    odds_case=cases.odds_case,
)
