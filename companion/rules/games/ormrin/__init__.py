"""Cards TTRPG, by Radan Chrobok ("Ormrin")."""

from companion.rules.game import Game
from companion.rules.games.ormrin import (
    cases,
    characters,
    checks,
    creation,
    experience,
    growth,
    initiative,
    odds,
    resting,
)
from companion.rules.games.ormrin.beings import EFFORT
from companion.rules.games.ormrin.facts import FACTS
from companion.rules.games.ormrin.house_rules import HOUSE_RULES
from companion.rules.games.ormrin.shapes import FIELDS, RESULTS

GAME = Game(
    name="Ormrin’s Cards TTRPG",
    blurb="Draw two cards, roll dice or turn a tarot card, add your skill, and beat the other side.",
    verbs={
        "check": checks.check,
        "initiative": initiative.initiative,
        "end_conflict": resting.end_conflict,
        "rest": resting.rest,
        "new_day": resting.new_day,
        "create_character": creation.create,
        "character": characters.write_character,
        "award": experience.award,
        "lose_level": experience.lose_level,
        "train": growth.train,
        "merge_skills": growth.merge_skills,
        "take_perk": growth.take_perk,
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
    house_rules=HOUSE_RULES,
    counters={
        "health": "Health",
        "stamina": "Stamina",
        **{counter: f"{attribute} effort" for attribute, counter in EFFORT.items()},
        "skill_points": "skill points",
        "money": "EE",
    },
    facts=FACTS,
    shapes=FIELDS,
    results=RESULTS,
    score_case=cases.score_case,
    explain_case=cases.explain_case,
    odds_case=cases.odds_case,
)
