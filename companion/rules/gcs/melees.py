"""Several opponents: allies add their totals, and a side that faces several divides its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NotRequired, TypedDict

from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.gcs import sides, telling
from companion.rules.gcs.scoring import Force, Score, Totals, count_aces, has_live_ace, score
from companion.rules.gcs.sides import Side
from companion.rules.gcs.telling import Told
from companion.rules.outcomes import ActionError, Outcome, RuleError
from companion.rules.sheets import sheet_inputs
from companion.rules.state import State
from companion.rules.words import labels, listed


class Pairing(TypedDict):
    """Opponents who add their totals, with the share of the allies' red, black and Aces that meets them.

    Damage goes to the opponent at index `hits` and the ally at index `hurts`.
    """

    opponents: list[Side]
    red: NotRequired[int]
    black: NotRequired[int]
    aces: NotRequired[list[Card]]
    hits: NotRequired[int]
    hurts: NotRequired[int]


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
    def force(self) -> Force:
        return sum(map(sides.force_of_side, self.members), Force())

    @property
    def name(self) -> str:
        return self.names[0] if len(self.names) == 1 else f"{self.names[0]}, with {listed(self.names[1:])},"

    def member(self, index: int) -> Side:
        if index >= len(self.members):
            raise ActionError(f"Nobody stands at place {index} among {listed(self.names)}.")
        return self.members[index]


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
    everyone = [(name, side) for band in (allies, *bands) for name, side in zip(band.names, band.members, strict=True)]
    members = [side for _, side in everyone]
    if not action.get("overrule"):
        _check(state, action, allies, everyone)
    harm = action.get("harm", True)
    headlines, told, blows = [], [], []
    scores: list[tuple[Score, Score]] = []
    for pairing, band, share in zip(action["pairings"], bands, _shares(action, allies.force, bands), strict=True):
        scores.append(score(share, band.force))
        a, b = Told(allies.name, scores[-1][0], harm), Told(band.name, scores[-1][1], harm)
        headlines.append(f"Against {listed(band.names)}: " * (len(bands) > 1) + telling.headline(a, b))
        told += telling.aces(a, b, share.aces + band.force.aces)
        blows += [(band.member(pairing.get("hits", 0)), a.score.margin * harm)]
        blows += [(allies.member(pairing.get("hurts", 0)), b.score.margin * harm)]
    laying, ran_out = sides.lay(state, members)
    wounds, life = sides.wound(state, blows)
    clearing, instructions = sides.clear(state, members)
    jokers = sum(card.is_joker for side in members for card in sides.cards_of(side))
    best = max((ours for ours, _ in scores), key=lambda ours: (ours.success, ours.live_ace))
    by_member = [best] * len(allies.members)
    by_member += [theirs for band, (_, theirs) in zip(bands, scores, strict=True) for _ in band.members]
    return Outcome(
        ". ".join(headlines),
        [*laying, *wounds, *clearing],
        [*(telling.arithmetic(name, side) for name, side in everyone), *told, *life, *ran_out],
        [*telling.unexpected(jokers), *instructions],
        [telling.hand(name, side, scored) for (name, side), scored in zip(everyone, by_member, strict=True)],
        {"pairings": [{"a": asdict(ours), "b": asdict(theirs)} for ours, theirs in scores], "jokers": jokers},
        sheet_inputs(state, (side.get("character") for side in members), "abilities", "skills"),
    )


def _check(state: State, action: Melee, allies: _Band, everyone: Sequence[tuple[str, Side]]) -> None:
    for name, side in everyone:
        if "cards" not in side:
            raise RuleError(f"{name} has not drawn yet.")
        sides.check_hand(name, side["cards"], sides.hand_size(sides.working_for(state, side)))
    pairings, force = action["pairings"], allies.force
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


def _shares(action: Melee, force: Force, bands: Sequence[_Band]) -> list[Force]:
    """The allies' force in each pairing. Flat modifiers count once: against the first live Aces that they meet."""
    if len(bands) == 1:
        return [force]
    shares, spare = [], force.flat
    for pairing, band in zip(action["pairings"], bands, strict=True):
        totals, aces = Totals(pairing.get("red", 0), pairing.get("black", 0)), tuple(pairing.get("aces", ()))
        flat = Totals(min(totals.red, spare.red), min(totals.black, spare.black))
        if has_live_ace(count_aces(band.force.aces), count_aces(aces)):
            spare = Totals(spare.red - flat.red, spare.black - flat.black)
        shares.append(Force(totals, flat, aces))
    return shares
