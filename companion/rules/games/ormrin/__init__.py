"""Cards TTRPG, by Radan Chrobok ("Ormrin")."""

from dataclasses import asdict

from companion.rules.actions import Nothing
from companion.rules.game import Case, Game, Question, Verb
from companion.rules.games.ormrin import cases, characters, creation, experience, growth, resting, sheets, text
from companion.rules.games.ormrin.draws import DRAWS, METHODS, WIDTHS
from companion.rules.games.ormrin.life import ageing, calendar, money, permissions, subordinates, treatments
from companion.rules.games.ormrin.life import text as life_text
from companion.rules.games.ormrin.life.counts import count_facts
from companion.rules.games.ormrin.perks import GENETIC, PERKS
from companion.rules.games.ormrin.play import fights, gear, odds, sides
from companion.rules.games.ormrin.play.checks import AboutCheck, Check, CheckAction, CheckResult
from companion.rules.games.ormrin.play.initiative import Initiative, InitiativeAction, InitiativeResult
from companion.rules.games.ormrin.play.scoring import USUAL_TARGET
from companion.rules.play import traits
from companion.rules.play.factors import SetUp
from companion.rules.play.fight_actions import EndTurn

_DRAW_FACTS = ("size", "faces", "recipe", "lowest", "highest")
# The suit that stands for each attribute, and the book's other names for it.
_ATTRIBUTE_FACTS = {
    "Motivation": {"suit": "C", "also": "Intelligence"},
    "Dexterity": {"suit": "S", "also": "Speed, Wisdom"},
    "Socialization": {"suit": "H", "also": ""},
    "Strength": {"suit": "D", "also": "Toughness, Health, Possessiveness"},
}

GAME = Game(
    name="Ormrin’s Cards TTRPG",
    blurb="Draw two cards, roll dice or turn a tarot card, add your skill, and beat the other side.",
    sheet=sheets.Sheet,
    table=sheets.Table,
    verbs={
        "check": Verb(CheckAction, Check.play, CheckResult),
        "initiative": Verb(InitiativeAction, Initiative.play, InitiativeResult),
        "easy_action": Verb(EndTurn, fights.easy_action),
        "end_conflict": Verb(resting.OnCharacters, fights.end_conflict, gm_only=True),
        "rest": Verb(resting.Rest, resting.rest),
        "new_day": Verb(resting.NewDay, resting.new_day, gm_only=True),
        "create_character": Verb(creation.CreateCharacter, creation.create, creates=True),
        "character": Verb(characters.WriteCharacter, characters.write_character, creates=True),
        "trait": Verb(gear.WriteTrait, gear.also_for_listed(gear.write_trait)),
        "switch": Verb(traits.SwitchTrait, gear.also_for_listed(traits.switch_trait)),
        "drop_trait": Verb(traits.OnTrait, gear.also_for_listed(traits.drop_trait)),
        "award": Verb(experience.Award, experience.award, gm_only=True, builds_on=True),
        "lose_level": Verb(experience.LoseLevel, experience.lose_level, gm_only=True),
        "train": Verb(growth.Train, growth.train),
        "merge_skills": Verb(growth.MergeSkills, growth.merge_skills),
        "take_perk": Verb(growth.TakePerk, growth.take_perk),
        "treatment": Verb(treatments.TreatmentAction, treatments.Treatment.play, treatments.TreatmentResult),
        "pass_time": Verb(calendar.PassTime, calendar.pass_time, gm_only=True, builds_on=True),
        "pay": Verb(money.Pay, money.pay),
        "earn": Verb(money.Earn, money.earn),
        "recruit": Verb(subordinates.Recruit, subordinates.recruit),
        "enlist": Verb(subordinates.Enlist, subordinates.enlist),
        "trade_post": Verb(subordinates.TradePost, subordinates.trade_post),
        "draw_for_age": Verb(ageing.DrawForAge, ageing.draw_for_age),
    },
    contests=[Check, Initiative, treatments.Treatment],
    gm_fields=frozenset({"again"}),
    aftermath=lambda state, effects: [*treatments.attempts_back(state, effects), *subordinates.copied(state, effects)],
    may_reach=permissions.may_reach,
    fight=fights.ConflictFight,
    trait=sheets.Trait,
    usual_traits=gear.USUAL_TRAITS,
    questions={
        "check": Question(AboutCheck, odds.sums, odds.Sums),
        "setup": Question(AboutCheck, Check.set_up, SetUp),
        "turns": Question(Nothing, fights.turns, fights.Turns),
        "efficiency": Question(gear.EfficiencyDraw, gear.efficiency, gear.Efficiency),
        "odds": Question(odds.AboutOdds, odds.ask_odds, odds.OddsAnswer),
        "creation": Question(creation.Draft, creation.review, creation.Review),
        "sheet": Question(characters.WhoseSheet, characters.read_sheet, characters.SheetReading),
        "treatment": Question(treatments.AboutTreatment, treatments.prospect, treatments.Prospect),
        "owed": Question(Nothing, characters.owed, characters.Owed),
    },
    drawers=sides.drawers,
    wordings=text.WORDINGS | life_text.WORDINGS,
    chances=lambda state, action: (treatments if action["kind"] == "treatment" else odds).chances(state, action),
    facts={
        "draws": {
            method: {width: {fact: getattr(DRAWS[method, width], fact) for fact in _DRAW_FACTS} for width in WIDTHS}
            for method in METHODS
        },
        "count_draws": {method: count_facts(method) for method in METHODS},
        "days": {"week": sheets.WEEK, "month": sheets.MONTH, "year": sheets.YEAR},
        "means_gear": treatments.MOST_GEAR,
        "genetic": GENETIC,
        "beings": {kind: asdict(being) for kind, being in sheets.BEINGS.items()},
        "attributes": [{"name": x, "effort": effort, **_ATTRIBUTE_FACTS[x]} for x, effort in sheets.EFFORT.items()],
        "perks": [{"name": name, "effect": perk.effect, "attribute": perk.attribute} for name, perk in PERKS.items()],
        "tiers": [{"name": tier, "worth": worth} for tier, worth in sheets.WORTH.items()],
        "broad_start": sheets.BROAD_START,
        "singing": sheets.SINGING,
        "uses_a_day": sheets.USES_A_DAY,
        "usual_age": sheets.USUAL_AGE,
        "usual_mark": creation.USUAL_MARK,
        "usual_target": USUAL_TARGET,
        "most_situation": sides.MOST_SITUATION,
        "most_defence": sides.MOST_DEFENCE,
        "most_for_session": experience.MOST_FOR_SESSION,
        "bonus_points": experience.BONUS_POINTS,
        "weapons": "unarmed 0, a stick 1, a pistol 1 or 2, a plasma cutter 4.",
        "turn": "A turn is 3 seconds: three easy actions, of which a full action costs two. Speech is free.",
    },
    score_case=Case(cases.ScoreCase, cases.score_case, cases.explain_case),
    odds_case=Case(cases.OddsCase, cases.odds_case),
)
