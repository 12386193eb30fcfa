"""A turn in an encounter: two number cards, an attack and a maneuver."""

from dataclasses import replace

from companion.rules.games.c22 import cleanup, encounters, follow_ups, health, telling, turn_telling
from companion.rules.games.c22.attacks import best, strike
from companion.rules.games.c22.draws import Play, play, split
from companion.rules.games.c22.plans import SHEET_FIELDS, Turn, plan_of
from companion.rules.games.c22.scoring import Verdict
from companion.rules.games.c22.sides import Drawer, check_hand
from companion.rules.outcomes import Outcome
from companion.rules.play.sheets import sheet_inputs
from companion.rules.state import State


def turn(state: State, action: Turn) -> Outcome:
    """Both cards are drawn and resolved before anything is cleaned up, and a Joker is only its number."""
    plan = plan_of(state, action)
    drawer, opponent = plan.drawer, action.get("opponent")
    if not action.get("overrule"):
        check_hand(drawer, 2)
    ways = [_assigned(drawer, weapon_card) for weapon_card in (0, 1)]
    blows = [strike(plan.attack, plan.maneuver, *way) for way in ways]
    chosen = action.get("weapon_card", blows.index(best(blows)))
    (to_weapon, to_maneuver), blow = ways[chosen], blows[chosen]
    wounds, wound_lines = health.wound(state, opponent, blow.damage) if opponent and blow.damage else ([], [])
    laying, ran_out = cleanup.lay(state, [drawer])
    done = cleanup.clean_up(state, [drawer], [to_weapon.looks + to_maneuver.looks])
    verdict: Verdict | None = None if blow.hits is None else "success" if blow.hits else "failure"
    assignments = [
        {"weapon": way[0].end, "summary": turn_telling.summary(plan, each)}
        for way, each in zip(ways, blows, strict=True)
    ]
    return Outcome(
        headline=turn_telling.headline(plan, blow),
        effects=[*laying, *wounds, *done.effects, *encounters.take_turn(state, drawer)],
        explanation=[
            *turn_telling.attack_lines(plan, to_weapon, blow),
            *wound_lines,
            *turn_telling.maneuver_lines(plan.maneuver, to_maneuver, blow),
            *ran_out,
        ],
        instructions=done.instructions,
        hands=[telling.hand(drawer, verdict, drawer.skill.name or plan.attack.weapon or "Attack")],
        result={
            "a": follow_ups.of_draws(drawer, [to_weapon, to_maneuver]),
            **blow._asdict(),
            "weapon_card": chosen,
            "assignments": assignments,
        },
        inputs=sheet_inputs(state, [drawer.character, opponent], *SHEET_FIELDS),
    )


def _assigned(drawer: Drawer, weapon_card: int) -> tuple[Play, Play]:
    """The weapon's card and the maneuver's. A stored card goes to the maneuver, since only there does suit count."""
    draws, symbols = split(drawer.cards, 2), drawer.skill.symbols
    return (
        play(draws[weapon_card], replace(drawer.choices, spend=()), symbols, drawer.ace_value),
        play(draws[1 - weapon_card], drawer.choices, symbols, drawer.ace_value),
    )
