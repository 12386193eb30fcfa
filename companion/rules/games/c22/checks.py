"""A check against a target or against another's total, which may be called for and drawn in separate entries."""

from dataclasses import replace

from companion.rules.effects import Effect, Json, Move, Set
from companion.rules.games.c22 import cleanup, follow_ups, scoring, telling
from companion.rules.games.c22.scoring import Verdict
from companion.rules.games.c22.setups import Check, Setup, set_up
from companion.rules.games.c22.sides import Drawer, check_hand, drawer_of
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.letters import Letter
from companion.rules.play.sheets import sheet_inputs
from companion.rules.state import State
from companion.rules.text import figure, listed

_OPPOSITE: dict[Verdict | None, Verdict] = {"success": "failure", "failure": "success", "tie": "tie"}


def check(state: State, action: Check) -> Outcome:
    """Lay the hands that the action brings, and score the check once all are on the table."""
    key = action.get("contest")
    earlier = state.contests.get(key or "", {})
    if not earlier:
        _check_is_new(action)
    setup = set_up(state, action)
    fresh = [letter for letter in setup.drawers if "cards" in action.get(letter, {})]
    if not action.get("overrule"):
        for letter in fresh:
            check_hand(setup.drawers[letter], 1)
    replaced = cleanup.by_deck([drawer_of(state, earlier[x]) for x in fresh if "cards" in earlier.get(x, {})])
    taken_back = [Move(deck, cards, "table", "draw") for deck, cards in replaced.items()]
    before = state.after(taken_back) if taken_back else state
    laying, ran_out = cleanup.lay(before, [setup.drawers[letter] for letter in fresh])
    if all(map(setup.has_drawn, setup.drawers)):
        outcome = _score(state, setup)
        closing = [Set(("contests", key), None)] if key and earlier else []
    elif key:
        outcome = _wait(setup)
        closing = [Set(("contests", key), {**setup.check, "laid": cleanup.by_deck(list(setup.drawers.values()))})]
    else:
        raise ActionError("Give the cards that were drawn, or a `contest` id to call for the check.")
    effects: list[Effect] = [*taken_back, *laying, *outcome.effects, *closing]
    inputs = sheet_inputs(state, (drawer.character for drawer in setup.drawers.values()), "skills", "dealer")
    return replace(outcome, effects=effects, explanation=[*outcome.explanation, *ran_out], inputs=inputs)


def _check_is_new(action: Check) -> None:
    """A hand that names nobody answers a call, and must not be taken for the Guest's once that call is over."""
    a = action.get("a")
    names_nobody = a is None or ("cards" in a and not a.keys() & {"character", "deck", "name"})
    if "contest" in action and names_nobody:
        raise ActionError("That check is no longer open. To make a new one, say who draws.")
    if a is None:
        raise ActionError("Say who draws, and what, in `a`.")


def _wait(setup: Setup) -> Outcome:
    drawn = {letter: drawer for letter, drawer in setup.drawers.items() if setup.has_drawn(letter)}
    waiting = [drawer.name for letter, drawer in setup.drawers.items() if letter not in drawn]
    a = setup.drawers["a"]
    if drawn:
        [drawer] = drawn.values()
        headline = f"{telling.headline(drawer.name, drawer.play(), drawer.skill, None, None)}; {waiting[0]} is next"
    else:
        at = f" at {a.skill.name}" if a.skill.name else ""
        against = "" if setup.target is None else f" against {figure(setup.target)}"
        headline = f"{'An opposed' if setup.is_opposed else 'A'} check{at} for {listed(waiting)}{against}"
    return Outcome(
        headline,
        explanation=_label(setup) + [line for drawer in drawn.values() for line in _working(drawer, "")],
        instructions=[f"{name} draws until a number card." for name in waiting],
        hands=[telling.hand(drawer, None) for drawer in drawn.values()],
        result={"setup": setup.check, "open": True, **{x: follow_ups.of_check(drawer) for x, drawer in drawn.items()}},
    )


def _score(state: State, setup: Setup) -> Outcome:
    drawers = list(setup.drawers.values())
    verdicts, tied = _verdicts(setup)
    explanation = _label(setup)
    for drawer in drawers:
        explanation += _working(drawer, f"{drawer.name}: " if setup.is_opposed else "")
    a = drawers[0]
    if setup.is_opposed:
        headline = _opposed_headline(setup, verdicts["a"])
    else:
        headline = telling.headline(a.name, a.play(), a.skill, verdicts["a"], setup.target)
        if scoring.critical(a.play()):
            explanation.append("A Joker decides, whatever the total.")
    if tied:
        explanation.append("The Dealer called the tie." if "tie" in setup.check else "A tie is the Dealer’s to call.")
    done = cleanup.clean_up(state, drawers, [drawer.play().looks for drawer in drawers])
    result: Json = {"setup": setup.check, "tied": tied}
    for letter, drawer in setup.drawers.items():
        result[letter] = follow_ups.of_check(drawer) | {"verdict": verdicts[letter]}
    hands = [telling.hand(drawer, verdicts[letter]) for letter, drawer in setup.drawers.items()]
    return Outcome(headline, done.effects, explanation, done.instructions, hands, result)


def _verdicts(setup: Setup) -> tuple[dict[Letter, Verdict | None], bool]:
    """Each side's verdict after the Dealer's call, and whether there was a tie to call."""
    a = setup.drawers["a"]
    if setup.is_opposed:
        verdict = scoring.compare(a.total, setup.drawers["b"].total)
    else:
        verdict = scoring.verdict_of(a.play(), a.total, setup.target)
    tied = verdict == "tie"
    if tied and "tie" in setup.check:
        verdict = setup.check["tie"]
    return {"a": verdict, "b": _OPPOSITE.get(verdict)}, tied


def _opposed_headline(setup: Setup, verdict: Verdict | None) -> str:
    first, second = setup.drawers["a"], setup.drawers["b"]
    if verdict == "failure":
        first, second = second, first
    high, low = first.total, second.total
    if high is None or low is None:
        return f"{first.name} against {second.name}: choose each skill’s colour to see who wins"
    verb = "ties with" if verdict == "tie" else "beats"
    return f"{first.name} {verb} {second.name}: {figure(high)} against {figure(low)}"


def _label(setup: Setup) -> list[str]:
    return [f"Called for: {setup.check['label']}."] if "label" in setup.check else []


def _working(drawer: Drawer, whose: str) -> list[str]:
    played, skill = drawer.play(), drawer.skill
    lines = telling.suit_lines(played)
    if skill.colour:
        lines.append(telling.arithmetic(played, skill, skill.colour))
    elif drawer.total is None:
        lines.append("A card of the skill’s colour gets one more, and any other one less.")
    else:
        lines.append(telling.arithmetic(played, skill, "black"))
    return [whose + line for line in lines]
