"""The calendar: days pass, and rest, healing, upkeep, work and birthdays follow."""

from collections import defaultdict
from typing import Annotated, Literal, NotRequired, cast

from companion.rules.actions import Action
from companion.rules.effects import Add, Effect
from companion.rules.games.ormrin import resting
from companion.rules.games.ormrin.life import text
from companion.rules.games.ormrin.life.lifespan import has_died_of_age, points_lost
from companion.rules.games.ormrin.sheets import MONTH, WEEK, YEAR, Sheet, Table, house_rules, is_grown
from companion.rules.games.ormrin.text import REFRESHED
from companion.rules.outcomes import Line, Outcome, Total
from companion.rules.play.sheets import sheet_inputs, sheet_of, sheets_of, table_of
from companion.rules.play.traits import wear_off
from companion.rules.shapes import Default, Key, Length, Range
from companion.rules.state import State

Workplace = Literal["base", "elsewhere"]
_Progress = Literal["days_mending", "days_at_base", "days_elsewhere"]

_LIGHT_HARM = 2
_STUDENT_UNTIL = 28
_DAYS_WORKED: dict[Workplace, _Progress] = {"base": "days_at_base", "elsewhere": "days_elsewhere"}


class PassTime(Action):
    days: Annotated[int, Range(1, YEAR)]
    long_rest: Annotated[bool, Default(True)]
    no_care: NotRequired[Annotated[list[Key], Length(300), "The hurt whom nobody looks after."]]
    work: NotRequired[Annotated[dict[Key, Workplace], Length(300), "Who works hard all these days, and where."]]


def pass_time(state: State, action: PassTime) -> Outcome:
    """Each day is lived by itself, so a week at once is the same as seven single days."""
    uncared, work = action.get("no_care", []), action.get("work", {})
    for key in (*uncared, *work):
        sheet_of(state, key, Sheet)
    today, rules = table_of(state, Table).get("day", 0), house_rules(state).copy()
    days = range(today + 1, today + action["days"] + 1)
    living = {key: x for key, x in sheets_of(state, Sheet).items() if _lives_on(x)}
    effects, rested = resting.wake(state, living, long_rest=action["long_rest"])
    ending, ended = wear_off(state, ["rounds", "scene"])
    lines: list[Line] = []
    for key, sheet in living.items():
        life = _Life(sheet, key not in uncared, work.get(key), rules["difficulty"])
        for day in days:
            life.live(day)
        effects += life.effects(key)
        lines += life.totals(key)
    return Outcome(
        text.time_passes(action["days"]),
        [Add(("table", "day"), action["days"]), *effects, *ending],
        [*lines, *rested, *ended, REFRESHED],
        inputs=sheet_inputs(state, living) | {"table": {"house_rules": rules}},
    )


def _lives_on(sheet: Sheet) -> bool:
    """Ruling: one of the GM's who has no Health left stays down until treated."""
    return not (sheet.get("object") or has_died_of_age(sheet) or (sheet.get("npc") and sheet["health"] <= 0))


class _Life:
    """One character through some days. `sheet` is as they are by then, and `added` what got them there."""

    def __init__(self, sheet: Sheet, has_care: bool, work: Workplace | None, difficulty: int) -> None:
        self.sheet, self.has_care, self.work, self.difficulty = sheet.copy(), has_care, work, difficulty
        self.added: dict[str, int] = defaultdict(int)
        self.earned = self.spent = 0

    def _add(self, counter: _Progress | Literal["health", "money", "age", "skill_points"], amount: int) -> None:
        if amount:
            counts = cast(dict[str, int], self.sheet)
            counts[counter] = counts.get(counter, 0) + amount
            self.added[counter] += amount

    def _has_taken(self, counter: _Progress, days: int) -> bool:
        """Count one more day. Once there are enough, start again."""
        so_far = self.sheet.get(counter, 0)
        self._add(counter, -so_far if so_far + 1 >= days else 1)
        return so_far + 1 >= days

    def live(self, day: int) -> None:
        sheet = self.sheet
        if "age" in self.added and has_died_of_age(sheet):
            return
        self._heal()
        weeks = 1 if self.work == "base" else self.difficulty
        if self.work and self._has_taken(_DAYS_WORKED[self.work], weeks * WEEK):
            self.earned += 1
            self._add("money", 1)
        if day % MONTH == 0 and _pays_for_living(sheet):
            self.spent += 1
            self._add("money", -1)
        if day % YEAR == sheet.get("birthday", YEAR) % YEAR:
            self._add("age", 1)
            self._add("skill_points", -points_lost(sheet, sheet["age"] - 1))
            if has_died_of_age(sheet):
                self._add("health", -max(0, sheet["health"]))

    def _heal(self) -> None:
        sheet = self.sheet
        harm, is_tended = sheet["max_health"] - sheet["health"], self.has_care or sheet["canine"]
        if harm <= _LIGHT_HARM:
            self._add("days_mending", -sheet.get("days_mending", 0))
        if harm > 0 and is_tended and (harm <= _LIGHT_HARM or self._has_taken("days_mending", WEEK)):
            self._add("health", min(harm, 2 if sheet["canine"] else 1))

    def effects(self, key: str) -> list[Effect]:
        most = {"health": self.sheet["max_health"]}
        return [Add(("characters", key, name), amount, at_most=most.get(name)) for name, amount in self.added.items()]

    def totals(self, key: str) -> list[Total]:
        wages = text.wages(self.earned, self.spent)
        told = {"health": ("healed", ""), "money": ("money", wages), "age": ("birthday", "")}
        return [Total(wording, key, counter, why) for counter, (wording, why) in told.items() if counter in self.added]


def _pays_for_living(sheet: Sheet) -> bool:
    """Ruling: the GM's characters keep no accounts."""
    is_student = sheet.get("student") and sheet["age"] <= _STUDENT_UNTIL
    return is_grown(sheet) and not is_student and not sheet.get("npc")
