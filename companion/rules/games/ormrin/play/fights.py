"""A conflict, as the fight that every game has. Each fighter has actions to spend, which come back each round."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import Self, TypedDict, cast

from companion.rules.actions import Nothing
from companion.rules.effects import Effect, Json, Set
from companion.rules.games.ormrin import resting
from companion.rules.games.ormrin.play import text
from companion.rules.games.ormrin.sheets import Conflict, Placed, Sheet, Trait, Turn, allowance_at
from companion.rules.games.ormrin.text import condition
from companion.rules.outcomes import ActionError, Line, Outcome, RuleError
from companion.rules.play import traits
from companion.rules.play.contests import Fields
from companion.rules.play.fight_actions import EndTurn
from companion.rules.play.fights import Entrant, Fight, Fighter
from companion.rules.play.sheets import sheets_of
from companion.rules.state import State

# All in easy actions.
EASY_ACTION, FULL_ACTION, TURN = 1, 2, 3


class Turns(TypedDict):
    """The easy actions that each fighter has `left`, and the order of `declaring`, with equal places together."""

    left: dict[str, int]
    declaring: list[list[str]]
    may_change: str | None


def key_of(fighter: Fields) -> str:
    return str(fighter.get("character", fighter["key"]))


def missed(number: int) -> Turn:
    return Turn(round=number, spent=0, over=True, given_up=True)


def _quickening(sheet: Sheet) -> dict[str, Trait]:
    return {
        key: each for key, each in sheet.get("traits", {}).items() if each.get("actions") and traits.is_active(each)
    }


def actions_in_turn(state: State, sheet: Sheet) -> int:
    """Traits stop at 7 − d extra actions. What the sheet itself states is taken as it is."""
    own = sheet["extra_actions"]
    extra = own + sum(each["actions"] for each in _quickening(sheet).values())
    return max(0, TURN + min(extra, max(own, allowance_at(state))))


class ConflictFight(Fight):
    """The turn is the first fighter's who can still take a full action. Anyone may act early, and nobody is skipped."""

    field = "conflict"
    shape = Conflict
    from_sheet = ("easy_actions",)

    @cached_property
    def places(self) -> dict[str, Placed]:
        return {key_of(each): each for each in cast(Conflict, self.progress).get("order", ())}

    @property
    def _turns(self) -> Mapping[str, Turn]:
        return cast(Conflict, self.progress).get("turns", {})

    def _sheet(self, key: str) -> Sheet | None:
        return sheets_of(self.state, Sheet).get(self.fighters[key].character or "")

    def initiative(self) -> list[Entrant]:
        return [Entrant(key, x["name"], x.get("character"), str(x["total"]), True) for key, x in self.places.items()]

    def out(self, sheet: Json) -> str | None:
        own = cast(Sheet, sheet)
        return condition(own) if own["health"] <= 0 or own["stamina"] < 0 else None

    def _fighter(self, key: str) -> Fighter | None:
        fighter = super()._fighter(key)
        return replace(fighter, out=None) if fighter and self.acts_though_down(key) else fighter

    def acts_though_down(self, key: str | None) -> bool:
        """Someone who was felled by a fighter of the same place acts at the same time, so still has that turn."""
        turn = self._turns.get(key or "")
        return bool(turn and turn.get("at_once") and turn["round"] > self.progress.get("rounds_over", 0))

    def closing(self) -> Outcome:
        fought = [key for key in self.fighters if (sheet := self._sheet(key)) and not sheet.get("object")]
        return end_conflict(self.state, cast(resting.OnCharacters, {"characters": fought}))

    def new_round(self) -> Outcome:
        return self.energy_used(self._able(self.places))

    def acted_this_round(self) -> list[str]:
        return [key for key in self.fighters if self._turn_in(key, self.rounds_over + 1)["spent"]]

    def energy_used(self, keys: Sequence[str]) -> Outcome:
        """Cyberware or a martial art uses one of its energy for each turn that it is on."""
        effects: list[Effect] = []
        lines: list[Line] = []
        for key in keys:
            spending, left = traits.use_up(key, _quickening(sheet) if (sheet := self._sheet(key)) else {})
            effects += spending
            lines += left
        return Outcome("", effects, lines)

    def actions_of(self, key: str) -> int:
        """A whole turn's. At 0 Stamina there are only free actions."""
        if self.fighters[key].out:
            return 0
        if (sheet := self._sheet(key)) is None:
            return TURN
        return 0 if sheet["stamina"] == 0 else actions_in_turn(self.state, sheet)

    def _turn_in(self, key: str, number: int) -> Turn:
        turn = self._turns.get(key)
        if turn is None or turn["round"] < number:
            return Turn(round=number, spent=0, over=False)
        return turn if turn["round"] == number else missed(number)

    @cached_property
    def _acting(self) -> list[str]:
        return [key for key in self.places if key in self.fighters and self.actions_of(key)]

    def _waiting(self, number: int) -> list[str]:
        return [key for key in self._acting if not self._turn_in(key, number)["over"]]

    @property
    def round(self) -> int:
        """A round is also over when the last who had yet to act falls or leaves between turns."""
        number = self.progress.get("rounds_over", 0) + 1
        while self._acting and not self._waiting(number):
            number += 1
        return number

    @property
    def turn(self) -> str | None:
        return next(iter(self._waiting(self.round)), None)

    def has_place(self, key: str | None) -> bool:
        return key in self.places and key in self.fighters

    def _turn_for(self, key: str, cost: int) -> Turn:
        """Whoever ended a round may still use the rest of that turn, until somebody else acts.

        A turn that is missing from the round before was undone, and entering it again leaves this round's alone.
        """
        last = self._turns.get(key)
        is_finishing = key == self.progress.get("last") and key != self.turn
        if last and is_finishing and cost <= self._left_of(key, last):
            return last
        if self.round > 1 and not (undone := self._turn_in(key, self.round - 1))["over"]:
            return undone
        return self._turn_in(key, self.round)

    def left(self, key: str, cost: int = FULL_ACTION) -> int:
        """The easy actions that something of this cost would be paid from."""
        return self._left_of(key, self._turn_for(key, cost))

    def _left_of(self, key: str, turn: Turn) -> int:
        return 0 if turn.get("given_up") else max(0, self.actions_of(key) - turn["spent"])

    def check_actions(self, key: str | None, cost: int) -> None:
        if key and self.has_place(key) and cost > (left := self.left(key, cost)):
            raise RuleError(text.too_few_actions(self.fighters[key].name, cost, left))

    def spend(self, key: str | None, cost: int, done: Sequence[Effect] = ()) -> tuple[list[Effect], list[Line]]:
        """Spend easy actions on something that had the effects `done`. The turn passes when no full action is left."""
        if not (key and self.has_place(key)):
            return [], []
        turn = self._turn_for(key, cost)
        spent = turn["spent"] + cost
        over = turn["over"] or self.actions_of(key) - spent < FULL_ACTION
        now: Turn = {**turn, "spent": spent, "over": over}
        if over:
            now.pop("at_once", None)
        return self._record(key, now, done)

    def _record(self, key: str, now: Turn, done: Sequence[Effect]) -> tuple[list[Effect], list[Line]]:
        effects: list[Effect] = [Set((*self.path, "turns", key), now), Set((*self.path, "last"), key)]
        lines: list[Line] = []
        for other in self._felled_at_once(key, done):
            effects.append(Set((*self.path, "turns", other), {**self._turn_in(other, self.round), "at_once": True}))
            lines.append(text.ACTS_AT_ONCE.format(name=self.fighters[other].name))
        after = self._with([*done, *effects])
        ending, ended = after._rounds_end(after.round - 1)
        return [*effects, *ending], [*lines, *ended]

    def _rounds_end(self, last_over: int) -> tuple[list[Effect], list[Line]]:
        """Those who were down or were passed over are owed no turn."""
        effects, lines = super()._rounds_end(last_over)
        passed = [key for key in self.places if effects and not self._turn_in(key, last_over)["over"]]
        return [*(Set((*self.path, "turns", key), missed(last_over)) for key in passed), *effects], lines

    def _with(self, effects: Sequence[Effect]) -> Self:
        return type(self)(self.state.after(effects))

    def _felled_at_once(self, key: str, done: Sequence[Effect]) -> list[str]:
        place = self.places[key]["acts"]
        equals = [other for other in self._waiting(self.round) if other != key and self.places[other]["acts"] == place]
        after = self._with(done) if equals else self
        return [other for other in equals if after.fighters[other].out]

    def take_turn(self, key: str, done: Sequence[Effect] = ()) -> tuple[list[Effect], list[Line]]:
        """Give up what is left of a turn. It is not counted as spent, which would tell how much that was."""
        if (turn := self._turn_in(key, self.round))["over"]:
            raise ActionError(f"{self.fighters[key].name}’s turn is already over.")
        return self._record(key, Turn(round=turn["round"], spent=turn["spent"], over=True, given_up=True), done)


def end_conflict(state: State, action: resting.OnCharacters) -> Outcome:
    """Whoever has acted in the unfinished round pays its energy too."""
    fight, ending = ConflictFight(state), resting.end_conflict(state, action)
    used = fight.energy_used(fight.acted_this_round())
    return replace(
        ending, effects=[*ending.effects, *used.effects], explanation=[*ending.explanation, *used.explanation]
    )


def drawn_by(state: State, character: str | None, name: str) -> str | None:
    """The key of the fighter whom a side of a check stands for. Someone with no sheet is known by name."""
    places = ConflictFight(state).places
    return character or next((key for key, x in places.items() if "character" not in x and x["name"] == name), None)


def easy_action(state: State, action: EndTurn) -> Outcome:
    """A move, or anything else that takes an easy action and no draw."""
    fight, key = ConflictFight(state), action.get("character") or action.get("fighter") or ""
    if not fight.has_place(key):
        raise ActionError("Only someone who has drawn for initiative in a fight has actions to spend.")
    if action.get("round", fight.round) != fight.round:
        raise ActionError(f"The fight is in round {fight.round}, not {action['round']}, so nothing was changed.")
    if not action.get("overrule"):
        fight.check_actions(key, EASY_ACTION)
    return Outcome(text.TAKES_EASY_ACTION.format(name=fight.fighters[key].name), *fight.spend(key, EASY_ACTION))


def turns(state: State, question: Nothing) -> Turns:
    """The lowest declares first."""
    fight = ConflictFight(state)
    able = [key for key in fight.places if key in fight.fighters and not fight.fighters[key].out]
    places = [list(equals) for _, equals in groupby(able, key=lambda key: fight.places[key]["acts"])]
    return Turns(
        left={key: fight.left(key) for key in able},
        declaring=places[::-1],
        may_change=next((key for key in able if fight.places[key]["may_change"]), None),
    )
