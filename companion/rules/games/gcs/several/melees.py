"""A fight of several in one action: the allies add their totals, and divide them among the opponents."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NotRequired, TypedDict, cast

from companion.rules.actions import Action
from companion.rules.cards import Card
from companion.rules.games.gcs import decks, life, sides, text
from companion.rules.games.gcs.contests import GcsContest
from companion.rules.games.gcs.fights import GcsFight
from companion.rules.games.gcs.scoring import Force, Score, Totals, score
from companion.rules.games.gcs.several.bands import Share, divide
from companion.rules.games.gcs.several.portions import MOST_IN_CAMP
from companion.rules.games.gcs.sheets import Trait
from companion.rules.games.gcs.sides import Draw, Side
from companion.rules.games.gcs.text import Told
from companion.rules.headlines import Headline
from companion.rules.outcomes import ActionError, Outcome, RuleError
from companion.rules.play import traits
from companion.rules.play.contests import Participant, by_deck
from companion.rules.play.offstage import named_in
from companion.rules.play.sheets import sheet_inputs
from companion.rules.shapes import Check, Count, Length, Range
from companion.rules.state import State
from companion.rules.text import labels, listed


class Pairing(TypedDict):
    """Opponents who add their totals, with the share of the allies' red, black and Aces that meets them."""

    opponents: Annotated[list[Side], Length(MOST_IN_CAMP, least=1)]
    red: NotRequired[Count]
    black: NotRequired[Count]
    aces: NotRequired[list[Card]]
    opponent_hit: NotRequired[Annotated[int, Range(0, MOST_IN_CAMP), "Which opponent takes the damage, from 0."]]
    ally_hit: NotRequired[Annotated[int, Range(0, MOST_IN_CAMP), "Which ally takes the damage, from 0."]]


def _check_few_enough(pairings: list[Pairing]) -> None:
    if sum(len(pairing["opponents"]) for pairing in pairings) > MOST_IN_CAMP:
        raise ValueError(f"More than {MOST_IN_CAMP} opponents in all.")


class Bands(TypedDict):
    allies: Annotated[list[Side], Length(MOST_IN_CAMP, least=1)]
    pairings: Annotated[list[Pairing], Length(MOST_IN_CAMP, least=1), Check(_check_few_enough)]
    harm: NotRequired[bool]


class Melee(Bands, Action):
    pass


class Scores(TypedDict):
    a: Score
    b: Score


class MeleeResult(TypedDict):
    pairings: list[Scores]
    jokers: int


class BandTotals(TypedDict):
    draws: list[int | None]
    red: int
    black: int
    aces: list[Card]


class Survey(TypedDict):
    allies: BandTotals
    pairings: list[BandTotals]


@dataclass(frozen=True)
class _Band:
    members: list[Side]
    draws: list[Draw]
    used: list[dict[str, Trait]]
    fighters: list[Participant]

    @classmethod
    def of(cls, state: State, members: list[Side], noun: str, first: int, harm: bool, is_next: bool) -> "_Band":
        members = [cast(Side, {name: x for name, x in side.items() if x is not None}) for side in members]
        used = [_counting(state, side, harm, is_next) for side in members]
        draws = [Draw(x, sides.working_for(state, x), list(own.values())) for x, own in zip(members, used, strict=True)]
        named = [(f"{noun} {number}", draw) for number, draw in enumerate(draws, first)]
        return cls(members, draws, used, [sides.participant(state, name, draw, name) for name, draw in named])

    @property
    def names(self) -> list[str]:
        return [fighter.name for fighter in self.fighters]

    @property
    def force(self) -> Force:
        return sum((draw.force for draw in self.draws), Force())

    @property
    def name(self) -> str:
        return self.names[0] if len(self.names) == 1 else f"{self.names[0]}, with {listed(self.names[1:])},"

    def character_at(self, index: int) -> str | None:
        if index >= len(self.members):
            raise ActionError(f"Nobody stands at place {index} among {listed(self.names)}.")
        return self.members[index].get("character")


@dataclass(frozen=True)
class _Clash:
    """How the allies fared against one band."""

    ours: Score
    theirs: Score
    headline: Headline
    aces: list[str]
    blows: list[tuple[str | None, int]]


def _counting(state: State, side: Side, harm: bool, is_next: bool) -> dict[str, Trait]:
    own = sheet.get("traits", {}) if (sheet := sides.sheet_for(state, side)) else {}
    within = traits.counting(own, sides.occasion_of(side, in_combat=harm, begins_round=is_next))
    return {key: trait for key, trait in within.items() if traits.effect_of(trait, Trait)}


def _bands(state: State, action: Bands) -> tuple[_Band, list[_Band]]:
    bands, met, harm = [], 0, action.get("harm", True)
    is_next = harm and GcsFight(state).begins_round(named_in(action, "character"))
    for pairing in action["pairings"]:
        bands.append(_Band.of(state, pairing["opponents"], "Opponent", met + 1, harm, is_next))
        met += len(pairing["opponents"])
    return _Band.of(state, action["allies"], "Ally", 1, harm, is_next), bands


def survey(state: State, question: Bands) -> Survey:
    """Everyone's hand size, and each band's totals from the cards so far, so that the allies can divide theirs."""

    def described(band: _Band) -> BandTotals:
        draws, force = [fighter.hand_size for fighter in band.fighters], band.force
        return BandTotals(draws=draws, red=force.totals.red, black=force.totals.black, aces=list(force.aces))

    allies, bands = _bands(state, question)
    return Survey(allies=described(allies), pairings=[described(band) for band in bands])


def melee(state: State, action: Melee) -> Outcome:
    allies, bands = _bands(state, action)
    everyone = [fighter for band in (allies, *bands) for fighter in band.fighters]
    members = [side for band in (allies, *bands) for side in band.members]
    if not action.get("overrule"):
        _check_hands(everyone)
        _check_shares(action["pairings"], allies.force)
    given = [
        Share(red=each.get("red", 0), black=each.get("black", 0), aces=each.get("aces", []), damage={})
        for each in action["pairings"]
    ]
    shares = divide(allies.force, given, [band.force.aces for band in bands])
    clashes = [
        _clash(allies, band, pairing, share, action.get("harm", True))
        for band, pairing, share in zip(bands, action["pairings"], shares, strict=True)
    ]
    laying, ran_out = GcsContest.lay(state, by_deck(everyone))
    wounds, lives = life.wound(state, (blow for clash in clashes for blow in clash.blows))
    clearing, instructions = decks.clear(state, by_deck(everyone))
    jokers = sides.count_jokers(members)
    sums = [text.arithmetic(*each) for band in (allies, *bands) for each in zip(band.names, band.draws, strict=True)]
    characters = [side.get("character") for side in members]
    passing, passed = GcsFight(state).note_draw(characters if action.get("harm", True) else (), wounds)
    used = (own for band in (allies, *bands) for own in band.used)
    spent = [traits.use_up(character, own) for character, own in zip(characters, used, strict=True)]
    left = [line for _, lines in spent for line in lines]
    # The allies are said to succeed if they did against anyone.
    best = max((clash.ours for clash in clashes), key=lambda ours: (ours["success"], ours["live_ace"]))
    scores = [best, *(clash.theirs for clash in clashes)]
    return Outcome(
        sum((clash.headline for clash in clashes), Headline()),
        [*laying, *wounds, *clearing, *passing, *(effect for effects, _ in spent for effect in effects)],
        [
            *lives,
            *sums,
            *(line for clash in clashes for line in clash.aces),
            *passed,
            *left,
            *ran_out,
        ],
        [*text.unexpected(jokers), *instructions],
        [
            text.hand(name, side, scored)
            for band, scored in zip((allies, *bands), scores, strict=True)
            for name, side in zip(band.names, band.members, strict=True)
        ],
        MeleeResult(pairings=[Scores(a=clash.ours, b=clash.theirs) for clash in clashes], jokers=jokers),
        sheet_inputs(state, characters, "abilities", "skills", "traits"),
    )


def _clash(allies: _Band, band: _Band, pairing: Pairing, share: Force, harm: bool) -> _Clash:
    ours, theirs = score(share, band.force)
    a, b = Told(allies.name, ours, harm, target=listed(band.names)), Told(band.name, theirs, harm)
    blows = [
        (band.character_at(pairing.get("opponent_hit", 0)), a.damage),
        (allies.character_at(pairing.get("ally_hit", 0)), b.damage),
    ]
    aces = text.aces(a, b, share.aces + band.force.aces)
    return _Clash(ours, theirs, text.headline(a, b), aces, blows)


def _check_hands(everyone: Sequence[Participant]) -> None:
    for fighter in everyone:
        if fighter.awaited:
            raise RuleError(f"{fighter.name} has not drawn yet.")
        sides.check_hand(fighter)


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
