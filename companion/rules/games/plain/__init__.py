"""A table for any other card game: it keeps decks and notes, and scores nothing."""

from companion.rules.cards import PACK, TAROT_PACK
from companion.rules.game import Game, Verb
from companion.rules.games.plain import playing
from companion.rules.play.deck_actions import new_deck
from companion.rules.play.traits import write_trait

_SUITED = [card for card in PACK if not card.is_joker]
_PACKS = {
    "Pack with Jokers": PACK,
    "Pack without Jokers": _SUITED,
    "Two packs": PACK * 2,
    "Sevens and up": [card for card in _SUITED if card.is_ace or card.number >= 7],
    "Tarot": TAROT_PACK,
    "Major arcana": [card for card in TAROT_PACK if card.is_major],
    "Minor arcana": [card for card in TAROT_PACK if not card.is_major],
}

GAME = Game(
    name="Any other card game",
    blurb="Any decks, playing cards or tarot. Deckhand keeps the piles and the log, and you keep the score.",
    verbs={
        "draw": Verb(playing.Draw, playing.draw),
        "trait": Verb(playing.WriteTrait, write_trait),
        "character": Verb(playing.WriteCharacter, playing.write_character, creates=True),
    },
    sheet=playing.Sheet,
    table=playing.Table,
    opening=new_deck("shared", "Shared deck", PACK),
    facts={"packs": [{"name": name, "cards": cards} for name, cards in _PACKS.items()]},
)
