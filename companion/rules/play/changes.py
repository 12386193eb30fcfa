"""What a result changed, as one viewer knows it: who fell, and how much life the others have."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, TypedDict

from companion.rules.effects import Json
from companion.rules.state import State
from companion.rules.text import figure, together

# The sentence gives the life of this many. More are only said to be hurt or healed.
_MOST_FIGURES = 3


class LifeChange(TypedDict):
    """Life or health. The numbers are null where the viewer may not know them."""

    character: str
    name: str
    was: int | None
    now: int | None
    most: int | None
    out: Annotated[str | None, "A word for someone who is now out of the fight."]


class Lead(TypedDict):
    """Such as "Goblin 1 and 2 are down; Brenna has 9 life"."""

    text: str
    changes: list[LifeChange]


def lead_of(before: State, after: State, counter: str, label: str, out: Callable[[Json], str | None]) -> Lead | None:
    """For the characters in both states. `counter` is the game's life or health, and `label` its name."""
    changes, words = [], {}
    for key, sheet in after.characters.items():
        old = before.characters.get(key, sheet)
        was, now, most = old.get(counter), sheet.get(counter), sheet.get(f"max_{counter}")
        if (was, old.get("veiled"), out(old)) != (now, sheet.get("veiled"), out(sheet)):
            word = out(sheet)
            changes.append(LifeChange(character=key, name=sheet["name"], was=was, now=now, most=most, out=word))
            words[key] = word.lower() if word else sheet.get("veiled")
    if not changes:
        return None
    changes.sort(key=lambda each: not each["out"])
    return Lead(text="; ".join(_clauses(changes, words, label)), changes=changes)


def _clauses(changes: Sequence[LifeChange], words: dict[str, str | None], label: str) -> Iterator[str]:
    alike: dict[str, list[str]] = {}
    counted = [each for each in changes if not words[each["character"]]]
    for each in changes:
        has_risen = (each["now"] or 0) > (each["was"] or 0)
        if word := words[each["character"]] or (len(counted) > _MOST_FIGURES and ("healed" if has_risen else "hurt")):
            alike.setdefault(word, []).append(each["name"])
    for word, names in alike.items():
        yield f"{together(names)} {'is' if len(names) == 1 else 'are'} {word}"
    for each in counted if len(counted) <= _MOST_FIGURES else ():
        yield f"{each['name']} has {figure(each['now'] or 0)} {label}"
