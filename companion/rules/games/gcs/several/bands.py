"""Bands of those who pool their totals, and how two camps of them fare when each has divided its own."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from companion.rules.cards import Card
from companion.rules.games.gcs.scoring import Force, Score, Totals, count_aces, has_live_ace, score
from companion.rules.games.gcs.several.portions import MOST_IN_CAMP, Points, Portions, shared_out
from companion.rules.shapes import Default, Key, Length

Camp = Literal["allies", "opponents"]


class Share(TypedDict):
    """What a band sets against one other."""

    red: Annotated[Points, Default(0)]
    black: Annotated[Points, Default(0)]
    aces: Annotated[list[Card], Default([])]
    damage: Annotated[Portions, Default({}), "By fighter's key, if the other band has several. By default evenly."]


Shares = Annotated[dict[Key, Share], Length(MOST_IN_CAMP)]
Divisions = Mapping[str, Mapping[str, Share]]


@dataclass(frozen=True)
class Band:
    """One fighter, or all those of a camp who pool. It goes by the key of its first member."""

    camp: Camp
    name: str
    members: Sequence[str]
    force: Force

    @property
    def key(self) -> str:
        return self.members[0]


@dataclass(frozen=True)
class Blow:
    """What one band set against another, and what came of it. `hits` has each member's part of the margin."""

    force: Force
    score: Score
    hits: dict[str, int]


# By the keys of the band that deals it and of the one that takes it.
Blows = dict[tuple[str, str], Blow]


def rivals_of(band: Band, bands: Iterable[Band]) -> list[Band]:
    return [other for other in bands if other.camp != band.camp]


def share_of(force: Force) -> Share:
    return Share(red=force.totals.red, black=force.totals.black, aces=list(force.aces), damage={})


def comes_to(shares: Iterable[Share]) -> tuple[Totals, Counter[Card]]:
    totals, aces = Totals(), Counter[Card]()
    for share in shares:
        totals += Totals(share["red"], share["black"])
        aces.update(share["aces"])
    return totals, aces


def divide(force: Force, shares: Sequence[Share], aces_met: Sequence[Sequence[Card]]) -> list[Force]:
    """The force in each share. Flat modifiers count once: against the first live Aces that they meet."""
    if len(shares) == 1:
        return [force]
    parts, spare = [], force.flat
    for share, met in zip(shares, aces_met, strict=True):
        totals, aces = Totals(share["red"], share["black"]), tuple(map(Card, share["aces"]))
        flat = Totals(min(totals.red, spare.red), min(totals.black, spare.black))
        if has_live_ace(count_aces(list(map(Card, met))), count_aces(aces)):
            spare = Totals(spare.red - flat.red, spare.black - flat.black)
        parts.append(Force(totals, flat, aces))
    return parts


def forces_of(band: Band, bands: Sequence[Band], divisions: Divisions) -> dict[str, Force]:
    """What it sets against each rival."""
    rivals = [rival.key for rival in rivals_of(band, bands)]
    met = [divisions[rival][band.key]["aces"] for rival in rivals]
    return dict(zip(rivals, divide(band.force, [divisions[band.key][rival] for rival in rivals], met), strict=True))


def blows_of(bands: Sequence[Band], divisions: Divisions) -> Blows:
    forces, blows = {band.key: forces_of(band, bands, divisions) for band in bands}, {}
    for band in bands:
        for rival in rivals_of(band, bands):
            force, planned = forces[band.key][rival.key], divisions[band.key][rival.key]["damage"]
            scored = score(force, forces[rival.key][band.key])[0]
            # The margin may differ from the one that was planned for, if the rival divided later.
            hits = shared_out(scored["margin"], {key: planned.get(key, 0) for key in rival.members})
            blows[band.key, rival.key] = Blow(force, scored, hits)
    return blows
