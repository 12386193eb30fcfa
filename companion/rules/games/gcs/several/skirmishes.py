"""A contest of two camps. It waits for everyone's hand, and then for each band that has something to divide."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Annotated, NotRequired, TypedDict, cast, get_args

from companion.rules.actions import Action
from companion.rules.effects import Json
from companion.rules.games.gcs import decks, life, sides, text
from companion.rules.games.gcs.draw_contest import DrawContest
from companion.rules.games.gcs.fights import GcsFight
from companion.rules.games.gcs.scoring import Force, Score, score
from companion.rules.games.gcs.several.bands import Band, Blows, Camp, Share, Shares, blows_of, comes_to, rivals_of
from companion.rules.games.gcs.several.portions import MOST_IN_CAMP, evenly
from companion.rules.games.gcs.several.text import exchange, hits, successes
from companion.rules.games.gcs.sides import Draw, Side
from companion.rules.headlines import Headline, sentence
from companion.rules.outcomes import ActionError, Hand, Line, Outcome
from companion.rules.play.contests import HAND, Fields, Participant, by_deck, has_drawn, without
from companion.rules.play.factors import Factor
from companion.rules.play.traits import Occasion
from companion.rules.shapes import Key, Length, Mark, Name
from companion.rules.state import State
from companion.rules.text import labels, together

CAMPS: tuple[Camp, ...] = get_args(Camp)
_UNNAMED = {"allies": "Ally", "opponents": "Opponent"}


class Fighter(Side):
    key: Annotated[Key, "Any id. A later action names the fighter by it, with only the fields that change."]
    camp: NotRequired[Camp]
    pooled: NotRequired[Annotated[bool, "Adds its totals to those of the others in its camp who do."]]
    shares: NotRequired[Annotated[Shares, "Its band's division, under the first key of each opposing band."]]
    gone: NotRequired[Annotated[bool, "Takes the fighter out, and puts any cards back."]]


class Camps(TypedDict):
    # A correction may take out a whole set of fighters and bring another.
    fighters: Annotated[list[Fighter], Length(4 * MOST_IN_CAMP), Mark.OMITTABLE]
    label: NotRequired[Name]
    harm: NotRequired[Annotated[bool, "Damage comes off life points, as it does by default."]]


class AboutSkirmish(Camps, total=False):
    contest: Key


class SkirmishAction(Camps, Action):
    contest: Key


class Clash(TypedDict):
    """Two bands by their first keys, and how each fared against the other."""

    ally: str
    opponent: str
    a: Score
    b: Score


class SkirmishResult(TypedDict):
    setup: Camps
    clashes: NotRequired[list[Clash]]
    jokers: NotRequired[int]


class Skirmish(DrawContest[Camps]):
    kind = "skirmish"
    shape = Camps
    sheet_fields = ("abilities", "skills")
    choices = ("ability", "skill", "deck", "pooled", "shares")

    def __init__(self, state: State, setup: Camps) -> None:
        super().__init__(state, setup)
        self.fighters = {fighter["key"]: fighter for fighter in setup["fighters"]}
        self.harm = setup.get("harm", True)
        sizes = Counter(fighter.get("camp") for fighter in setup["fighters"])
        if None in sizes or len(sizes) < len(CAMPS):
            raise ActionError("A fight of several takes allies and opponents, and each fighter needs a `camp`.")
        if max(sizes.values()) > MOST_IN_CAMP:
            raise ActionError(f"A camp holds at most {MOST_IN_CAMP}: let them fight in two draws.")
        for character, times in Counter(filter(None, self.characters)).items():
            if times > 1:
                raise ActionError(f'The character "{character}" is in this draw more than once.')

    @classmethod
    def sides_in(cls, fields: Fields) -> dict[str, Fields]:
        return {fighter["key"]: fighter for fighter in fields.get("fighters", ())}

    @classmethod
    def terms_in(cls, fields: Fields) -> Fields:
        return without(super().terms_in(fields), ["fighters"])

    @classmethod
    def hands_in(cls, fields: Fields) -> dict[str, Fields]:
        return {key: each for key, each in cls.sides_in(fields).items() if has_drawn(each) or each.get("gone")}

    @classmethod
    def without_hands(cls, setup: Fields, keys: Collection[str]) -> Fields:
        """Divisions rest on all the hands."""
        fighters = [without(each, ("shares", *(HAND if each["key"] in keys else ()))) for each in setup["fighters"]]
        return {**setup, "fighters": fighters}

    @classmethod
    def merge(cls, state: State, earlier: Fields, action: Fields) -> Camps:
        fighters = cls.sides_in(earlier)
        for key, fighter in cls.sides_in(action).items():
            fighters[key] = cls.merge_side(state, fighters.get(key, {}), fighter)
        staying = [fighter for fighter in fighters.values() if not fighter.get("gone")]
        return cast(Camps, {**cls.terms_in({**earlier, **action}), "fighters": staying})

    @classmethod
    def merge_side(cls, state: State, earlier: Fields, later: Fields) -> Json:
        """A new hand has to be divided anew."""
        if later.get("gone"):
            return dict(later)
        return super().merge_side(state, without(earlier, ["shares"] if has_drawn(later) else []), later)

    @classmethod
    def is_whole(cls, action: Fields, old: Fields | None) -> bool:
        return {fighter.get("camp") for fighter in action.get("fighters", ())} == set(CAMPS)

    def stored(self) -> Mapping[str, object]:
        return {**super().stored(), "kind": self.kind}

    def occasion(self, key: str) -> Occasion:
        return sides.occasion_of(self.fighters[key], in_combat=self.harm, begins_round=self._begins_round)

    @cached_property
    def _begins_round(self) -> bool:
        return self.harm and GcsFight(self.state).begins_round(self.characters)

    def factors(self, key: str) -> Sequence[Factor]:
        rivals = (self.name_of(k) for k, each in self.fighters.items() if each["camp"] != self.fighters[key]["camp"])
        return [*self.draws[key].factors(), Factor("Fights" if self.harm else "No damage to", together(rivals), "rule")]

    @cached_property
    def draws(self) -> dict[str, Draw]:
        return {key: self.draw(key, sides.working_for(self.state, each)) for key, each in self.fighters.items()}

    @cached_property
    def _drawing(self) -> dict[str, Participant]:
        met, found = Counter[Camp](), {}
        for key, fighter in self.fighters.items():
            met[camp := fighter["camp"]] += 1
            found[key] = sides.participant(self.state, key, self.draws[key], f"{_UNNAMED[camp]} {met[camp]}")
        return found

    def name_of(self, key: str) -> str:
        return self._drawing[key].name

    @property
    def has_all_hands(self) -> bool:
        return all(map(has_drawn, self.fighters.values()))

    @cached_property
    def participants(self) -> list[Participant]:
        """Once all have drawn, the members of a band that has yet to divide are awaited again."""
        undecided = [band for band in self.bands if self.chooses(band) and not self.chosen(band)]
        dividing = {key for band in undecided for key in band.members} if self.has_all_hands else set()
        return [sides.awaited_again(each) if key in dividing else each for key, each in self._drawing.items()]

    @cached_property
    def bands(self) -> list[Band]:
        groups: dict[tuple[Camp, str | None], list[str]] = {}
        for key, fighter in self.fighters.items():
            groups.setdefault((fighter["camp"], None if fighter.get("pooled") else key), []).append(key)
        return [
            Band(camp, together(map(self.name_of, keys)), keys, sum((self.draws[key].force for key in keys), Force()))
            for (camp, _), keys in groups.items()
        ]

    def chooses(self, band: Band) -> bool:
        """Whether it has totals to divide among several bands, or damage to share within one."""
        rival, *others = rivals_of(band, self.bands)
        if others:
            return bool(band.force.totals.red or band.force.totals.black or band.force.aces)
        is_settled = len(self.bands) == len(CAMPS)
        damage = score(band.force, rival.force)[0]["margin"] if is_settled else band.force.totals.red
        return self.harm and len(rival.members) > 1 and damage > 0

    def chosen(self, band: Band) -> dict[str, Share] | None:
        """A division counts no longer once the band's totals have changed, or the bands that it faces."""
        given = (self.fighters[key].get("shares") for key in band.members)
        return next((shares for shares in given if shares and not self._fault(band, shares)), None)

    def division_of(self, band: Band) -> dict[str, Share]:
        """Its choice, or else even shares, which is all that a band with no choice has."""
        rivals, totals = rivals_of(band, self.bands), band.force.totals
        parts = zip(rivals, evenly(totals.red, len(rivals)), evenly(totals.black, len(rivals)), strict=True)
        return self.chosen(band) or {
            rival.key: Share(red=red, black=black, aces=list(band.force.aces) if rival is rivals[0] else [], damage={})
            for rival, red, black in parts
        }

    def _fault(self, band: Band, shares: dict[str, Share]) -> str | None:
        rivals, (totals, aces), own = rivals_of(band, self.bands), comes_to(shares.values()), band.force
        if shares.keys() != {rival.key for rival in rivals}:
            return f"Give one share for each of these: {'; '.join(f'{x.name} ({x.key})' for x in rivals)}."
        if stranger := next((key for x in rivals for key in shares[x.key]["damage"] if key not in x.members), None):
            return f'"{stranger}" is not in the band whose damage is shared.'
        if totals != own.totals:
            return (
                f"{band.name} must divide red {own.totals.red} and black {own.totals.black}: "
                f"the shares come to red {totals.red} and black {totals.black}."
            )
        return None if aces == Counter(own.aces) else f"Give each Ace to one opponent: {labels(own.aces) or 'none'}."

    def check_choices(self, action: Fields) -> None:
        dividing = {key: fighter["shares"] for key, fighter in self.sides_in(action).items() if fighter.get("shares")}
        if dividing and not self.has_all_hands:
            raise ActionError("Totals are divided once everyone has drawn.")
        for band in self.bands:
            for key in dividing.keys() & band.members:
                if fault := self._fault(band, dividing[key]):
                    raise ActionError(fault)

    def check(self, fresh: Sequence[Participant], action: SkirmishAction) -> None:
        for each in fresh:
            sides.check_hand(each)

    def wait(self) -> Outcome:
        drawn = [key for key, fighter in self.fighters.items() if has_drawn(fighter)]
        headline, steps = self._who_faces_whom, [text.to_draw(each) for each in self.awaited]
        if self.has_all_hands:
            headline += f", and {self._choices_made or 'all have drawn'}"
            steps = [f"To divide the totals: {together(each.name for each in self.awaited)}."]
        elif drawn:
            headline += f", and {len(drawn)} of {len(self.fighters)} {'has' if len(drawn) == 1 else 'have'} drawn"
        return Outcome(headline, instructions=steps, hands=[self._hand(key, None) for key in drawn])

    @property
    def _who_faces_whom(self) -> str:
        allies, opponents = ([self.name_of(k) for k, x in self.fighters.items() if x["camp"] == c] for c in CAMPS)
        return f"{together(allies)} {'faces' if len(allies) == 1 else 'face'} {together(opponents)}"

    @property
    def _choices_made(self) -> str | None:
        if divided := [self.name_of(key) for band in self.bands if self.chosen(band) for key in band.members]:
            return f"{together(divided)} {'has' if len(divided) == 1 else 'have'} divided"
        pooling = [self.name_of(key) for key, fighter in self.fighters.items() if fighter.get("pooled")]
        return f"{together(pooling)} will pool" if pooling else None

    def damage_in(self, blows: Blows) -> list[tuple[str | None, int]]:
        dealt = (hit for blow in blows.values() for hit in blow.hits.items())
        return [(self.fighters[key].get("character"), damage) for key, damage in dealt] if self.harm else []

    def score(self) -> Outcome:
        blows = blows_of(self.bands, {band.key: self.division_of(band) for band in self.bands})
        wounds, lives = life.wound(self.state, self.damage_in(blows))
        clearing, instructions = decks.clear(self.state, by_deck(self.participants))
        passing, passed = GcsFight(self.state).note_draw(self.characters if self.harm else (), wounds)
        jokers = sides.count_jokers(self.fighters.values())
        allies = [band for band in self.bands if band.camp == "allies"]
        pairs = [(band, rival) for band in allies for rival in rivals_of(band, self.bands)]
        explanation: list[Line] = [
            *(line for pair in pairs for line in exchange(*pair, blows)),
            *(text.arithmetic(self.name_of(key), draw) for key, draw in self.draws.items()),
            *lives,
            *passed,
        ]
        hands = {key: self._hand(key, self._best(band, blows)) for band in self.bands for key in band.members}
        clashes = [
            Clash(ally=a.key, opponent=b.key, a=blows[a.key, b.key].score, b=blows[b.key, a.key].score)
            for a, b in pairs
        ]
        told = sum((self._successes(band, blows) for band in self.bands), Headline())
        nothing = "nobody is hurt" if self.harm else "nothing happens"
        return Outcome(
            told if told.sentences else sentence(f"{self._who_faces_whom}, and {nothing}"),
            [*wounds, *clearing, *passing],
            explanation,
            [*text.unexpected(jokers), *instructions],
            [hands[key] for key in self.fighters],
            SkirmishResult(setup=self.setup, clashes=clashes, jokers=jokers),
        )

    def _best(self, band: Band, blows: Blows) -> Score:
        """A band succeeds if it does against anyone."""
        scores = (blows[band.key, rival.key].score for rival in rivals_of(band, self.bands))
        return max(scores, key=lambda each: (each["success"], each["live_ace"]))

    def _hand(self, key: str, scored: Score | None) -> Hand:
        return text.hand(self.name_of(key), self.fighters[key], scored)

    def _successes(self, band: Band, blows: Blows) -> Headline:
        rivals = rivals_of(band, self.bands)
        return hits(band, rivals, blows, self.name_of) if self.harm else successes(band, rivals, blows)
