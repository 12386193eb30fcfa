"""A table for any other card game. It keeps decks, and switches on hands, initiative, flips, prompts and counters."""

from companion.rules.actions import Nothing
from companion.rules.cards import PACK
from companion.rules.game import Game, Question, Verb
from companion.rules.games.plain import (
    characters,
    drawing,
    flips,
    hands,
    initiative,
    odds,
    parts,
    presets,
    set_up,
    sheets,
)
from companion.rules.play import deck_actions
from companion.rules.play.factors import SetUp
from companion.rules.play.traits import write_trait
from companion.rules.prompts import actions as prompts
from companion.rules.shapes import fields_of, with_defaults

GAME = Game(
    name="Any other card game",
    blurb="Any decks, playing cards or tarot. Start blank or from one of these, and change it as you like.",
    verbs={
        "set_up": Verb(set_up.ChangeSetUp, set_up.set_up, gm_only=True, creates=True),
        "character": Verb(characters.WriteCharacter, characters.write_character, creates=True),
        "trait": Verb(characters.WriteTrait, write_trait),
        "draw": Verb(drawing.Draw, drawing.draw, prompts.Prompted),
        "move": Verb(drawing.MoveOwnCards, deck_actions.move),
        "recount": Verb(deck_actions.RecountDeck, hands.recount),
        "take": Verb(hands.Take, hands.take),
        "play": Verb(hands.Play, hands.play),
        "pass": Verb(hands.Pass, hands.pass_on),
        "deal": Verb(initiative.Deal, initiative.deal),
        "hold": Verb(initiative.Hold, initiative.hold),
        "flip": Verb(flips.FlipAction, flips.Flip.play, flips.FlipResult),
        "day": Verb(drawing.Draw, drawing.day, prompts.Prompted),
        "prompts": Verb(prompts.WritePrompts, prompts.change_prompts, prompts.PromptsRead, gm_only=True),
    },
    sheet=sheets.Sheet,
    table=sheets.Table,
    trait=sheets.Trait,
    contests=[flips.Flip],
    fight=initiative.CardFight,
    questions={
        "setup": Question(flips.AboutFlip, flips.Flip.set_up, SetUp),
        "odds": Question(odds.AboutOdds, odds.ask_odds, odds.OddsAnswer),
        "prompts": Question(prompts.AboutPrompts, prompts.ask_prompts, prompts.PromptsText),
        "set_up_file": Question(Nothing, set_up.set_up_file, set_up.SetUpFile),
    },
    drawers=sheets.drawers,
    chances=odds.chances,
    opening=deck_actions.new_deck("shared", "Shared deck", PACK),
    facts={
        "packs": [{"name": name, "cards": cards} for name, cards in presets.PACKS.items()],
        "presets": presets.PRESETS,
        "defaults": with_defaults(parts.Parts, {part: {} for part in fields_of(parts.Parts)}),
        "most_extra": parts.MOST_EXTRA,
    },
)
