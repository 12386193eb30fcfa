"""A check, against a target or another's draw. It may be called for, drawn and finished in separate entries."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal, TypedDict, cast

from companion.rules.effects import Add, Effect, Json, Set
from companion.rules.letters import LETTERS, Letter
from companion.rules.ormrin import scoring, sides, telling
from companion.rules.ormrin.beings import method_at
from companion.rules.ormrin.draws import DRAWS, has_drawn, pieces_of
from companion.rules.ormrin.scoring import Score
from companion.rules.ormrin.sides import Party, Side
from companion.rules.ormrin.telling import Told
from companion.rules.outcomes import ActionError, Hand, Outcome, RuleError
from companion.rules.sheets import sheet_inputs
from companion.rules.state import State
from companion.rules.words import count, figure, listed

_SETUP = ("label", "target", "harm", "overrule")


class Check(TypedDict, total=False):
    """`a` acts. `b` resists with a draw unless it says otherwise. `harm` says whose win does harm."""

    contest: str
    overrule: bool
    label: str
    a: Side
    b: Side
    target: int
    harm: Literal["a", "b", "both"]


@dataclass(frozen=True)
class Setup:
    """A check with all that earlier entries said of it."""

    check: Check
    parties: dict[Letter, Party]

    @property
    def drawers(self) -> dict[Letter, Party]:
        return {
            letter: party for letter, party in self.parties.items() if party.acts or party.side.get("resists", True)
        }

    @property
    def is_opposed(self) -> bool:
        return "b" in self.drawers

    @property
    def is_complete(self) -> bool:
        return all(has_drawn(party.side) for party in self.drawers.values())

    @property
    def target(self) -> int | None:
        """What an unopposed check must meet: the GM's target, or the armour of someone who does not resist."""
        if "target" in self.check or self.is_opposed or "b" not in self.parties:
            return self.check.get("target")
        return self.parties["b"].armour + self.parties["b"].side.get("situation", 0)

    def other(self, letter: Letter) -> Party | None:
        return self.parties.get("b" if letter == "a" else "a")

    def harms(self, letter: Letter) -> bool:
        return self.check.get("harm") in (letter, "both")


def merged(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> Json:
    """A later entry's fields over an earlier one's. None takes a field away, and a new draw replaces the old."""
    redrawn = dict.fromkeys(("cards", "dice")) if "cards" in later or "dice" in later else {}
    return {key: value for key, value in {**earlier, **redrawn, **later}.items() if value is not None}


def open_contest(state: State, action: Mapping[str, Any], kind: str) -> Json:
    """What earlier entries said of the action's contest, if it is open."""
    earlier = state.contests.get(action.get("contest", ""), {"kind": kind})
    if earlier["kind"] != kind:
        raise ActionError(f'The contest "{action["contest"]}" is of kind "{earlier["kind"]}".')
    return earlier


def set_up(state: State, action: Check) -> Setup:
    earlier = open_contest(state, action, "check")
    check = cast(Check, {key: value for key, value in merged(earlier, action).items() if key in _SETUP})
    parties = {}
    for letter, other in zip(LETTERS, reversed(LETTERS), strict=True):
        if letter == "a" or action.get("b", earlier.get("b")) is not None:
            check[letter] = cast(Side, merged(earlier.get(letter, {}), action.get(letter, {})))
            attacked = check.get("harm") in (other, "both")
            parties[letter] = sides.party_of(state, check[letter], acts=letter == "a", attacked=attacked)
    setup = Setup(check, parties)
    if setup.is_opposed and "target" in check:
        raise ActionError("A check has a target or an opponent who draws, not both.")
    if "character" in check["a"] and check["a"]["character"] == check.get("b", {}).get("character"):
        raise ActionError(f"{parties['a'].name} cannot be on both sides of a check.")
    return setup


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
        headline = f"{names[0]} must make a check" + (
            "" if setup.target is None else f" against {figure(setup.target)}"
        )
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
    explanation = [f"The check: {setup.check['label']}."] if "label" in setup.check else []
    for party in setup.drawers.values():
        explanation += telling.arithmetic(party.name, party.draw, pieces_of(party.side), party.working)
    victim = setup.other("a")
    if victim is not None and not setup.is_opposed and "target" not in setup.check:
        situation = [("situation", victim.side["situation"])] if victim.side.get("situation") else []
        working = f"armour {victim.armour} {telling.steps(situation)}".strip()
        explanation.append(f"{victim.name} does not resist, so the margin is over {working}.")
    for letter, party in setup.drawers.items():
        for more, lines in (_wound(party, told[letter], setup.other(letter)), sides.pay(party)):
            effects += more
            explanation += lines
    result: Json = {"setup": setup.check, "target": setup.target, "swayed": _swayed(setup)}
    for letter, side in told.items():
        result[letter] = {"name": side.name, **asdict(side.score), "outcome": side.score.outcome, "harm": side.harm}
    return Outcome(
        telling.opposed(told["a"], told["b"])
        if setup.is_opposed
        else telling.unopposed(told["a"], setup.target, victim.name if victim else None),
        effects,
        explanation,
        [f"Singing costs {listed(map(_levels_lost, result['swayed']))}: the GM applies it."] * bool(result["swayed"]),
        [_hand(party, told[letter].score) for letter, party in setup.drawers.items()],
        result,
        _inputs(state, setup),
    )


def _wound(party: Party, told: Told, victim: Party | None) -> tuple[list[Effect], list[str]]:
    if told.harm is None:
        return [], []
    for_margin = told.harm - party.damage
    lines = [f"Harm: weapon {party.damage} + {for_margin} for a margin of {told.score.margin} = {told.harm}."]
    if victim is None or "character" not in victim.side or not told.harm:
        return [], lines
    health = victim.sheet["health"]
    down = f" {victim.name} has none left." if health <= told.harm else ""
    lines.append(f"{victim.name}’s Health: {figure(health)} − {told.harm} = {figure(health - told.harm)}.{down}")
    return [Add(("characters", victim.side["character"], "health"), -told.harm)], lines


def _swayed(setup: Setup) -> list[Json]:
    """The humans who were sung at, and the levels that it costs them. With no opponent, anyone may have been."""
    swayed = []
    for letter, party in setup.drawers.items():
        other = setup.other(letter)
        if party.side.get("songs") and (other is None or other.person.kind == "human"):
            who = (
                {"name": other.name, "character": other.side.get("character")} if other else {"name": "a human target"}
            )
            swayed.append({**who, "levels": party.side["songs"]})
    return swayed


def _levels_lost(swayed: Json) -> str:
    return f"{swayed['name']} {count(swayed['levels'], 'level')}"
