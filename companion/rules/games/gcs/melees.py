"""Several opponents: allies add their totals, and a side that faces several divides its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NotRequired, TypedDict

from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.games.gcs import settling, sides, telling
from companion.rules.games.gcs.scoring import Force, Score, Totals, count_aces, has_live_ace, score
from companion.rules.games.gcs.sides import Side
from companion.rules.games.gcs.telling import Told
from companion.rules.outcomes import ActionError, Outcome, RuleError
from companion.rules.play.sheets import sheet_inputs
from companion.rules.state import State
from companion.rules.text import labels, listed


class Pairing(TypedDict):
    """Opponents who add their totals, with the share of the allies' red, black and Aces that meets them.

    `opponent_hit` and `ally_hit` are the indexes of those who take its damage.
    """

    opponents: list[Side]
    red: NotRequired[int]
    black: NotRequired[int]
    aces: NotRequired[list[Card]]
    opponent_hit: NotRequired[int]
    ally_hit: NotRequired[int]


class Melee(TypedDict):
    allies: list[Side]
    pairings: list[Pairing]
    harm: NotRequired[bool]
    overrule: NotRequired[bool]


@dataclass(frozen=True)
class _Band:
    members: list[Side]
    names: list[str]

    @property
    def fighters(self) -> list[tuple[str, Side]]:
        return list(zip(self.names, self.members, strict=True))

    @property
    def force(self) -> Force:
        return sum(map(sides.force_of_side, self.members), Force())

    @property
    def name(self) -> str:
        return self.names[0] if len(self.names) == 1 else f"{self.names[0]}, with {listed(self.names[1:])},"

    def member(self, index: int) -> Side:
        if index >= len(self.members):
            raise ActionError(f"Nobody stands at place {index} among {listed(self.names)}.")
        return self.members[index]


@dataclass(frozen=True)
class _Clash:
    """How the allies fared against one band."""

    ours: Score
    theirs: Score
    headline: str
    aces: list[str]
    blows: list[tuple[Side, int]]


def _bands(state: State, action: Melee) -> tuple[_Band, list[_Band]]:
    allies = [sides.name_of(state, side, f"Ally {number}") for number, side in enumerate(action["allies"], 1)]
    bands, met = [], 0
    for pairing in action["pairings"]:
        numbered = enumerate(pairing["opponents"], met + 1)
        bands.append(_Band(pairing["opponents"], [sides.name_of(state, x, f"Opponent {n}") for n, x in numbered]))
        met += len(pairing["opponents"])
    return _Band(action["allies"], allies), bands


def survey(state: State, question: Melee) -> Json:
    """Everyone's hand size, and each band's totals from the cards so far, so that the allies can divide theirs."""

    def described(band: _Band) -> Json:
        draws = [sides.hand_size(sides.working_for(state, side)) for side in band.members]
        return {"draws": draws, **asdict(band.force.totals), "aces": band.force.aces}

    allies, bands = _bands(state, question)
    return {"allies": described(allies), "pairings": [described(band) for band in bands]}


def melee(state: State, action: Melee) -> Outcome:
    allies, bands = _bands(state, action)
    everyone = [fighter for band in (allies, *bands) for fighter in band.fighters]
    members = [side for _, side in everyone]
    if not action.get("overrule"):
        _check_hands(state, everyone)
        _check_shares(action["pairings"], allies.force)
    shares = _shares(action["pairings"], allies.force, bands)
    clashes = [
        _clash(allies, band, pairing, share, action.get("harm", True))
        for band, pairing, share in zip(bands, action["pairings"], shares, strict=True)
    ]
    laying, ran_out = settling.lay(state, members)
    wounds, life = settling.wound(state, (blow for clash in clashes for blow in clash.blows))
    clearing, instructions = settling.clear(state, members)
    jokers = sides.count_jokers(members)
    sums = [telling.arithmetic(name, side) for name, side in everyone]
    # The allies are said to succeed if they did against anyone.
    best = max((clash.ours for clash in clashes), key=lambda ours: (ours.success, ours.live_ace))
    scores = [best, *(clash.theirs for clash in clashes)]
    return Outcome(
        ". ".join(clash.headline for clash in clashes),
        [*laying, *wounds, *clearing],
        [*life, *sums, *(line for clash in clashes for line in clash.aces), *ran_out],
        [*telling.unexpected(jokers), *instructions],
        [
            telling.hand(name, side, scored)
            for band, scored in zip((allies, *bands), scores, strict=True)
            for name, side in band.fighters
        ],
        {"pairings": [{"a": asdict(clash.ours), "b": asdict(clash.theirs)} for clash in clashes], "jokers": jokers},
        sheet_inputs(state, (side.get("character") for side in members), "abilities", "skills"),
    )


def _clash(allies: _Band, band: _Band, pairing: Pairing, share: Force, harm: bool) -> _Clash:
    ours, theirs = score(share, band.force)
    a, b = Told(allies.name, ours, harm, target=listed(band.names)), Told(band.name, theirs, harm)
    blows = [
        (band.member(pairing.get("opponent_hit", 0)), ours.margin),
        (allies.member(pairing.get("ally_hit", 0)), theirs.margin),
    ]
    aces = telling.aces(a, b, share.aces + band.force.aces)
    return _Clash(ours, theirs, telling.headline(a, b), aces, blows if harm else [])


def _check_hands(state: State, everyone: Sequence[tuple[str, Side]]) -> None:
    for name, side in everyone:
        if "cards" not in side:
            raise RuleError(f"{name} has not drawn yet.")
        sides.check_hand(name, side["cards"], sides.hand_size(sides.working_for(state, side)))


def _check_shares(pairings: Sequence[Pairing], force: Force) -> None:
    if len(pairings) == 1:
        return
    given = sum((Totals(pairing.get("red", 0), pairing.get("black", 0)) for pairing in pairings), Totals())
    if given != force.totals:
        raise RuleError(
            f"Divide red {force.totals.red} and black {force.totals.black} among the opponents: "
            f"the shares come to red {given.red} and black {given.black}."
        )
    if Counter(ace for pairing in pairings for ace in pairing.get("aces", ())) != Counter(force.aces):
        raise RuleError(f"Give each Ace to one opponent: {labels(force.aces) or 'there are none'}.")


def _shares(pairings: Sequence[Pairing], force: Force, bands: Sequence[_Band]) -> list[Force]:
    """The allies' force in each pairing. Flat modifiers count once: against the first live Aces that they meet."""
    if len(bands) == 1:
        return [force]
    shares, spare = [], force.flat
    for pairing, band in zip(pairings, bands, strict=True):
        totals, aces = Totals(pairing.get("red", 0), pairing.get("black", 0)), tuple(pairing.get("aces", ()))
        flat = Totals(min(totals.red, spare.red), min(totals.black, spare.black))
        if has_live_ace(count_aces(band.force.aces), count_aces(aces)):
            spare = Totals(spare.red - flat.red, spare.black - flat.black)
        shares.append(Force(totals, flat, aces))
    return shares
