"""A treatment: the healer's check against a target, which heals a patient."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, NotRequired, TypedDict, cast

from companion.rules.actions import Action
from companion.rules.effects import Add, Effect, Set
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, Drawn
from companion.rules.games.ormrin.life import text
from companion.rules.games.ormrin.life.counts import COUNT_DRAWS, count_drawn
from companion.rules.games.ormrin.life.lifespan import has_died_of_age
from companion.rules.games.ormrin.play import checks, scoring
from companion.rules.games.ormrin.play.checks import Check, CheckAction, Scored
from companion.rules.games.ormrin.play.sides import Side, hand
from companion.rules.games.ormrin.sheets import Sheet, Whom, house_rules, is_grown
from companion.rules.outcomes import ActionError, FromSheet, Hand, Line, Outcome, RuleError, Total
from companion.rules.play.contests import Contest, Fields, Participant, has_drawn
from companion.rules.play.factors import Factor
from companion.rules.play.sheets import sheet_of
from companion.rules.shapes import Clearable, Count, Key, Mark
from companion.rules.state import State

Means = Literal["kit", "infirmary", "hospital"]

# The most that each means adds to the check: an ordinary one, and a Canine one.
MOST_GEAR: dict[Means, tuple[int, int]] = {"kit": (0, 5), "infirmary": (0, 0), "hospital": (3, 5)}
_STEP = 10
# Stands in a patient's `attempts` for all the healers who have no sheet.
_NO_SHEET = "-"


class AmountDrawn(Drawn, total=False):
    character: Annotated[Key, "The healer, as the rules fill it in."]


class TreatmentTerms(TypedDict):
    """`a` is the healer. For one with no sheet, the `bonus` stands for their skill."""

    a: Annotated[Side, CARDS_OR_DICE, Mark.OMITTABLE]
    b: NotRequired[Annotated[AmountDrawn, CARDS_OR_DICE, "The draw of 1 to 4 in an infirmary or a hospital."]]
    patient: Annotated[Whom, Mark.OMITTABLE]
    means: Annotated[Means, Mark.OMITTABLE, "By default a kit."]
    target: Annotated[int, Mark.OMITTABLE, "By default 20."]
    canine: NotRequired[Annotated[Clearable[bool], "The means are the Canine People's."]]
    gear: NotRequired[Annotated[Clearable[Count], "What a Canine kit or a hospital adds to the check."]]
    kit: NotRequired[Annotated[Clearable[bool], "The infirmary has a kit too."]]


class TreatmentSetup(TreatmentTerms, total=False):
    overrule: bool


class AboutTreatment(TreatmentTerms, total=False):
    contest: Key


class TreatmentAction(TreatmentTerms, Action):
    contest: Key


class TreatmentResult(TypedDict):
    setup: TreatmentSetup
    a: NotRequired[Scored]
    heals: NotRequired[int]


class Prospect(TypedDict):
    """What the healer adds and how likely they are to heal anything, or else why they may not try."""

    factors: list[Factor]
    bonus: int
    draws_amount: bool
    chance: float
    refusal: str | None


class Treatment(Contest[TreatmentSetup]):
    """The healer's `attempt` is a check like any other, and costs what one does. `tries` came before it."""

    kind = "treatment"
    shape = TreatmentSetup
    opponents = ("patient",)
    choices = Check.choices
    trait_shape = Check.trait_shape
    sheet_fields = (*Check.sheet_fields, "health", "max_health")

    def __init__(self, state: State, setup: TreatmentSetup) -> None:
        super().__init__(state, setup)
        if "patient" not in setup:
            raise ActionError("Say who the patient is.")
        self.patient_id, self.healer_id = setup["patient"]["character"], setup["a"].get("character")
        self.patient = sheet_of(state, self.patient_id, Sheet)
        gear, overrule = setup["a"].get("other_gear", 0) + setup.get("gear", 0), setup.get("overrule", False)
        side: Side = {**setup["a"], "other_gear": gear, "easy": False}
        self.attempt = Check(state, checks.Setup(a=side, target=setup["target"], in_turn=True, overrule=overrule))
        self.healer = self.attempt.drawers["a"]
        self.tries = self.patient.get("attempts", {}).get(self.healer_id or _NO_SHEET, 0)
        self.as_kit = setup["means"] == "kit" or self.tries > 0
        self.amount_draw = COUNT_DRAWS[house_rules(state)["method"], "few"]

    @classmethod
    def merge(cls, state: State, earlier: Fields, action: Fields) -> TreatmentSetup:
        setup = super().merge(state, {"means": "kit", "target": scoring.USUAL_TARGET, **earlier}, action)
        drawn = cast(AmountDrawn, {key: value for key, value in setup.pop("b", {}).items() if key != "character"})
        if setup["means"] != "kit":
            setup["b"] = {**drawn, "character": setup["a"]["character"]} if "character" in setup["a"] else drawn
        return setup

    @property
    def characters(self) -> list[str | None]:
        return [self.healer_id, self.patient_id]

    @property
    def participants(self) -> list[Participant]:
        [healer] = self.attempt.participants
        if self.as_kit:
            return [healer]
        drawn, size = self.setup["b"], self.amount_draw.size
        cards, dice = drawn.get("cards", ()), drawn.get("dice", ())
        return [healer, replace(healer, key="b", awaited=not has_drawn(drawn), hand_size=size, cards=cards, dice=dice)]

    def stored(self) -> Mapping[str, object]:
        return {"kind": self.kind, **self.setup}

    def counting(self, key: str) -> dict[str, Any]:
        return self.attempt.counting(key) if key == "a" else {}

    def check(self, fresh: Sequence[Participant], action: TreatmentAction) -> None:
        if any(each.key == "b" for each in fresh):
            self.amount_draw.check(self.setup["b"])
        if not self.setup.get("overrule"):
            self._check_terms()
        self.attempt.check([each for each in fresh if each.key == "a"], cast(CheckAction, action))

    def _check_terms(self) -> None:
        means, name = self.setup["means"], self.patient["name"]
        if self.patient.get("object") or has_died_of_age(self.patient):
            raise RuleError(f"{name} is past all treatment.")
        if self.patient["health"] >= self.patient["max_health"]:
            raise RuleError(f"{name} is not hurt.")
        if self.setup.get("gear", 0) > (most := MOST_GEAR[means][self.setup.get("canine", False)]):
            raise RuleError(f"{self._means.capitalize()} adds {f'at most {most}' if most else 'nothing'} to the check.")
        if self.tries > (means == "hospital" or (means == "infirmary" and self.setup.get("kit", False))):
            more = "" if self.tries > 1 else " A hospital, or an infirmary with a kit, gives a second attempt."
            raise RuleError(f"{self.healer.name} has already treated {name} since the last harm.{more}")

    @property
    def _means(self) -> str:
        return text.means(self.setup["means"], canine=self.setup.get("canine", False))

    @property
    def _cap(self) -> tuple[int, str]:
        """The most that this healer heals, and why."""
        healer = self.healer
        skill = healer.sheet["skills"][healer.skill]["value"] if healer.skill else 0
        skill = skill if self.healer_id else self.setup["a"].get("bonus", 0)
        if skill > 0:
            return skill, healer.skill or "skill"
        has_kit = self.as_kit or self.setup.get("kit", False)
        return (1, text.UNSKILLED_WITH_KIT) if has_kit and is_grown(healer.sheet) else (0, text.UNSKILLED)

    def _adjustment(self, total: int, luck: object) -> int:
        over = total - self.setup["target"]
        if over >= 0 or luck == "total_success":
            return max(0, over) // _STEP
        return -1 if over <= -_STEP else 0

    def _heals(self, base: int, total: int, luck: object) -> int:
        return 0 if luck == "fatal_failure" else max(0, min(self._cap[0], base + self._adjustment(total, luck)))

    def _base(self, drawn: int) -> int:
        return 1 if self.as_kit else drawn * (2 if self.setup.get("canine") else 1)

    def chance(self) -> float:
        """Of healing anything, before any draw."""
        results, bonus = self.healer.draw.results, self.healer.bonus
        bases = [self._base(drawn) for drawn in set(self.amount_draw.values.values())]
        heal = (ways for x, ways in results.items() for base in bases if self._heals(base, x.natural + bonus, x.luck))
        return sum(heal) / (results.total() * len(bases))

    def wait(self) -> Outcome:
        name, waiting = self.healer.name, self.attempt.wait()
        amount = [text.TO_DRAW_AMOUNT.format(name=name, recipe=self.amount_draw.recipe)]
        return replace(
            waiting,
            headline=text.TO_TREAT.format(name=name, patient=self._whom, means=self._means),
            instructions=[*waiting.instructions, *(amount if any(x.key == "b" for x in self.awaited) else ())],
            hands=[*waiting.hands, *self._amount_hands],
        )

    @property
    def _whom(self) -> str:
        return "their own wounds" if self.patient_id == self.healer_id else self.patient["name"]

    @property
    def _amount_hands(self) -> list[Hand]:
        drawn = self.setup.get("b", {})
        return [hand(self.healer.name, self.healer_id, drawn)] if has_drawn(drawn) and not self.as_kit else []

    def score(self) -> Outcome:
        checked = self.attempt.score()
        scored, luck = cast(Scored, checked.result["a"]), self.healer.result.luck
        total, patient = scored["total"], ("characters", self.patient_id)
        drawn = count_drawn(self.setup.get("b", {}), house_rules(self.state)["method"], "few")
        base, adjustment, (cap, capped_by) = self._base(drawn), self._adjustment(total, luck), self._cap
        heals = self._heals(base, total, luck)
        effects: list[Effect] = [Set((*patient, "attempts", self.healer_id or _NO_SHEET), self.tries + 1)]
        lines: list[Line] = []
        if heals:
            effects.append(Add((*patient, "health"), heals, at_most=self.patient["max_health"]))
            lines.append(Total("treated", self.patient_id, "health"))
        if luck != "fatal_failure":
            source = text.SECOND_ATTEMPT if self.tries else self._means
            lines.append(text.amount_healed(source, None if self.as_kit else drawn, base, adjustment))
            if heals and 0 < self.setup["target"] - total < _STEP:
                lines.append(text.NEAR_MISS)
            if base + adjustment > cap:
                lines.append(FromSheet(self.healer_id, text.CAPPED.format(cap=cap, by=capped_by)))
        return Outcome(
            text.treated(self.healer.name, self._whom, heals, total, self.setup["target"], luck),
            [*effects, *checked.effects],
            [*lines, *checked.explanation],
            checked.instructions,
            [replace(checked.hands[0], success=heals > 0), *self._amount_hands],
            TreatmentResult(setup=self.setup, a=scored, heals=heals),
        )


def prospect(state: State, question: AboutTreatment) -> Prospect:
    treatment, refusal = Treatment.of(state, question), None
    try:
        treatment.check([], cast(TreatmentAction, question))
    except RuleError as error:
        refusal = str(error)
    return Prospect(
        factors=Check.set_up(state, treatment.attempt.setup)["sides"][0]["factors"],
        bonus=treatment.healer.bonus,
        draws_amount=not treatment.as_kit,
        chance=treatment.chance(),
        refusal=refusal,
    )


def chances(state: State, action: Fields) -> list[float | None]:
    """The healer's chance of healing anything, before the draw."""
    treatment = Treatment.of(state, action)
    return [] if treatment.awaited else [treatment.chance()]


def attempts_back(state: State, effects: Sequence[Effect]) -> list[Effect]:
    """Whatever harms a patient gives every healer their attempts again."""
    harmed = []
    for effect in effects:
        if isinstance(effect, Add | Set) and effect.path[0] == "characters" and effect.path[2:] == ("health",):
            sheet = state.characters.get(effect.path[1], {})
            change = effect.amount if isinstance(effect, Add) else effect.value - sheet.get("health", 0)
            if change < 0 and sheet.get("attempts"):
                harmed.append(effect.path[1])
    return [Set(("characters", key, "attempts"), None) for key in harmed]
