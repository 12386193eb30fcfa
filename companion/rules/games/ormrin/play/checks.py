"""A check, against a target or against another's draw."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, NotRequired, TypedDict, cast

from companion.rules.actions import Action
from companion.rules.effects import Effect
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, DRAWS, pieces_of
from companion.rules.games.ormrin.perks import AGAINST_ILLNESS
from companion.rules.games.ormrin.play import scoring, text
from companion.rules.games.ormrin.play.contestants import Contestant
from companion.rules.games.ormrin.play.fights import ConflictFight, drawn_by
from companion.rules.games.ormrin.play.sides import Side, participant, sheet_for
from companion.rules.games.ormrin.play.text import Told
from companion.rules.games.ormrin.sheets import EFFORT, Sheet, Trait, adding, house_rules, is_down
from companion.rules.outcomes import ActionError, FromSheet, Line, Outcome, RuleError, Total
from companion.rules.play.contests import SIDES, Contest, Fields, Participant, SideKey, has_drawn
from companion.rules.play.factors import DrawSetUp, Factor, SetUp
from companion.rules.play.sheets import sheet_of
from companion.rules.play.traits import Occasion
from companion.rules.shapes import Clearable, Key, Mark, Name
from companion.rules.state import State

_OTHER: dict[SideKey, SideKey] = {"a": "b", "b": "a"}


class Terms(TypedDict):
    """`a` acts. `b` resists with a draw unless it says otherwise."""

    label: NotRequired[Clearable[Name]]
    a: Annotated[Side, CARDS_OR_DICE, Mark.OMITTABLE]
    b: NotRequired[Annotated[Clearable[Side], CARDS_OR_DICE]]
    target: NotRequired[Clearable[int]]
    harm: NotRequired[Annotated[Clearable[Literal["a", "b", "both"]], "Whose win does harm."]]
    in_turn: NotRequired[Annotated[Clearable[bool], "It spends a's actions, if a has a place in the fight."]]


class Setup(Terms, total=False):
    overrule: bool


class AboutCheck(Terms, total=False):
    contest: Key


class CheckAction(Terms, Action):
    contest: Key


class Scored(scoring.Summary):
    name: str
    success: bool | None
    margin: int
    harm: int | None


class SungAt(TypedDict):
    name: str
    character: Key | None
    levels: int


class CheckResult(TypedDict):
    setup: Setup
    target: NotRequired[int | None]
    sung_at: NotRequired[list[SungAt]]
    a: NotRequired[Scored]
    b: NotRequired[Scored]


class Check(Contest[Setup]):
    """`contestants` are its sides, and `drawers` those of them that draw."""

    kind = "check"
    shape = Setup
    trait_shape = Trait
    opponents = ("target",)
    choices = ("skill", "attribute", "effort", "songs", "gear", "perks")
    sheet_fields = (
        *("being", "canine", "age", "attributes", "skills", "gear", "armour", "perks", "object"),
        *("health", "stamina", "strain", "songs", *EFFORT.values()),
    )

    def __init__(self, state: State, setup: Setup) -> None:
        super().__init__(state, setup)
        self.contestants = {key: self._contestant(key) for key in SIDES if key in setup}
        self.drawers = {key: each for key, each in self.contestants.items() if each.draws}
        if "b" in self.drawers and "target" in setup:
            raise ActionError("A check has a target or an opponent who draws, not both.")
        if "character" in setup["a"] and setup["a"]["character"] == setup.get("b", {}).get("character"):
            raise ActionError(f"{self.contestants['a'].name} cannot be on both sides of a check.")

    @classmethod
    def may_choose(cls, term: str, values: Collection[object], own: Collection[str]) -> bool:
        """Whoever is attacked chooses whether to strike back."""
        return term == "harm" and any(set(values) == {_OTHER[key], "both"} for key in SIDES if key in own)

    @classmethod
    def merge(cls, state: State, earlier: Fields, action: Fields) -> Setup:
        """Someone who is down when they are brought into a check does not resist."""
        setup = super().merge(state, earlier, action)
        b = setup.get("b", {})
        is_new = b.get("character") != earlier.get("b", {}).get("character")
        if is_new and "character" in b and not has_drawn(b) and is_down(sheet_of(state, b["character"], Sheet)):
            b.setdefault("resists", False)
        return setup

    def _contestant(self, key: SideKey) -> Contestant:
        sheet = sheet_for(self.state, self.setup[key], text.PLAYER if key == "a" else text.OPPONENT)
        harms = self._harms(key) and (key == "a" or self.setup[key].get("resists", True))
        return Contestant(self.setup[key], sheet, house_rules(self.state), key == "a", self._harms(_OTHER[key]), harms)

    @cached_property
    def fight(self) -> ConflictFight:
        return ConflictFight(self.state)

    @property
    def fighter(self) -> str | None:
        """Whose actions the check spends."""
        key = drawn_by(self.state, self.setup["a"].get("character"), self.contestants["a"].name)
        return key if self.setup.get("in_turn") and self.fight.has_place(key) else None

    def _harms(self, key: SideKey) -> bool:
        return self.setup.get("harm") in (key, "both")

    @property
    def target(self) -> int | None:
        """What an unopposed check must meet: the GM's target, or the armour of someone who does not resist."""
        if "target" in self.setup or "b" in self.drawers or "b" not in self.contestants:
            return self.setup.get("target")
        return self.contestants["b"].armour + self.contestants["b"].side.get("situation", 0)

    @property
    def participants(self) -> list[Participant]:
        return [participant(key, each.name, each.side, each.side, each.draw) for key, each in self.drawers.items()]

    def stored(self) -> Mapping[str, object]:
        return {"kind": self.kind, **self.setup}

    def occasion(self, key: str) -> Occasion:
        return self.contestants[cast(SideKey, key)].occasion

    def counting(self, key: str) -> dict[str, Trait]:
        """The uses of what gives actions are its energy, which turns spend and draws do not."""
        return {
            name: each for name, each in self.contestants[cast(SideKey, key)].counted.items() if not each.get("actions")
        }

    @classmethod
    def set_up(cls, state: State, question: Fields) -> SetUp:
        """A side that does not resist is listed too, with a hand of 0."""
        check = cls.of(state, question)
        return {"sides": [check._side_set_up(key, contestant) for key, contestant in check.contestants.items()]}

    def _side_set_up(self, key: SideKey, contestant: Contestant) -> DrawSetUp:
        factors, cost = contestant.factors(), contestant.actions
        if contestant.acts and self.fighter:
            taking = Factor(*text.actions_taken(cost, self.fight.left(self.fighter, cost)), "rule")
            factors.insert(sum(each.counts for each in factors), taking)
        size = contestant.draw.size if contestant.draws else 0
        return DrawSetUp(
            key=key, name=contestant.name, character=contestant.side.get("character"), hand_size=size, factors=factors
        )

    def check(self, fresh: Sequence[Participant], action: CheckAction) -> None:
        for key, contestant in self.drawers.items():
            if any(each.key == key for each in fresh):
                DRAWS[contestant.rules["method"], contestant.draw.width].check(pieces_of(contestant.side))
        # What the GM allowed when calling for the check stays allowed when a player finishes it.
        if self.setup.get("overrule"):
            return
        if sum(bool(contestant.side.get("situation")) for contestant in self.contestants.values()) > 1:
            raise RuleError("The situation counts for one side only: take it off the other.")
        for key, contestant in self.contestants.items():
            contestant.check()
            other = self.contestants.get(_OTHER[key])
            if contestant.side.get("songs") and other and other.sheet["being"] == "lower":
                raise RuleError(f"Singing sways only a sentient being, and {other.name} is a lower one: leave it out.")
        self._check_able(self.state.contests.get(action.get("contest", ""), {}), [each.key for each in fresh])

    def _check_able(self, earlier: Fields, fresh: Collection[str]) -> None:
        """Nothing that happens while the check waits keeps the defender from answering it."""
        a, b = self.contestants["a"], self.contestants.get("b")
        if not earlier or "a" in fresh:
            if not self.fight.acts_though_down(a.side.get("character")):
                a.check_able()
            self.fight.check_actions(self.fighter, a.actions)
        if b and b.side.get("character") != earlier.get("b", {}).get("character"):
            b.check_able()

    def wait(self) -> Outcome:
        drawn = [contestant for contestant in self.drawers.values() if has_drawn(contestant.side)]
        waiting = [contestant for contestant in self.drawers.values() if not has_drawn(contestant.side)]
        names = [contestant.name for contestant in ([*drawn, *waiting] if drawn else self.contestants.values())]
        return Outcome(
            text.called(names, self.target, self.setup.get("label"), first_has_drawn=bool(drawn)),
            explanation=[self._arithmetic(each)[0] for each in drawn],
            instructions=[text.to_draw(contestant.name, contestant.draw) for contestant in waiting],
            hands=[contestant.hand() for contestant in drawn],
        )

    def score(self) -> Outcome:
        told, victim = {key: self._told(key) for key in self.drawers}, self.contestants.get("b")
        explanation: list[Line] = [text.LABEL.format(label=self.setup["label"])] if "label" in self.setup else []
        for contestant in self.drawers.values():
            explanation += self._arithmetic(contestant)
        for contestant in self.contestants.values():
            explanation += [FromSheet(contestant.side.get("character"), line) for line in contestant.unnamed_traits()]
        veiled = self._veiled_victim
        if "b" in told:
            headline = text.opposed(told["a"], told["b"])
        else:
            headline = text.unopposed(told["a"], self.target, victim.name if victim else None)
            if victim and veiled:
                headline = text.against_unknown_armour(told["a"], victim.name)
            if victim and "target" not in self.setup:
                unresisted = text.unresisted(victim.name, victim.armour, victim.side.get("situation", 0))
                explanation.append(FromSheet(victim.side.get("character"), unresisted))
        effects: list[Effect] = []
        result = CheckResult(setup=self.setup, target=self.target, sung_at=self._sung_at())
        for key, contestant in self.drawers.items():
            score, margin, harm = told[key].score, told[key].score.margin, told[key].harm
            if harm is not None:
                whole = scoring.harm(contestant.damage, margin)
                whose = veiled or contestant.side.get("character")
                explanation.append(FromSheet(whose, text.harm_done(contestant.damage, margin, whole)))
                if harm < whole:
                    explanation.append(FromSheet(self.setup[_OTHER[key]].get("character"), text.HEALTHY_SAVES))
            if harm and (wounded := self.setup.get(_OTHER[key], Side()).get("character")):
                effects += adding(wounded, {"health": -harm})
                explanation.append(Total("wound", wounded, "health"))
            costs, totals = contestant.pay()
            effects += costs
            explanation += totals
            result[key] = Scored(name=contestant.name, **score.summary, success=score.success, margin=margin, harm=harm)
        spending, round_news = self.fight.spend(self.fighter, self.contestants["a"].actions, effects)
        effects += spending
        explanation += round_news
        instructions = text.songs_cost([(each["name"], each["levels"]) for each in result["sung_at"]])
        hands = [contestant.hand(told[key].score) for key, contestant in self.drawers.items()]
        return Outcome(
            headline,
            effects,
            explanation,
            instructions,
            hands,
            result,
            repeats_label="label" in self.setup,
            quoted_results={veiled: [("target",), ("a", "margin")]} if veiled else {},
        )

    @property
    def _veiled_victim(self) -> str | None:
        """The character whose armour is the target, if players may not know it."""
        b = self.contestants.get("b")
        if b is None or b.draws or "target" in self.setup or not self.state.table.get("veil"):
            return None
        return b.side.get("character") if b.sheet.get("npc") else None

    @staticmethod
    def _arithmetic(contestant: Contestant) -> list[str]:
        line, *luck = text.arithmetic(contestant.name, contestant.draw, pieces_of(contestant.side), contestant.working)
        return [FromSheet(contestant.side.get("character"), line), *luck]

    def _told(self, key: SideKey) -> Told:
        contestant, other = self.drawers[key], self.drawers.get(_OTHER[key])
        if other:
            score = scoring.against_draw(contestant.result, contestant.bonus, other.result, other.bonus)
        else:
            score = scoring.against_target(contestant.result, contestant.bonus, self.target)
        harm = scoring.harm(contestant.damage, score.margin) if score.success and self._harms(key) else None
        if harm and other and AGAINST_ILLNESS in other.side.get("perks", ()):
            # Ruling: that is how its +1 Health counts.
            harm -= 1
        return Told(contestant.name, score, harm)

    def _sung_at(self) -> list[SungAt]:
        """The humans who were sung at, and the levels that it costs them. With no opponent, anyone may have been."""
        humans = []
        for key, contestant in self.drawers.items():
            other, songs = self.contestants.get(_OTHER[key]), contestant.side.get("songs")
            if songs and other is None:
                humans.append(SungAt(name="a human target", character=None, levels=songs))
            elif songs and other and other.sheet["being"] == "human":
                humans.append(SungAt(name=other.name, character=other.side.get("character"), levels=songs))
        return humans
