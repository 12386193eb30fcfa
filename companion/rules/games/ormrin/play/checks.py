"""A check, against a target or against another's draw."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, NotRequired, TypedDict, cast

from companion.rules.actions import Action
from companion.rules.effects import Effect
from companion.rules.games.ormrin import text
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, DRAWS, pieces_of
from companion.rules.games.ormrin.perks import AGAINST_ILLNESS
from companion.rules.games.ormrin.play import check_text, scoring
from companion.rules.games.ormrin.play.fights import ConflictFight, drawn_by
from companion.rules.games.ormrin.play.party import Party
from companion.rules.games.ormrin.play.sides import Side, participant, sheet_for
from companion.rules.games.ormrin.sheets import EFFORT, Sheet, Trait, adding, house_rules, is_down
from companion.rules.games.ormrin.text import Told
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
    """`parties` are its sides, and `drawers` those of them that draw."""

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
        self.parties = {key: self._party(key) for key in SIDES if key in setup}
        self.drawers = {key: each for key, each in self.parties.items() if each.draws}
        if "b" in self.drawers and "target" in setup:
            raise ActionError("A check has a target or an opponent who draws, not both.")
        if "character" in setup["a"] and setup["a"]["character"] == setup.get("b", {}).get("character"):
            raise ActionError(f"{self.parties['a'].name} cannot be on both sides of a check.")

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

    def _party(self, key: SideKey) -> Party:
        sheet = sheet_for(self.state, self.setup[key], text.PLAYER if key == "a" else text.OPPONENT)
        harms = self._harms(key) and (key == "a" or self.setup[key].get("resists", True))
        return Party(self.setup[key], sheet, house_rules(self.state), key == "a", self._harms(_OTHER[key]), harms)

    @cached_property
    def fight(self) -> ConflictFight:
        return ConflictFight(self.state)

    @property
    def fighter(self) -> str | None:
        """Whose actions the check spends."""
        key = drawn_by(self.state, self.setup["a"].get("character"), self.parties["a"].name)
        return key if self.setup.get("in_turn") and self.fight.has_place(key) else None

    def _harms(self, key: SideKey) -> bool:
        return self.setup.get("harm") in (key, "both")

    @property
    def target(self) -> int | None:
        """What an unopposed check must meet: the GM's target, or the armour of someone who does not resist."""
        if "target" in self.setup or "b" in self.drawers or "b" not in self.parties:
            return self.setup.get("target")
        return self.parties["b"].armour + self.parties["b"].side.get("situation", 0)

    @property
    def participants(self) -> list[Participant]:
        return [participant(key, each.name, each.side, each.side, each.draw) for key, each in self.drawers.items()]

    def stored(self) -> Mapping[str, object]:
        return {"kind": self.kind, **self.setup}

    def occasion(self, key: str) -> Occasion:
        return self.parties[cast(SideKey, key)].occasion

    def counting(self, key: str) -> dict[str, Trait]:
        """The uses of what gives actions are its energy, which turns spend and draws do not."""
        return {
            name: each for name, each in self.parties[cast(SideKey, key)].counted.items() if not each.get("actions")
        }

    @classmethod
    def set_up(cls, state: State, question: Fields) -> SetUp:
        """A side that does not resist is listed too, with a hand of 0."""
        check = cls.of(state, question)
        return {"sides": [check._side_set_up(key, party) for key, party in check.parties.items()]}

    def _side_set_up(self, key: SideKey, party: Party) -> DrawSetUp:
        factors, cost = party.factors(), party.actions
        if party.acts and self.fighter:
            taking = Factor(*check_text.actions_taken(cost, self.fight.left(self.fighter, cost)), "rule")
            factors.insert(sum(each.counts for each in factors), taking)
        size = party.draw.size if party.draws else 0
        return DrawSetUp(
            key=key, name=party.name, character=party.side.get("character"), hand_size=size, factors=factors
        )

    def check(self, fresh: Sequence[Participant], action: CheckAction) -> None:
        for key, party in self.drawers.items():
            if any(each.key == key for each in fresh):
                DRAWS[party.rules["method"], party.draw.width].check(pieces_of(party.side))
        # What the GM allowed when calling for the check stays allowed when a player finishes it.
        if self.setup.get("overrule"):
            return
        if sum(bool(party.side.get("situation")) for party in self.parties.values()) > 1:
            raise RuleError("The situation counts for one side only: take it off the other.")
        for key, party in self.parties.items():
            party.check()
            other = self.parties.get(_OTHER[key])
            if party.side.get("songs") and other and other.sheet["being"] == "lower":
                raise RuleError(f"Singing sways only a sentient being, and {other.name} is a lower one: leave it out.")
        self._check_able(self.state.contests.get(action.get("contest", ""), {}), [each.key for each in fresh])

    def _check_able(self, earlier: Fields, fresh: Collection[str]) -> None:
        """Nothing that happens while the check waits keeps the defender from answering it."""
        a, b = self.parties["a"], self.parties.get("b")
        if not earlier or "a" in fresh:
            if not self.fight.acts_though_down(a.side.get("character")):
                a.check_able()
            self.fight.check_actions(self.fighter, a.actions)
        if b and b.side.get("character") != earlier.get("b", {}).get("character"):
            b.check_able()

    def wait(self) -> Outcome:
        drawn = [party for party in self.drawers.values() if has_drawn(party.side)]
        waiting = [party for party in self.drawers.values() if not has_drawn(party.side)]
        names = [party.name for party in ([*drawn, *waiting] if drawn else self.parties.values())]
        return Outcome(
            text.called(names, self.target, self.setup.get("label"), first_has_drawn=bool(drawn)),
            explanation=[self._arithmetic(each)[0] for each in drawn],
            instructions=[text.to_draw(party.name, party.draw) for party in waiting],
            hands=[party.hand() for party in drawn],
        )

    def score(self) -> Outcome:
        told, victim = {key: self._told(key) for key in self.drawers}, self.parties.get("b")
        explanation: list[Line] = [text.LABEL.format(label=self.setup["label"])] if "label" in self.setup else []
        for party in self.drawers.values():
            explanation += self._arithmetic(party)
        for party in self.parties.values():
            explanation += [FromSheet(party.side.get("character"), line) for line in party.unnamed_traits()]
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
        for key, party in self.drawers.items():
            score, margin, harm = told[key].score, told[key].score.margin, told[key].harm
            if harm is not None:
                whole = scoring.harm(party.damage, margin)
                whose = veiled or party.side.get("character")
                explanation.append(FromSheet(whose, text.harm_done(party.damage, margin, whole)))
                if harm < whole:
                    explanation.append(FromSheet(self.setup[_OTHER[key]].get("character"), check_text.HEALTHY_SAVES))
            if harm and (wounded := self.setup.get(_OTHER[key], Side()).get("character")):
                effects += adding(wounded, {"health": -harm})
                explanation.append(Total("wound", wounded, "health"))
            costs, totals = party.pay()
            effects += costs
            explanation += totals
            result[key] = Scored(name=party.name, **score.summary, success=score.success, margin=margin, harm=harm)
        spending, round_news = self.fight.spend(self.fighter, self.parties["a"].actions, effects)
        effects += spending
        explanation += round_news
        instructions = text.songs_cost([(each["name"], each["levels"]) for each in result["sung_at"]])
        hands = [party.hand(told[key].score) for key, party in self.drawers.items()]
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
        if "b" in self.drawers or "b" not in self.parties or "target" in self.setup or not self.state.table.get("veil"):
            return None
        return self.parties["b"].side.get("character") if self.parties["b"].sheet.get("npc") else None

    @staticmethod
    def _arithmetic(party: Party) -> list[str]:
        line, *luck = text.arithmetic(party.name, party.draw, pieces_of(party.side), party.working)
        return [FromSheet(party.side.get("character"), line), *luck]

    def _told(self, key: SideKey) -> Told:
        party, other = self.drawers[key], self.drawers.get(_OTHER[key])
        if other:
            score = scoring.against_draw(party.result, party.bonus, other.result, other.bonus)
        else:
            score = scoring.against_target(party.result, party.bonus, self.target)
        harm = scoring.harm(party.damage, score.margin) if score.success and self._harms(key) else None
        if harm and other and AGAINST_ILLNESS in other.side.get("perks", ()):
            # Ruling: that is how its +1 Health counts.
            harm -= 1
        return Told(party.name, score, harm)

    def _sung_at(self) -> list[SungAt]:
        """The humans who were sung at, and the levels that it costs them. With no opponent, anyone may have been."""
        humans = []
        for key, party in self.drawers.items():
            other, songs = self.parties.get(_OTHER[key]), party.side.get("songs")
            if songs and other is None:
                humans.append(SungAt(name="a human target", character=None, levels=songs))
            elif songs and other and other.sheet["being"] == "human":
                humans.append(SungAt(name=other.name, character=other.side.get("character"), levels=songs))
        return humans
