"""Gear and conditions: where a trait counts, how it is switched, and how it wears off."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NotRequired, TypedDict, TypeVar, cast

from companion.rules.actions import OnCharacter
from companion.rules.effects import Add, Effect, Json, Set
from companion.rules.outcomes import ActionError, Outcome, Total
from companion.rules.play.sheets import sheet_of
from companion.rules.shapes import Count, Default, Key, Length, Modifier, Name, Range, Remark, fields_of
from companion.rules.state import State
from companion.rules.text import plus

MOST_TRAITS = 50

Duration = Literal["rounds", "scene", "rest", "uses", "good"]
_COUNTED: tuple[Duration, ...] = ("rounds", "uses")


class Trait(TypedDict):
    """The base of every game's traits, which add their `Modifier` fields. One with no scope always counts."""

    name: Name
    kind: Annotated[Literal["gear", "condition"], Default("gear")]
    on: Annotated[bool, Default(True)]
    in_combat: Annotated[bool, Default(False), "It counts in combat."]
    skills: Annotated[list[Name], Length(20), Default([]), "It counts in a draw that uses any of these."]
    lasts: Annotated[Duration, Default("good"), "`rest` is until a rest, and `good` for good."]
    length: NotRequired[Annotated[int, Range(1), "Its rounds or uses when fresh. By default 1."]]
    left: NotRequired[Annotated[Count, "The rounds or uses that it has left. The round under way is one of them."]]
    note: NotRequired[Annotated[str, Length(500)]]


GameTrait = TypeVar("GameTrait", bound=Trait)
Traits = Annotated[dict[Key, GameTrait], Length(MOST_TRAITS)]


class OnTrait(OnCharacter):
    """A game's `trait` action adds `changes`, in the shape of its traits."""

    trait: Key


class SwitchTrait(OnTrait):
    on: bool
    reason: NotRequired[Remark]


@dataclass(frozen=True)
class Occasion:
    """What a draw is, for a trait's scope. `skills` also has the ability or attribute that it uses.

    Where only some `modifiers` bear on it, a trait with none of them is not counted, listed or used up.
    Nor is one in its last round, where the draw `begins_round`.
    """

    in_combat: bool = False
    skills: Collection[str] = ()
    modifiers: Collection[str] | None = None
    begins_round: bool = False

    def is_within(self, trait: Trait) -> bool:
        if self.begins_round and trait["lasts"] == "rounds" and trait.get("left", trait.get("length", 1)) <= 1:
            return False
        if self.modifiers is not None and not any(map(trait.get, self.modifiers)):
            return False
        if not (trait["in_combat"] or trait["skills"]):
            return True
        used = {skill.casefold() for skill in self.skills}
        return (trait["in_combat"] and self.in_combat) or any(skill.casefold() in used for skill in trait["skills"])


def is_active(trait: Trait) -> bool:
    return trait["on"] and (trait["lasts"] not in _COUNTED or trait.get("left", 1) > 0)


def is_used_up(trait: Trait) -> bool:
    return trait["lasts"] == "uses" and trait.get("left") == 0


def traits_of(state: State, character: str | None) -> Mapping[str, Trait]:
    return cast(Mapping[str, Trait], sheet_of(state, character, Json).get("traits", {})) if character else {}


def counting(traits: Mapping[str, GameTrait], occasion: Occasion) -> dict[str, GameTrait]:
    """Those that go into a draw."""
    return {key: trait for key, trait in traits.items() if is_active(trait) and occasion.is_within(trait)}


def modifiers_of(shape: type) -> dict[str, str]:
    """The fields of a game's trait that change a draw, with their names."""
    marks = [(key, mark) for key, field in fields_of(shape).items() for mark in field.marks]
    return {key: mark.name for key, mark in marks if isinstance(mark, Modifier)}


def effect_of(trait: Mapping[str, Any], shape: type, only: Collection[str] | None = None) -> str:
    """`red +2, cards −1`."""
    keys = (key for key in modifiers_of(shape) if only is None or key in only)
    amounts = [(modifiers_of(shape)[key], trait[key]) for key in keys if trait.get(key)]
    return ", ".join(f"{name} {plus(amount)}" for name, amount in amounts)


def write_trait(state: State, action: Mapping[str, Any]) -> Outcome:
    """Give a character a trait, or change the fields given."""
    character, key, changes = action["character"], action["trait"], dict(action["changes"])
    name, traits = sheet_of(state, character, Json)["name"], traits_of(state, character)
    old: Mapping[str, Any] = traits.get(key, {})
    new = {**old, **changes}
    if "name" not in new:
        raise ActionError("A new piece of gear or a new condition needs a name.")
    if not old and len(traits) >= MOST_TRAITS:
        raise ActionError(f"A sheet holds at most {MOST_TRAITS} pieces of gear and conditions: take one off first.")
    is_timed_anew = any(new.get(field) != old.get(field) for field in ("lasts", "length"))
    if new.get("lasts") in _COUNTED and is_timed_anew:
        changes.setdefault("left", new.get("length", 1))
    path = ("characters", character, "traits", key)
    if not old:
        return Outcome(
            _switched(name, new["name"], new.get("kind"), on=new.get("on", True), is_new=True), [Set(path, changes)]
        )
    effects = [Set((*path, field), value) for field, value in changes.items() if old.get(field) != value]
    return Outcome(f"{name}’s {new['name']} {'changes' if effects else 'stays as it was'}", effects)


def switch_trait(state: State, action: SwitchTrait) -> Outcome:
    """Switching on starts its rounds again, and recharges gear that has no use left."""
    name, trait, path = _named_trait(state, action)
    effects = [Set((*path, "on"), action["on"])]
    if action["on"] and (trait["lasts"] == "rounds" or is_used_up(trait)):
        effects.append(Set((*path, "left"), trait.get("length", 1)))
    reason = [action["reason"]] if "reason" in action else []
    if action["on"] and is_used_up(trait) and trait["kind"] == "gear":
        return Outcome(f"{name}’s {trait['name']} has its uses back", effects, reason)
    return Outcome(_switched(name, trait["name"], trait["kind"], on=action["on"]), effects, reason)


def drop_trait(state: State, action: OnTrait) -> Outcome:
    name, trait, path = _named_trait(state, action)
    return Outcome(f"{trait['name']} comes off {name}’s sheet", [Set(path, None)])


def _named_trait(state: State, action: OnTrait) -> tuple[str, Trait, tuple[str, ...]]:
    character, key = action["character"], action["trait"]
    name, traits = sheet_of(state, character, Json)["name"], traits_of(state, character)
    if key not in traits:
        raise ActionError(f'{name} has no gear or condition "{key}".')
    return name, traits[key], ("characters", character, "traits", key)


def _switched(name: str, trait: str, kind: str | None, *, on: bool, is_new: bool = False) -> str:
    if is_new and not (on and kind == "condition"):
        return f"{trait} goes on {name}’s sheet"
    if kind == "condition":
        return f"{name}: {trait}" if on else f"{name}: {trait} ends"
    return f"{name} takes up {trait}" if on else f"{name} puts {trait} away"


def use_up(character: str | None, used: Mapping[str, Trait]) -> tuple[list[Effect], list[Total]]:
    """Take one use off each of these traits that counts its uses."""
    if character is None:
        return [], []
    spent = {key: trait for key, trait in used.items() if trait["lasts"] == "uses"}
    effects = [_counted_down(character, key, trait, 1) for key, trait in spent.items()]
    return effects, [Total("uses_left", character, key) for key in spent]


def wear_off(
    state: State, durations: Collection[Duration], characters: Iterable[str] | None = None
) -> tuple[list[Effect], list[Total]]:
    """End the traits that last this long, for these characters or else for all who are on stage."""
    ending = _active(state, durations, characters)
    effects: list[Effect] = [Set(("characters", who, "traits", key, "on"), False) for who, key, _ in ending]
    return effects, [Total("worn_off", who, key) for who, key, _ in ending]


def pass_rounds(state: State, rounds: int) -> tuple[list[Effect], list[Total]]:
    timed = _active(state, ["rounds"]) if rounds > 0 else []
    effects = [_counted_down(who, key, trait, rounds) for who, key, trait in timed]
    return effects, [Total("worn_off", who, key) for who, key, _ in timed]


def _counted_down(character: str, key: str, trait: Trait, amount: int) -> Effect:
    path = ("characters", character, "traits", key, "left")
    # A trait that came as part of a whole sheet may not have begun to count.
    return Add(path, -amount, at_least=0) if "left" in trait else Set(path, max(0, trait.get("length", 1) - amount))


def _active(
    state: State, durations: Collection[Duration], characters: Iterable[str] | None = None
) -> Sequence[tuple[str, str, Trait]]:
    # What the GM has prepared keeps until it is brought on.
    on_stage = (key for key, sheet in state.characters.items() if not sheet.get("offstage"))
    return [
        (character, key, trait)
        for character in (on_stage if characters is None else characters)
        for key, trait in traits_of(state, character).items()
        if trait["lasts"] in durations and is_active(trait)
    ]


def is_wearing_off(effect: Effect) -> bool:
    """Time passes for everyone, whoever ends the round or the scene."""
    if not isinstance(effect, Add | Set) or effect.path[2:3] != ("traits",):
        return False
    return effect.path[4:] == ("left",) or (effect.path[4:] == ("on",) and isinstance(effect, Set) and not effect.value)
