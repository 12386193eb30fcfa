"""A schema's refusal in words for people, which name the field as a screen does and never by its path."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

# Fields that only hold others, and that no screen names.
_UNNAMED = ("_schema", "a", "b", "action", "sheet")
# Any other field is called by its own name, with spaces.
_NAMES = {
    "gm_notes": "GM’s notes",
    "max_health": "maximum health",
    "max_life": "maximum life",
    "max_stamina": "maximum stamina",
    "npc": "GM’s character",
}
# How a problem goes on after the field's name, by how marshmallow or a field words it.
_PREDICATES = {
    r"Must (.*)": r"must \1",
    r"Takes (.*)": r"must have \1",
    r"Longer than (.*)": r"may have at most \1",
    r"More than (\d+): this takes.*": r"may have at most \1.",
    r"Missing data for required field\.|Field may not be null\.": "must be given.",
    r"Not a valid string\.": "must be text.",
    r"Not a valid boolean\.": "must be yes or no.",
    r"Not a valid number\.": "must be a number.",
    r"Not a valid (list|mapping type)\.|Invalid (input )?type\.": "came in a form that Deckhand cannot read.",
    r"Unknown field\.": "cannot be set here. Reload the page, and try again.",
}


@dataclass(frozen=True)
class _Subject:
    """`name` is a field's name, and `owner` the list's item or the entry that it is a field of."""

    name: str = ""
    owner: str = ""

    def __str__(self) -> str:
        if not (self.name and self.owner):
            return self.name or self.owner
        return f"the {self.name} of {self.owner}" if self.owner.endswith("”") else f"{self.owner}’s {self.name}"

    def inside(self, key: str | int, problems: Any) -> tuple["_Subject", Any]:
        """One step down marshmallow's tree, where a dictionary has each entry's problems under `key` or `value`."""
        if isinstance(key, int):
            return _Subject(owner=_one_of(self.name)), problems
        if self.name and isinstance(problems, Mapping) and problems.keys() <= {"key", "value"}:
            if "key" in problems:
                return _Subject("name", _one_of(self.name)), problems["key"]
            return _Subject(owner=f"the {_singular(self.name)} “{key}”"), problems["value"]
        if key in _UNNAMED:
            return self, problems
        name = _NAMES.get(key, key.replace("_", " "))
        return _Subject(name, f"the {self.name}" if self.name else self.owner), problems


def problem_in_words(messages: Any) -> str:
    """The first problem in marshmallow's tree of messages: `A skill’s name must not be empty.`"""
    subject = _Subject()
    while isinstance(messages, dict | list):
        subject, messages = (
            subject.inside(*next(iter(messages.items()))) if isinstance(messages, dict) else (subject, messages[0])
        )
    name, problem = str(subject), " ".join(str(messages).split())
    name = name[:1].upper() + name[1:]
    for pattern, predicate in _PREDICATES.items():
        if match := re.fullmatch(pattern, problem):
            return f"{name or 'This'} {match.expand(predicate)}"
    return f"{name}: {problem}" if name else problem


def _one_of(plural: str) -> str:
    noun = _singular(plural or "items")
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def _singular(plural: str) -> str:
    if plural.endswith("s"):
        return re.sub("ies$", "y", plural).removesuffix("s")
    return {"dice": "die", "gear": "piece of gear"}.get(plural, f"{plural} entry")
