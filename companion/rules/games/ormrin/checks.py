"""A check, against a target or another's draw. It may be called for, drawn and finished in separate entries."""

from companion.rules.effects import Effect, Json, Set
from companion.rules.games.ormrin import costs, scoring, sides, telling
from companion.rules.games.ormrin.draws import DRAWS, has_drawn, pieces_of
from companion.rules.games.ormrin.house_rules import method_at
from companion.rules.games.ormrin.scoring import Score
from companion.rules.games.ormrin.setups import Check, Setup, set_up
from companion.rules.games.ormrin.sheets import adding
from companion.rules.games.ormrin.sides import Party
from companion.rules.games.ormrin.telling import Told
from companion.rules.outcomes import Hand, Outcome, RuleError
from companion.rules.play.letters import Letter
from companion.rules.play.sheets import sheet_inputs
from companion.rules.state import State
from companion.rules.text import count, figure, listed


def check(state: State, action: Check) -> Outcome:
    """Take the draws that the action brings, and score the check once all are in."""
    setup = set_up(state, action)
    if not action.get("overrule"):
        for letter, party in setup.drawers.items():
            if has_drawn(action.get(letter) or {}):
                DRAWS[method_at(state), party.draw.width].check(pieces_of(party.side))
    # What the GM allowed when calling for the check stays allowed when a player finishes it.
    if not setup.check.get("overrule"):
        _check_rules(setup)
    return (_score if setup.is_complete else _wait)(state, action["contest"], setup)


def _check_rules(setup: Setup) -> None:
    if sum(bool(party.side.get("situation")) for party in setup.parties.values()) > 1:
        raise RuleError("The situation counts for one side only: take it off the other.")
    for letter, party in setup.parties.items():
        sides.check_modifiers(party)
        costs.check_means(party)
        other = setup.other(letter)
        if party.side.get("songs") and other is not None and other.person.kind == "lower":
            raise RuleError(f"Singing sways only a sentient being, and {other.name} is a lower one: leave it out.")


def _inputs(state: State, setup: Setup) -> Json:
    return sheet_inputs(state, (party.side.get("character") for party in setup.parties.values()), *sides.SHEET_FIELDS)


def _hand(party: Party, score: Score | None = None) -> Hand:
    skill = party.skill or party.side.get("skill") or party.side.get("attribute")
    return telling.hand(party.name, party.side, party.side, skill, score)


def _wait(state: State, key: str, setup: Setup) -> Outcome:
    drawn = [party for party in setup.drawers.values() if has_drawn(party.side)]
    waiting = [party for party in setup.drawers.values() if not has_drawn(party.side)]
    names = [party.name for party in setup.parties.values()]
    if drawn:
        headline = f"{drawn[0].name} has drawn against {waiting[0].name}"
    elif len(names) > 1:
        headline = " faces ".join(names)
    else:
        against = "" if setup.target is None else f" against {figure(setup.target)}"
        headline = f"{names[0]} must make a check{against}"
    return Outcome(
        headline + (f": {setup.check['label']}" if "label" in setup.check else ""),
        [Set(("contests", key), {"kind": "check", **setup.check})],
        [telling.sum_in_words(party.name, party.draw, pieces_of(party.side), party.working) for party in drawn],
        [f"{party.name} draws {party.draw.width}: {party.draw.recipe}." for party in waiting],
        [_hand(party) for party in drawn],
        {"setup": setup.check},
        _inputs(state, setup),
    )


def _told(setup: Setup, letter: Letter) -> Told:
    party, other = setup.parties[letter], setup.other(letter)
    if other is not None and setup.is_opposed:
        score = scoring.against_draw(party.result, party.bonus, other.result, other.bonus)
    else:
        score = scoring.against_target(party.result, party.bonus, setup.target)
    harm = scoring.harm(party.damage, score.margin) if score.success and setup.harms(letter) else None
    return Told(party.name, score, harm)


def _score(state: State, key: str, setup: Setup) -> Outcome:
    told = {letter: _told(setup, letter) for letter in setup.drawers}
    effects: list[Effect] = [Set(("contests", key), None)] if key in state.contests else []
    explanation = _arithmetic(setup)
    for letter, party in setup.drawers.items():
        for more, lines in (_wound(party, told[letter], setup.other(letter)), costs.pay(party)):
            effects += more
            explanation += lines
    sung_at = _sung_at(setup)
    losses = listed(f"{each['name']} {count(each['levels'], 'level')}" for each in sung_at)
    result: Json = {"setup": setup.check, "target": setup.target, "sung_at": sung_at}
    for letter, side in told.items():
        result[letter] = _side_result(side)
    return Outcome(
        _headline(setup, told),
        effects,
        explanation,
        [f"Singing costs {losses}: the GM applies it."] if sung_at else [],
        [_hand(party, told[letter].score) for letter, party in setup.drawers.items()],
        result,
        _inputs(state, setup),
    )


def _headline(setup: Setup, told: dict[Letter, Told]) -> str:
    if setup.is_opposed:
        return telling.opposed(told["a"], told["b"])
    victim = setup.other("a")
    return telling.unopposed(told["a"], setup.target, victim.name if victim else None)


def _arithmetic(setup: Setup) -> list[str]:
    lines = [f"The check: {setup.check['label']}."] if "label" in setup.check else []
    for party in setup.drawers.values():
        lines += telling.arithmetic(party.name, party.draw, pieces_of(party.side), party.working)
    victim = setup.other("a")
    if victim is not None and not setup.is_opposed and "target" not in setup.check:
        situation = [("situation", victim.side["situation"])] if victim.side.get("situation") else []
        working = telling.summed([("armour", victim.armour), *situation])
        lines.append(f"{victim.name} does not resist, so the margin is over {working}.")
    return lines


def _side_result(side: Told) -> Json:
    score = side.score
    return {"name": side.name, **score.to_json(), "success": score.success, "margin": score.margin, "harm": side.harm}


def _wound(party: Party, told: Told, victim: Party | None) -> tuple[list[Effect], list[str]]:
    if told.harm is None:
        return [], []
    for_margin = told.harm - party.damage
    lines = [f"Harm: weapon {party.damage} + {for_margin} (for a margin of {told.score.margin}) = {told.harm}."]
    if victim is None or "character" not in victim.side or not told.harm:
        return [], lines
    health = victim.sheet["health"]
    down = f" {victim.name} has none left." if health <= told.harm else ""
    lines.append(f"{victim.name}’s Health: {figure(health)} − {told.harm} = {figure(health - told.harm)}.{down}")
    return adding(victim.side["character"], {"health": -told.harm}), lines


def _sung_at(setup: Setup) -> list[Json]:
    """The humans who were sung at, and the levels that it costs them. With no opponent, anyone may have been."""
    humans: list[Json] = []
    for letter, party in setup.drawers.items():
        other, songs = setup.other(letter), party.side.get("songs")
        if songs and other is None:
            humans.append({"name": "a human target", "character": None, "levels": songs})
        elif songs and other is not None and other.person.kind == "human":
            humans.append({"name": other.name, "character": other.side.get("character"), "levels": songs})
    return humans
