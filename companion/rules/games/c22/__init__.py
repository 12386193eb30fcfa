"""C22, the deck-building role-playing system: https://c22system.com."""

from companion.rules.cards import PACK
from companion.rules.game import Game
from companion.rules.games.c22 import (
    cases,
    characters,
    checks,
    dealing,
    decks,
    encounters,
    health,
    looks,
    odds,
    turns,
    upgrades,
)
from companion.rules.games.c22.draws import LOOK_SYMBOLS, SYMBOLS
from companion.rules.games.c22.settings import HOUSE_RULES
from companion.rules.games.c22.shapes import FIELDS, RESULTS

GAME = Game(
    name="C22",
    blurb="A 22-card deck for each character, which grows as they do.",
    verbs={
        "character": characters.write_character,
        "level_up": characters.level_up,
        "check": checks.check,
        "look": looks.look,
        "upgrade": upgrades.upgrade,
        "start_encounter": encounters.start,
        "end_encounter": encounters.end,
        "initiative": encounters.initiative,
        "turn": turns.turn,
        "pass": encounters.pass_turn,
        "harm": health.harm,
        "heal": health.heal,
        "edit_deck": dealing.edit_deck,
        "add_cards": dealing.add_cards,
        "remove_cards": dealing.remove_cards,
        "return_cards": dealing.return_cards,
        "event": dealing.event,
        "move": dealing.move,
    },
    gm_kinds=frozenset({"start_encounter", "end_encounter", "add_cards", "remove_cards", "return_cards", "event"}),
    gm_fields=frozenset({"tie"}),
    questions={
        "odds": odds.ask_check,
        "turn_odds": odds.ask_turn,
        "encounter": encounters.survey,
        "upgrades": upgrades.options,
        "owed": characters.owed,
    },
    chances=odds.chances,
    opening=(*decks.OPENING, encounters.reset([])),
    house_rules=HOUSE_RULES,
    npc_field="dealer",
    counters={
        "health": "Health",
        "recovery": "Recovery",
        "upgrades": "upgrades owed",
        "skill_points": "skill points",
        "mortal_wounds": "mortal wound",
    },
    facts={
        "ending_cards": [card for card in PACK if not card.is_face],
        "draws": {"check": 1, "initiative": 1, "turn": 2},
        "looks": {
            card: {"power": looks.power_of(card), "cards": looks.CARDS_SEEN[looks.power_of(card)]}
            for card in PACK
            if card.number in LOOK_SYMBOLS
        },
        "symbols": list(SYMBOLS),
        "most_stored": decks.MOST_STORED,
        "balanced_start": decks.BALANCED_START,
        "adventure_start": decks.ADVENTURE_START,
    },
    shapes=FIELDS,
    results=RESULTS,
    score_case=cases.score_case,
    explain_case=cases.explain_case,
    odds_case=cases.odds_case,
)
