"""A contest between two sides: red against black, with spells and missiles."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, NotRequired, TypedDict

from companion.rules.actions import Action
from companion.rules.effects import Add, Effect
from companion.rules.games.gcs import decks, life, magic, sides, text
from companion.rules.games.gcs.draw_contest import DrawContest
from companion.rules.games.gcs.fights import GcsFight
from companion.rules.games.gcs.scoring import Score, score
from companion.rules.games.gcs.several.portions import Portions
from companion.rules.games.gcs.sheets import Sheet
from companion.rules.games.gcs.sides import Draw, Side
from companion.rules.games.gcs.text import Told
from companion.rules.headlines import Headline, sentence
from companion.rules.outcomes import ActionError, Hand, Line, Outcome, RuleError, Total
from companion.rules.play.contests import SIDES, Fields, Participant, SideKey, by_deck, has_drawn, without
from companion.rules.play.factors import Factor
from companion.rules.play.sheets import sheet_of
from companion.rules.play.traits import Occasion
from companion.rules.shapes import Key, Length, Mark, Name
from companion.rules.state import State
from companion.rules.text import listed, together


class Terms(TypedDict, total=False):
    label: Name
    harm: Annotated[bool, "Damage comes off life points. By default, if a side has any and neither is a difficulty."]
    shooting: Literal["a", "b", "both"]
    declared: Annotated[Name, Length(200)]
    spell: magic.Spell
    portions: Annotated[Portions, "By character, how a spell's several targets share the margin."]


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


class GcsContest(DrawContest[Setup]):
    kind = "contest"
    shape = Setup
    sheet_fields = ("abilities", "skills", "castings")
    always_opposed = True
    opponents = ("spell",)
    choices = ("ability", "skill", "deck", "declared")

    @classmethod
    def may_choose(cls, term: str, values: Collection[object], own: Collection[str]) -> bool:
        return "a" in own if term == "portions" else super().may_choose(term, values, own)

    @classmethod
    def without_hands(cls, setup: Fields, keys: Collection[str]) -> Fields:
        return without(super().without_hands(setup, keys), ["portions"])

    def occasion(self, key: str) -> Occasion:
        """A spell is no combat, so a caster's weapon adds nothing to it."""
        side, is_next = self.setup["a" if key == "a" else "b"], GcsFight(self.state).begins_round(self._fighting)
        if spell := self.setup.get("spell"):
            skills = [*filter(None, [side.get("ability")]), *spell["skills"], magic.MAGIC]
            return Occasion(skills=skills, begins_round=is_next)
        return sides.occasion_of(side, in_combat=self._is_combat, begins_round=is_next)

    def factors(self, key: str) -> Sequence[Factor]:
        own, spell = self.draws["a" if key == "a" else "b"].factors(), self.setup.get("spell")
        if spell and key == "a":
            if fault := magic.fault_in(self.state, self.setup["a"], spell):
                own.insert(0, Factor("Cannot be cast", fault.in_brief, "choice"))
            aim = "heals" if spell.get("heals") else "harms"
            targets = together(sheet["name"] for sheet in self.targets.values())
            return [*own, Factor(listed(spell["skills"]), f"{aim} {targets}" if targets else "spell", "choice")]
        if (shooting := self.setup.get("shooting")) and self._harm:
            roles = {"both": ("Shoots", "is shot at"), key: ("Shoots", "takes no damage")}
            return [*own, Factor(*roles.get(shooting, ("Shot at", "does no damage")), "rule")]
        is_in_doubt = self._harm or (self._can_be_hurt and not any(map(self._is_difficulty, SIDES)))
        stakes = Factor("Combat", "damage", "rule") if self._harm else Factor("No combat", "no damage", "rule")
        return [*own, stakes] if is_in_doubt else own

    @cached_property
    def draws(self) -> Mapping[SideKey, Draw]:
        state, a, b = self.state, self.setup["a"], self.setup["b"]
        if spell := self.setup.get("spell"):
            steps = magic.caster_working(state, a, spell), magic.difficulty_working(state, a, b, spell)
        else:
            steps = sides.working_for(state, a), sides.working_for(state, b)
        return {key: self.draw(key, each) for key, each in zip(SIDES, steps, strict=True)}

    @cached_property
    def participants(self) -> list[Participant]:
        """The caster is awaited again to share the margin among several targets."""
        unnamed = {"a": sides.UNNAMED, "b": "Difficulty" if "spell" in self.setup else "Opponent"}
        a, b = (sides.participant(self.state, key, self.draws[key], unnamed[key]) for key in SIDES)
        return [sides.awaited_again(a) if self.portions is None else a, b]

    @property
    def characters(self) -> list[str | None]:
        return [*super().characters, *self.targets]

    @cached_property
    def targets(self) -> dict[str, Sheet]:
        named = self.setup["spell"].get("targets", ()) if "spell" in self.setup else ()
        return {each["character"]: sheet_of(self.state, each["character"], Sheet) for each in named}

    @cached_property
    def margin(self) -> int:
        """The first side's, and 0 until both have drawn."""
        is_drawn = all(has_drawn(self.setup[key]) for key in SIDES)
        return score(self.draws["a"].force, self.draws["b"].force)[0]["margin"] if is_drawn else 0

    @cached_property
    def portions(self) -> Mapping[str, int] | None:
        """Each target's part of the margin, or None while the caster has yet to choose."""
        if len(self.targets) < 2 or not self.margin:
            return dict.fromkeys(self.targets, self.margin)
        given = self.setup.get("portions", {})
        chosen = {key: given.get(key, 0) for key in self.targets}
        return chosen if sum(chosen.values()) == sum(given.values()) == self.margin else None

    def on_targets(self, portions: Mapping[str, int]) -> tuple[list[Effect], list[Total]]:
        if self.heals:
            return life.heal(self.state, portions)
        return life.wound(self.state, portions.items())

    @property
    def heals(self) -> bool:
        return "spell" in self.setup and self.setup["spell"].get("heals", False)

    def check_choices(self, action: Fields) -> None:
        if action.get("portions") and self.portions is None:
            names = listed(sheet["name"] for sheet in self.targets.values())
            raise ActionError(f"Share the whole margin of {self.margin} among {names}.")

    def check(self, fresh: Sequence[Participant], action: ContestAction) -> None:
        if "spell" in action and (fault := magic.fault_in(self.state, self.setup["a"], action["spell"])):
            raise RuleError(fault.refusal)
        for each in fresh:
            sides.check_hand(each)

    def wait(self) -> Outcome:
        a, b = self.participants
        drawn = [key for key in SIDES if "cards" in self.setup[key]]
        first, second = (b, a) if drawn == ["b"] else (a, b)
        headline = f"{first.name} has drawn against {second.name}" if drawn else f"{a.name} faces {b.name}"
        steps = [text.to_draw(each) for each in self.awaited]
        if self.portions is None:
            headline, steps = f"{a.name}’s spell succeeds by {self.margin}", [f"{a.name} shares it among the targets."]
        hands = [self._hand(key, each.name, None) for key, each in zip(SIDES, (a, b), strict=True) if key in drawn]
        return Outcome(headline, instructions=steps, hands=hands)

    def score(self) -> Outcome:
        a_side, b_side = both = self.setup["a"], self.setup["b"]
        forces = [draw.force for draw in self.draws.values()]
        a, b = (
            Told(each.name, scored, self._harms(key), self._is_difficulty(key))
            for key, each, scored in zip(SIDES, self.participants, score(*forces), strict=True)
        )
        wounds, lives = life.wound(
            self.state, [(b_side.get("character"), a.damage), (a_side.get("character"), b.damage)]
        )
        working, worked = self.on_targets(self.portions or {})
        clearing, instructions = decks.clear(self.state, by_deck(self.participants))
        effects = [*wounds, *working, *clearing]
        if "spell" in self.setup and "character" in a_side:
            effects.append(Add(("characters", a_side["character"], "castings"), 1))
        passing, passed = GcsFight(self.state).note_draw(self._fighting, effects)
        jokers = sides.count_jokers(both)
        explanation: list[Line] = [
            *dict.fromkeys([*lives, *worked]),
            *self._sizes(),
            text.arithmetic(a.name, self.draws["a"]),
            text.arithmetic(b.name, self.draws["b"]),
            *text.aces(a, b, forces[0].aces + forces[1].aces),
            *self._missiles(a, b),
            *passed,
        ]
        return Outcome(
            text.headline(a, b) + self._on_whom(),
            [*effects, *passing],
            explanation,
            [*text.unexpected(jokers), *instructions],
            [self._hand("a", a.name, a.score), self._hand("b", b.name, b.score)],
            ContestResult(setup=self.setup, a=a.score, b=b.score, jokers=jokers),
        )

    def _on_whom(self) -> Headline:
        parts = [f"{self.targets[key]['name']} for {points}" for key, points in (self.portions or {}).items() if points]
        return sentence(f"The spell {'heals' if self.heals else 'hits'} {listed(parts)}") if parts else Headline()

    def _is_difficulty(self, key: SideKey) -> bool:
        return "difficulty" in self.setup[key] or (key == "b" and "spell" in self.setup)

    @property
    def _can_be_hurt(self) -> bool:
        sheets = filter(None, (sides.sheet_for(self.state, self.setup[key]) for key in SIDES))
        return "shooting" in self.setup or any("life" in sheet or "veiled" in sheet for sheet in sheets)

    @property
    def _harm(self) -> bool:
        return self.setup.get("harm", self._can_be_hurt and not any(map(self._is_difficulty, SIDES)))

    @property
    def _is_combat(self) -> bool:
        return self._harm and "spell" not in self.setup

    @property
    def _fighting(self) -> list[str | None]:
        """Those for whom this is their draw in a fight's round."""
        return [self.setup[key].get("character") for key in SIDES] if self._is_combat or "spell" in self.setup else []

    def _harms(self, key: SideKey) -> bool:
        """Whether this side's margin is damage. One who is shot at and does not shoot back does none."""
        return self._harm and self.setup.get("shooting", key) in (key, "both")

    def _hand(self, key: SideKey, name: str, scored: Score | None) -> Hand:
        return text.hand(name, self.setup[key], scored, magic.MAGIC if key == "a" and "spell" in self.setup else None)

    def _sizes(self) -> list[str]:
        lines = [f"The spell uses {listed(self.setup['spell']['skills'])}."] if "spell" in self.setup else []
        for each, draw in zip(self.participants, self.draws.values(), strict=True):
            # A spell's difficulty counts the caster's castings.
            whose = self.setup["a"].get("character") if "spell" in self.setup else each.character
            lines += [text.hand_size(each.name, draw, whose)] if len(draw.working) > 1 else []
        return lines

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
    return Draws(
        a=a.hand_size, b=b.hand_size, working={key: sides.in_words(contest.draws[key].working) for key in SIDES}
    )
