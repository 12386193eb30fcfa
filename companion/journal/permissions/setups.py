"""In a contest that others have a part in, a player changes only their own side, and nothing that the GM has set."""

from dataclasses import dataclass
from typing import Any

from companion.journal.contests import ContestSoFar
from companion.journal.models import Entry
from companion.journal.permissions.roles import ForbiddenError
from companion.journal.viewers import Seat, Viewer
from companion.rules.effects import Json
from companion.rules.outcomes import Outcome
from companion.rules.play.contests import HAND, Contest, Fields, has_drawn
from companion.rules.state import State

# A side's key, or None for the contest's own terms, and a field's name.
_Path = tuple[str | None, str]
# What makes a side with no character somebody in particular.
_NAMING = ("name", "difficulty", "draws")


def check_setup(seat: Seat, state: State, action: Json, outcome: Outcome, contest: ContestSoFar) -> None:
    """For a player. Raises ForbiddenError."""
    viewer, versions, stored = seat.viewer, contest.versions, state.contests.get(action.get("contest", ""))
    if contest.unseen and not versions:
        raise ForbiddenError("That id is taken at this table. Use another.")
    if not versions or all(entry.device == viewer.device for entry in (*versions, *contest.unseen)):
        return
    kind = seat.game.contest_for(action)
    if action["kind"] == "abandon" and stored and versions[0].device != viewer.device:
        called = seat.game.contest_of(stored)
        in_secret = {key for entry in contest.unseen for key in called.hands_in(entry.action)}
        hands = called.hands_in(stored) | {key: x for key, x in called.sides_in(stored).items() if key in in_secret}
        for side in (side for side in hands.values() if not viewer.plays(side.get("character", ""))):
            raise ForbiddenError(f"{_name(state, side)} has drawn, so only the caller or the GM can call this off.")
    if kind:
        old = versions[-1].outcome["result"]["setup"] if contest.is_amended or not stored else stored
        new: Any = outcome.result["setup"]
        _Change(viewer, state, kind, versions, old, new).check(contest.unseen)


def _name(state: State, side: Fields) -> str:
    return str(state.characters.get(side.get("character", ""), side).get("name", "The other side"))


@dataclass
class _Change:
    viewer: Viewer
    state: State
    kind: type[Contest[Any]]
    versions: list[Entry]
    old: Fields
    new: Fields

    def __post_init__(self) -> None:
        self.is_caller = self.versions[0].device == self.viewer.device
        self.sides = self.kind.sides_in(self.old)
        # The entry that gave each field its value.
        self.setters: dict[_Path, Entry] = {}
        known: dict[_Path, object] = {}
        for entry in self.versions:
            fields = self._flat(entry.outcome["result"].get("setup", {}))
            self.setters |= {path: entry for path, value in fields.items() if known.get(path) != value}
            known = fields

    def check(self, unseen: list[Entry]) -> None:
        old, new = self._flat(self.old), self._flat(self.new)
        in_secret = {key for entry in unseen for key in self.kind.hands_in(entry.action)}
        for key, field in (path for path in old | new if old.get(path) != new.get(path)):
            setter = self.setters.get((key, field)) if (key, field) in old else None
            is_mine = setter.device == self.viewer.device if setter else self.is_caller
            if key is None:
                own = [each for each in self.sides if self._is_own(each, in_secret)]
                if field in self.kind.stakes and (self.kind.hands_in(self.old).keys() | in_secret) - set(own):
                    raise ForbiddenError(f"Somebody else has drawn, so only the GM can change this contest’s {field}.")
                is_allowed = is_mine or self.kind.may_choose(field, (old.get((key, field)), new.get((key, field))), own)
            elif key not in self.sides:
                is_allowed = is_mine or self.kind.takes_newcomers
            elif self._is_own(key, in_secret):
                is_gms = setter is not None and setter.author["role"] == "gm"
                is_taken = field == "character" and self._is_named_by_another(key)
                is_allowed = not is_taken and (not is_gms or field in (*HAND, *self.kind.choices))
            elif is_mine and not (has_drawn(self.sides[key]) or key in in_secret):
                is_allowed = True
            else:
                name = _name(self.state, self.sides[key])
                raise ForbiddenError(f"{name}’s hand is not yours: that is for whoever draws it or the GM.")
            if not is_allowed:
                what = "sides" if key is not None and key not in self.sides else field.replace("_", " ")
                raise ForbiddenError(f"Only the GM or whoever called this contest can change its {what}.")

    def _is_own(self, key: str, in_secret: set[str]) -> bool:
        """A side with no character is its drawer's. Until then anyone may take it who has no side of their own."""
        if character := self.sides[key].get("character"):
            return self.viewer.plays(character)
        if key in in_secret:
            return False
        if drawer := next((self.setters[key, part] for part in HAND if (key, part) in self.setters), None):
            return drawer.device == self.viewer.device
        has_a_side = any(self.viewer.plays(side.get("character", "")) for side in self.sides.values())
        return not self._is_named_by_another(key) or (not has_a_side and key in self.kind.hands_in(self.new))

    def _is_named_by_another(self, key: str) -> bool:
        setters = (self.setters.get((key, field)) for field in ("character", *_NAMING))
        return any(setter and setter.device != self.viewer.device for setter in setters)

    def _flat(self, setup: Fields) -> dict[_Path, object]:
        """A zero or an empty list says the same as no field at all, unless it is a hand, a size or a target."""
        parts = [(None, self.kind.terms_in(setup)), *self.kind.sides_in(setup).items()]
        return {
            (key, name): value
            for key, fields in parts
            for name, value in fields.items()
            if value or value is False or name in (*HAND, *_NAMING, "target")
        }
