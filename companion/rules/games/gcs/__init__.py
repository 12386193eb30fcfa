"""The Generic Card System, by Oreon Dimitrios of Squashed Quokka Games."""

from companion.rules.actions import OnCharacter
from companion.rules.cards import PACK
from companion.rules.game import Case, Game, Question, Verb
from companion.rules.games.gcs import cases, characters, contests, fights, magic, odds, sheets, sides, text
from companion.rules.games.gcs.several import dividing, melees, portions, sharing, skirmishes
from companion.rules.play.deck_actions import new_deck
from companion.rules.play.factors import SetUp
from companion.rules.play.traits import write_trait

GAME = Game(
    name="Generic Card System",
    blurb="One shared deck. Red attacks, black defends, and an Ace beats everything.",
    sheet=sheets.Sheet,
    table=sheets.Table,
    verbs={
        "character": Verb(characters.WriteCharacter, characters.write_character, creates=True),
        "trait": Verb(characters.WriteTrait, write_trait),
        "contest": Verb(contests.ContestAction, contests.GcsContest.play, contests.ContestResult),
        "skirmish": Verb(skirmishes.SkirmishAction, skirmishes.Skirmish.play, skirmishes.SkirmishResult),
        "melee": Verb(melees.Melee, melees.melee, melees.MeleeResult),
        "rest": Verb(OnCharacter, magic.rest, gm_only=True),
    },
    contests=[contests.GcsContest, skirmishes.Skirmish],
    fight=fights.GcsFight,
    trait=sheets.Trait,
    usual_traits=[
        {"name": "Sword", "skills": ["Armed Combat"], "red": 2},
        {"name": "Good armour", "in_combat": True, "black": 5},
        {"name": "Poisoned", "kind": "condition", "lasts": "rest", "extra_cards": -1},
        {"name": "Stunned", "kind": "condition", "lasts": "rounds", "length": 2, "extra_cards": -2},
    ],
    questions={
        "setup": Question(contests.AboutContest, contests.GcsContest.set_up, SetUp),
        "draws": Question(contests.AboutContest, contests.draws, contests.Draws),
        "odds": Question(odds.AboutOdds, odds.ask_odds, odds.OddsAnswer),
        "sharing": Question(contests.AboutContest, sharing.sharing, sharing.Sharing, heeds_veil=True),
        "skirmish": Question(skirmishes.AboutSkirmish, skirmishes.Skirmish.set_up, SetUp),
        "division": Question(skirmishes.AboutSkirmish, dividing.division, dividing.Division, heeds_veil=True),
        "melee": Question(melees.Bands, melees.survey, melees.Survey),
        "sheet": Question(characters.Draft, characters.review_sheet, characters.SheetReview),
    },
    drawers=sides.drawers,
    wordings={"wound": text.wound},
    chances=odds.chances,
    opening=new_deck("shared", "Shared deck", PACK),
    facts={
        "abilities": sheets.ABILITIES,
        "ability_points": characters.ABILITY_POINTS,
        "skills": characters.COMMON_SKILLS,
        "suited": characters.SUITED,
        "peaceful_skills": [*characters.PEACEFUL_ABILITIES, *characters.PEACEFUL_SKILLS],
        "magic": magic.MAGIC,
        "most_in_camp": portions.MOST_IN_CAMP,
        "area_skills": magic.AREA_SKILLS,
        "ability_skills": magic.ABILITY_SKILLS,
    },
    score_case=Case(cases.ScoreCase, cases.score_case, cases.explain_case),
    odds_case=Case(cases.OddsCase, cases.odds_case),
)
