"""A contest between two sides: red against black, with spells and missiles."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, NotRequired, TypedDict

from companion.rules.actions import Action
from companion.rules.effects import Add, Json
from companion.rules.games.gcs import cleanup, magic, sides, text
from companion.rules.games.gcs.scoring import Score, score
from companion.rules.games.gcs.sheets import Sheet
from companion.rules.games.gcs.sides import Side, Working
from companion.rules.games.gcs.text import Told
from companion.rules.outcomes import Hand, Line, Outcome
from companion.rules.play.contests import SIDES, Contest, Fields, Participant, SideKey, by_deck
from companion.rules.play.sheets import sheet_of
from companion.rules.shapes import Key, Length, Mark, Name
from companion.rules.state import State
from companion.rules.text import count, listed


class Terms(TypedDict, total=False):
    label: Name
    harm: Annotated[bool, "Damage comes off life points. By default, if a side has any and neither is a difficulty."]
    shooting: Literal["a", "b", "both"]
    declared: Annotated[Name, Length(200)]
    spell: magic.Spell


class Setup(Terms):
    a: Annotated[Side, Mark.OMITTABLE]
    b: Annotated[Side, Mark.OMITTABLE]


class AboutContest(Setup, total=False):
    contest: Key


class ContestAction(Setup, Action):
    contest: Key


class ContestResult(TypedDict):
    setup: Setup
    a: NotRequired[Score]
    b: NotRequired[Score]
    jokers: NotRequired[int]


class Draws(TypedDict):
    a: int | None
    b: int | None
    working: dict[SideKey, str]


class GcsContest(Contest[Setup]):
    kind = "contest"
    shape = Setup
    sheet_fields = ("abilities", "skills", "castings")
    always_opposed = True
    opponents = ("spell",)
    choices = ("ability", "skill", "deck", "declared")

    @classmethod
    def merge_side(cls, state: State, earlier: Fields, later: Fields) -> Json:
        side = super().merge_side(state, earlier, later)
        # Cards that are already on the table go back to the deck that they came from.
        holder = earlier if "cards" in earlier and "cards" not in later else side
        return side | {"deck": sides.deck_for(state, holder.get("character"), holder.get("deck"))}

    @cached_property
    def workings(self) -> Mapping[SideKey, Working]:
        state, a, b = self.state, self.setup["a"], self.setup["b"]
        if spell := self.setup.get("spell"):
            return {"a": magic.caster_working(state, a, spell), "b": magic.difficulty_working(state, a, b, spell)}
        return {"a": sides.working_for(state, a), "b": sides.working_for(state, b)}

    @cached_property
    def participants(self) -> list[Participant]:
        unnamed = {"a": sides.UNNAMED, "b": "Difficulty" if "spell" in self.setup else "Opponent"}
        return [sides.participant(self.state, key, self.setup[key], unnamed[key], self.workings[key]) for key in SIDES]

    def check(self, fresh: Sequence[Participant], action: ContestAction) -> None:
        if "spell" in action:
            magic.check_spell(self.state, self.setup["a"], action["spell"])
        for each in fresh:
            sides.check_hand(each)

    def wait(self) -> Outcome:
        a, b = self.participants
        drawn = [key for key in SIDES if "cards" in self.setup[key]]
        first, second = (b, a) if drawn == ["b"] else (a, b)
        sizes = [(each.name, each.hand_size) for each in self.awaited]
        return Outcome(
            f"{first.name} has drawn against {second.name}" if drawn else f"{a.name} faces {b.name}",
            instructions=[f"{name} draws {'now' if size is None else count(size, 'card')}." for name, size in sizes],
            hands=[self._hand(key, first.name, None) for key in drawn],
        )

    def score(self) -> Outcome:
        a_side, b_side = both = self.setup["a"], self.setup["b"]
        forces = [sides.force_of_side(side) for side in both]
        a, b = (
            Told(each.name, scored, self._harms(key), self._is_difficulty(key))
            for key, each, scored in zip(SIDES, self.participants, score(*forces), strict=True)
        )
        wounds, life = cleanup.wound(self.state, [(b_side, a.damage), (a_side, b.damage)])
        clearing, instructions = cleanup.clear(self.state, by_deck(self.participants))
        effects = [*wounds, *clearing]
        if "spell" in self.setup and "character" in a_side:
            effects.append(Add(("characters", a_side["character"], "castings"), 1))
        jokers = sides.count_jokers(both)
        explanation: list[Line] = [
            *life,
            *self._sizes(),
            text.arithmetic(a.name, a_side),
            text.arithmetic(b.name, b_side),
            *text.aces(a, b, forces[0].aces + forces[1].aces),
            *self._missiles(a, b),
        ]
        return Outcome(
            text.headline(a, b),
            effects,
            explanation,
            [*text.unexpected(jokers), *instructions],
            [self._hand("a", a.name, a.score), self._hand("b", b.name, b.score)],
            ContestResult(setup=self.setup, a=a.score, b=b.score, jokers=jokers),
        )

    def _is_difficulty(self, key: SideKey) -> bool:
        return "difficulty" in self.setup[key] or (key == "b" and "spell" in self.setup)

    def _harms(self, key: SideKey) -> bool:
        """Whether this side's margin is damage. One who is shot at and does not shoot back does none."""
        sheets = [sheet_of(self.state, character, Sheet) for character in self.characters if character]
        can_be_hurt = "shooting" in self.setup or any("life" in sheet for sheet in sheets)
        harm = self.setup.get("harm", can_be_hurt and not any(map(self._is_difficulty, SIDES)))
        return harm and self.setup.get("shooting", key) in (key, "both")

    def _hand(self, key: SideKey, name: str, scored: Score | None) -> Hand:
        return text.hand(name, self.setup[key], scored, "Magic" if key == "a" and "spell" in self.setup else None)

    def _sizes(self) -> list[str]:
        lines = [f"The spell uses {listed(self.setup['spell']['skills'])}."] if "spell" in self.setup else []
        return lines + [
            f"{each.name} draws {sides.in_words(working)} = {each.hand_size}."
            for each, working in zip(self.participants, self.workings.values(), strict=True)
            if len(working) > 1
        ]

    def _missiles(self, a: Told, b: Told) -> list[str]:
        if self.setup.get("shooting") not in SIDES:
            return []
        shooter, defender = (a, b) if self.setup["shooting"] == "a" else (b, a)
        comes_off = defender.score["success"]
        lines = [f"{shooter.name} is shooting, and takes no damage."] if comes_off else []
        if declared := self.setup.get("declared"):
            lines.append(f"{defender.name}’s action {'comes off' if comes_off else 'fails'}: {declared}.")
        return lines


def draws(state: State, question: AboutContest) -> Draws:
    contest = GcsContest.of(state, question)
    a, b = contest.participants
    return Draws(a=a.hand_size, b=b.hand_size, working={key: sides.in_words(contest.workings[key]) for key in SIDES})
