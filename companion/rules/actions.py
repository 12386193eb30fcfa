"""What every action has, and the shapes of the corrections."""

import re
from typing import Annotated, Literal, NotRequired, TypedDict, get_args

from companion.rules.effects import Json
from companion.rules.shapes import Check, Default, EntryId, Key, Length, Range, Remark

LARGEST_SEQ = 2**31 - 1
Seq = Annotated[int, Range(0, LARGEST_SEQ)]

Consequence = Literal["shuffle", "removal", "counters"]
CONSEQUENCES: tuple[Consequence, ...] = get_args(Consequence)


def check_listener(listener: str) -> None:
    if not re.fullmatch(r"gm|player|display|(character|device):[A-Za-z0-9_-]{1,64}", listener):
        raise ValueError(f'"{listener}" is no audience: use gm, player, display or character:ID.')


class Sent(TypedDict):
    """The replacement inside an amendment has no `id`."""

    id: Annotated[EntryId, "Made by the client: sending it twice stores it once."]
    kind: str
    seen: NotRequired[Annotated[Seq, "The last seq that the device knew."]]


class Action(Sent, total=False):
    """The base of every action that plays or changes the table."""

    audience: Annotated[list[Annotated[str, Check(check_listener)]] | None, Length(50, least=1)]
    overrule: Annotated[bool, "The GM lets a hand stand that breaks a rule."]
    ruling: Annotated[Remark, "The GM's word, in place of the result."]
    shuffled_first: Annotated[list[Key], Length(50)]
    before_shuffle: Annotated[bool, "Whether a late hand came before the last shuffle."]


class OnCharacter(Action):
    character: Key


class OnDeck(Action):
    deck: Key


class Nothing(TypedDict):
    """A shape with no fields."""


class Undo(Sent, total=False):
    target: Annotated[EntryId, "By default this device's latest entry. To redo, name an undo."]


class OnEntry(Sent):
    target: EntryId


class Amend(OnEntry):
    action: Annotated[Json, "The whole replacement, of the same kind."]
    keep: Annotated[
        list[Consequence], Length(3), Default([]), "The consequences that really happened as first recorded."
    ]
    follow_up: NotRequired[Annotated[bool, "A choice that the rules allow after the draw, and so no mistake."]]


CORRECTION_SHAPES: dict[str, type] = {"undo": Undo, "amend": Amend, "reveal": OnEntry, "erase": OnEntry}
