"""A fighter's turn: taking it with two cards, or passing it."""

from typing import Annotated, TypedDict, cast

from companion.rules.actions import Action
from companion.rules.cards import Card
from companion.rules.effects import Effect
from companion.rules.games.c22 import cleanup, text
from companion.rules.games.c22.drawn import Drawn, drawn_by
from companion.rules.games.c22.fight.attacks import AboutTurn, Blow, best, plan_of
from companion.rules.games.c22.fight.encounters import EncounterFight
from companion.rules.games.c22.health import wound
from companion.rules.games.c22.scoring import Verdict
from companion.rules.games.c22.sides import Side, Who, actor_of, check_hand
from companion.rules.outcomes import Line, Outcome
from companion.rules.play.sheets import sheet_inputs
from companion.rules.play.traits import use_up
from companion.rules.shapes import Count, Range
from companion.rules.state import State

_TURN_INPUTS = ("skills", "dealer", "items", "maneuvers", "armor", "avoidance", "resistances", "traits")


class Pass(Action):
    a: Who


class Turn(AboutTurn, Action, total=False):
    weapon_card: Annotated[int, Range(0, 1), "Which number card goes to the weapon, from 0."]
    round: Annotated[Count, "The round that the sender saw, so that a late turn does not use up the next one."]


class Assignment(TypedDict):
    weapon: Card | None
    summary: str


class TurnResult(Blow):
    a: Drawn
    weapon_card: int
    assignments: list[Assignment]


def pass_turn(state: State, action: Pass) -> Outcome:
    actor = actor_of(state, cast(Side, action["a"]))
    return Outcome(f"{actor.name}’s turn is over", *EncounterFight(state).take_turn(actor.key))


def _taken(state: State, action: Turn, key: str, wounds: list[Effect]) -> tuple[list[Effect], list[Line]]:
    """Everyone must count the same turns, so one that is drawn in secret is ended in the open."""
    fight = EncounterFight(state)
    if action.get("audience") and key in fight.fighters:
        return [], ["A secret draw does not end the turn."]
    return fight.take_turn(key, wounds, action.get("round"))


def turn(state: State, action: Turn) -> Outcome:
    """Both cards are drawn and resolved before anything is cleaned up, and a Joker is only its number."""
    plan = plan_of(state, action)
    actor, opponent = plan.actor, action.get("opponent")
    if not action.get("overrule"):
        check_hand(actor, 2)
    ways = [plan.assigned(weapon_card) for weapon_card in (0, 1)]
    blows = [plan.strike(*way) for way in ways]
    chosen = action.get("weapon_card", blows.index(best(blows)))
    (to_weapon, to_maneuver), blow = ways[chosen], blows[chosen]
    wounds, health = wound(state, opponent, blow["damage"]) if opponent and blow["damage"] else ([], [])
    laying, ran_out = cleanup.lay(state, {actor.deck: list(actor.cards)})
    clearing, instructions = cleanup.clean_up(state, [(actor, to_weapon.looks + to_maneuver.looks)])
    verdict: Verdict | None = None if blow["hits"] is None else "success" if blow["hits"] else "failure"
    assignments = [Assignment(weapon=ways[x][0].end, summary=text.summary(plan, blows[x])) for x in (0, 1)]
    attack, maneuver = text.attack_lines(plan, to_weapon, blow), text.maneuver_lines(plan, to_maneuver, blow)
    (spending, left), (wearing, worn) = use_up(actor.character, actor.traits), use_up(opponent, plan.defence.traits)
    moving_on, worn_off = _taken(state, action, actor.key, wounds)
    return Outcome(
        text.turn(plan, blow),
        [*laying, *wounds, *clearing, *spending, *wearing, *moving_on],
        [*attack, *health, *maneuver, *left, *worn, *worn_off, *ran_out],
        instructions,
        [text.hand(actor, verdict, actor.skill.name or plan.weapon or "Attack")],
        TurnResult(a=drawn_by(actor, ways[chosen]), **blow, weapon_card=chosen, assignments=assignments),
        sheet_inputs(state, [actor.character, opponent], *_TURN_INPUTS),
    )
