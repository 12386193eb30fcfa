"""The Generic Card System, by Oreon Dimitrios of Squashed Quokka Games."""

from companion.rules.cards import PACK
from companion.rules.game import Game, HouseRule
from companion.rules.games.gcs import cases, characters, contests, magic, melees, odds
from companion.rules.games.gcs.shapes import FIELDS, RESULTS
from companion.rules.play.deck_actions import new_deck

GAME = Game(
    name="Generic Card System",
    blurb="One shared deck. Red attacks, black defends, and an Ace beats everything.",
    verbs={
        "character": characters.write_character,
        "contest": contests.contest,
        "melee": melees.melee,
        "rest": magic.rest,
    },
    gm_kinds=frozenset({"rest"}),
    questions={
        "draws": contests.draws,
        "odds": odds.ask_odds,
        "melee": melees.survey,
        "sheet": characters.review_sheet,
    },
    chances=odds.chances,
    opening=new_deck("shared", "Shared deck", PACK),
    house_rules={
        "reshuffle": HouseRule(
            "Reshuffle",
            "when_empty",
            {
                "when_empty": "When the pile is empty",
                "every_contest": "After every contest",
                "after_joker": "After a Joker",
            },
        ),
        "spell_skills": HouseRule(
            "A caster draws for", "sum", {"sum": "All skills used", "lowest": "The lowest", "highest": "The highest"}
        ),
        "skill_budget": HouseRule("Skill points for a new character", 10, span=range(4, 16)),
    },
    counters={"life": "life"},
    facts={
        "abilities": characters.ABILITIES,
        "ability_points": characters.ABILITY_POINTS,
        "skills": characters.COMMON_SKILLS,
        "area_skills": magic.AREA_SKILLS,
        "ability_skills": magic.ABILITY_SKILLS,
    },
    shapes=FIELDS,
    results=RESULTS,
    score_case=cases.score_case,
    explain_case=cases.explain_case,
    odds_case=cases.odds_case,
)
