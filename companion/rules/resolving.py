"""The one way from an action to its outcome, for every kind and every game."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

from companion.rules.actions import CORRECTION_SHAPES, Action, OnCharacter, OnDeck
from companion.rules.effects import Add, Effect, Json, Move, Shuffle
from companion.rules.game import Game, Verb
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play import (
    calls,
    counters,
    deck_actions,
    fight_actions,
    notes,
    prep,
    story_actions,
    table_actions,
    traits,
)
from companion.rules.play.offstage import Offstage
from companion.rules.shapes import Range, fields_of, keys_in, with_defaults
from companion.rules.state import State


@cache
def verbs_of(game: Game) -> dict[str, Verb[Any]]:
    """Every kind of action at a table of this game, apart from the corrections."""
    return {
        "note": Verb(notes.Note, notes.note),
        "pin": Verb(notes.Pin, notes.pin),
        "settings": Verb(table_actions.Settings, partial(table_actions.change_settings, game), gm_only=True),
        "adjust": Verb(table_actions.Adjust, partial(table_actions.adjust, game)),
        "retire": Verb(OnCharacter, table_actions.retire),
        "add_characters": Verb(prep.adding_shape(game), partial(prep.add_characters, game), gm_only=True, creates=True),
        "stage": Verb(prep.Stage, prep.stage, gm_only=True),
        "abandon": Verb(table_actions.Abandon, table_actions.abandon),
        "switch": Verb(traits.SwitchTrait, traits.switch_trait),
        "drop_trait": Verb(traits.OnTrait, traits.drop_trait),
        "counter": Verb(counters.WriteCounter, counters.write_counter),
        "count": Verb(counters.CountUp, counters.count_up),
        "drop_counter": Verb(counters.OnCounter, counters.drop_counter),
        "start_fight": Verb(fight_actions.WithCamps, partial(fight_actions.start_fight, game.fight), gm_only=True),
        "change_fight": Verb(fight_actions.WithCamps, partial(fight_actions.change_fight, game.fight), gm_only=True),
        "end_turn": Verb(fight_actions.EndTurn, partial(fight_actions.end_turn, game.fight)),
        "end_round": Verb(fight_actions.InRound, partial(fight_actions.end_round, game.fight), gm_only=True),
        "end_fight": Verb(Action, partial(fight_actions.end_fight, game.fight), gm_only=True),
        "log_draw": Verb(calls.LogDraw, calls.log_draw),
        "deck": Verb(deck_actions.NameDeck, deck_actions.name_deck, creates=True),
        "drop_deck": Verb(OnDeck, deck_actions.drop_deck, gm_only=True),
        "shuffle": Verb(deck_actions.ShuffleDeck, deck_actions.shuffle),
        "recount": Verb(deck_actions.RecountDeck, deck_actions.recount),
        "move": Verb(deck_actions.MoveCards, deck_actions.move),
        "accept": Verb(deck_actions.AcceptStray, deck_actions.accept_stray),
        "session": Verb(story_actions.BeginSession, story_actions.begin_session),
        "name_session": Verb(story_actions.NameSession, story_actions.name_session),
        "scene": Verb(story_actions.BeginScene, story_actions.begin_scene),
        "star": Verb(story_actions.Star, story_actions.star),
        "archive": Verb(story_actions.Archive, story_actions.archive, gm_only=True),
        **game.verbs,
    }


@cache
def action_shapes(game: Game) -> dict[str, type]:
    return {kind: verb.shape for kind, verb in verbs_of(game).items()} | CORRECTION_SHAPES


def stored_action(game: Game, action: Json) -> Json:
    """An action that was stored, with the defaults of the fields that its kind has gained since."""
    filled: Json = with_defaults(action_shapes(game).get(action["kind"], dict), action)
    if action["kind"] == "amend" and isinstance(filled.get("action"), dict) and "kind" in filled["action"]:
        filled["action"] = stored_action(game, filled["action"])
    return filled


def resolve(game: Game, state: State, action: Json) -> Outcome:
    """Return what comes of a well-formed action, leaving `state` as it is. Raises an ActionError.

    Any action may say that decks were `shuffled_first`, that it came `before_shuffle` although it arrived after one,
    or that the GM's `ruling` stands in place of its result.
    """
    outcome, offstage = _resolved(game, state, action), Offstage.of(state)
    if not offstage or not offstage.ids.isdisjoint(ids_in_action(game, action)):
        return outcome
    # An action for everyone, such as a rest, reaches those who are offstage too, but must not name them.
    with suppress(ActionError):
        plain = _resolved(game, offstage.left_out_of(state), action)
        if plain.effects == offstage.apart_from(outcome.effects):
            return replace(plain, effects=outcome.effects, is_discreet=True)
    return outcome


def ids_in_action(game: Game, action: Json) -> Iterator[str]:
    return keys_in(action_shapes(game).get(action["kind"], dict), action)


def _resolved(game: Game, state: State, action: Json) -> Outcome:
    story_actions.check_in_play(state, action)
    unlogged = unlogged_shuffles(action)
    for shuffle in unlogged:
        deck_actions.deck_of(state, shuffle.deck)
    outcome = verbs_of(game)[action["kind"]].resolve(state.after(unlogged) if unlogged else state, action)
    deck_actions.check_deck_sizes(state, outcome.effects)
    if not (outcome.hands or action.get("overrule")):
        deck_actions.check_removals(state, outcome.effects)
    outcome = replace(outcome, effects=[_floored(game, effect) for effect in outcome.effects])
    if outcome.hands:
        house_rules = dict(state.table["house_rules"])
        table = outcome.inputs.get("table", {}) | {"house_rules": house_rules}
        outcome = replace(outcome, inputs=outcome.inputs | {"table": table})
    if action.get("before_shuffle"):
        outcome = _shuffled_back(outcome)
    if action.get("ruling"):
        outcome = _overruled(game, outcome, action["ruling"])
    told = [f"{state.deck_name(shuffle.deck)} had been shuffled first." for shuffle in unlogged]
    effects = [*unlogged, *outcome.effects, *game.aftermath(state, outcome.effects)]
    return replace(outcome, effects=effects, explanation=[*outcome.explanation, *told])


def calls_in(game: Game, state: State) -> dict[str, calls.Call]:
    """Who each open contest waits for."""
    return {key: calls.call_of(game.contest_of(stored), state, stored) for key, stored in state.contests.items()}


def unlogged_shuffles(action: Mapping[str, Any]) -> list[Shuffle]:
    """The shuffles that an outcome's effects start with, because nobody logged them at the time."""
    return [Shuffle(deck) for deck in action.get("shuffled_first", ())]


def _floored(game: Game, effect: Effect) -> Effect:
    """What is spent stops at its field's least value, even if the entry that earned it is undone."""
    if (
        not isinstance(effect, Add)
        or effect.path[0] != "characters"
        or effect.amount >= 0
        or effect.at_least is not None
    ):
        return effect
    field = fields_of(game.sheet).get(effect.path[2])
    limits = field and field.mark(Range)
    return replace(effect, at_least=0) if limits and limits.least == 0 else effect


def _shuffled_back(outcome: Outcome) -> Outcome:
    """The shuffle has already put this hand's discards back, so they never leave the pile."""
    moves = [effect for effect in outcome.effects if isinstance(effect, Move)]
    drawn = {(move.deck, card) for move in moves if move.source == "draw" for card in move.cards}
    ends = {(move.deck, card): move.to for move in moves for card in move.cards}
    back = {key for key in drawn if ends[key] == "discard"}
    effects: list[Effect] = [
        replace(effect, cards=[card for card in effect.cards if (effect.deck, card) not in back])
        if isinstance(effect, Move)
        else effect
        for effect in outcome.effects
    ]
    told = "This came before the last shuffle, so its cards are back in the draw pile."
    return replace(outcome, effects=effects, explanation=[*outcome.explanation, told])


def _overruled(game: Game, outcome: Outcome, ruling: str) -> Outcome:
    """The cards were still drawn and what they cost is still spent, but nobody is hurt or said to have won."""
    wounds = [effect for effect in outcome.effects if isinstance(effect, Add) and effect.path[-1] in game.wounds]
    return replace(
        outcome,
        headline=f"The GM rules: {ruling}",
        headline_total=None,
        repeats_label=False,
        explanation=[f"By the cards it would have been: {outcome.headline}."],
        hands=[replace(hand, success=None) for hand in outcome.hands],
        effects=[effect for effect in outcome.effects if effect not in wounds],
    )
