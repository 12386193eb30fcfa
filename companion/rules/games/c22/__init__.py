"""C22, the deck-building role-playing system: https://c22system.com."""

from companion.rules.actions import Action, Nothing, OnCharacter
from companion.rules.cards import PACK
from companion.rules.game import Case, Game, Question, Verb
from companion.rules.games.c22 import (
    cases,
    characters,
    checks,
    deck_actions,
    decks,
    health,
    odds,
    scoring,
    set_up,
    sheets,
    sides,
    text,
    upgrades,
)
from companion.rules.games.c22.fight import attacks, encounters, turns
from companion.rules.play.deck_actions import MoveCards
from companion.rules.play.factors import SetUp
from companion.rules.play.traits import write_trait
from companion.rules.prompts import actions as prompts

GAME = Game(
    name="C22",
    blurb="A 22-card deck for each character, which grows as they do.",
    sheet=sheets.Sheet,
    table=sheets.Table,
    verbs={
        "character": Verb(characters.WriteCharacter, characters.write_character, creates=True),
        "trait": Verb(characters.WriteTrait, write_trait),
        "level_up": Verb(OnCharacter, characters.level_up),
        "check": Verb(checks.CheckAction, checks.CheckContest.play, checks.CheckResult),
        "look": Verb(deck_actions.Look, deck_actions.look),
        "upgrade": Verb(upgrades.Upgrade, upgrades.upgrade),
        "start_encounter": Verb(encounters.StartEncounter, encounters.start, gm_only=True),
        "end_encounter": Verb(Action, encounters.end, gm_only=True),
        "initiative": Verb(encounters.Initiative, encounters.initiative, encounters.InitiativeResult),
        "turn": Verb(turns.Turn, turns.turn, turns.TurnResult),
        "pass": Verb(turns.Pass, turns.pass_turn),
        "harm": Verb(health.Harm, health.harm),
        "heal": Verb(health.Heal, health.heal),
        "rest": Verb(Action, characters.rest, gm_only=True),
        "edit_deck": Verb(deck_actions.WithCards, deck_actions.edit_deck),
        "add_cards": Verb(deck_actions.AddCards, deck_actions.add_cards, gm_only=True),
        "remove_cards": Verb(deck_actions.WithCards, deck_actions.remove_cards, gm_only=True),
        "return_cards": Verb(deck_actions.ReturnCards, deck_actions.return_cards, gm_only=True),
        "event": Verb(deck_actions.Event, deck_actions.event, prompts.Prompted, gm_only=True),
        "prompts": Verb(prompts.WritePrompts, prompts.change_prompts, prompts.PromptsRead, gm_only=True),
        "move": Verb(MoveCards, deck_actions.move),
    },
    contests=[checks.CheckContest],
    fight=encounters.EncounterFight,
    trait=sheets.Trait,
    # The rules that we have give these no numbers, so they start with none.
    usual_traits=[
        {"name": "Poisoned", "kind": "condition", "lasts": "rest"},
        {"name": "Stunned", "kind": "condition", "lasts": "rounds", "length": 2},
        {"name": "Prone", "kind": "condition", "lasts": "scene"},
        {"name": "Afraid", "kind": "condition", "lasts": "scene"},
    ],
    gm_fields=frozenset({"tie"}),
    gm_decks=decks.DEALER_DECKS,
    mortal_counters=["mortal_wounds"],
    tells_foes_life=False,
    questions={
        "prompts": Question(prompts.AboutPrompts, prompts.ask_prompts, prompts.PromptsText),
        "setup": Question(set_up.AboutDraw, set_up.ask, SetUp),
        "odds": Question(odds.AboutOdds, odds.ask_check, odds.OddsAnswer),
        "turn_odds": Question(attacks.AboutTurn, odds.ask_turn, odds.TurnOdds),
        "encounter": Question(Nothing, encounters.survey, encounters.Survey),
        "upgrades": Question(upgrades.AboutDeck, upgrades.options, upgrades.Upgrades),
        "owed": Question(Nothing, characters.owed, characters.Owed),
    },
    drawers=sides.drawers,
    own_cards=decks.own_cards,
    wordings=text.WORDINGS,
    chances=odds.chances,
    opening=(*decks.OPENING, encounters.reset([])),
    facts={
        "ending_cards": [card for card in PACK if not card.is_face],
        "draws": {"check": 1, "initiative": 1, "turn": 2},
        "looks": {
            card: {"power": power, "cards": scoring.CARDS_SEEN[power]}
            for card in PACK
            if (power := scoring.POWERS.get(card.number))
        },
        "symbols": list(sheets.SYMBOLS),
        "most_stored": decks.MOST_STORED,
        "balanced_start": decks.BALANCED_START,
        "adventure_start": decks.ADVENTURE_START,
    },
    score_case=Case(cases.ScoreCase, cases.score_case, cases.explain_case),
    odds_case=Case(cases.OddsCase, cases.odds_case),
)
