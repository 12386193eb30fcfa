"""A headline in its parts, so that screens and recaps never have to take a sentence apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict


class Part(TypedDict):
    """What happened, the `figures` that end a sentence, or figures as an `aside` that a story can do without."""

    text: str
    kind: Literal["news", "figures", "aside"]
    highlight: NotRequired[Annotated[bool, "It names what made a hand special, such as a critical success."]]


@dataclass(frozen=True)
class Headline:
    """Sentences without their full stops. Adding two headlines puts one after the other."""

    sentences: Sequence[Sequence[Part]] = ()

    def __str__(self) -> str:
        return ". ".join("".join(part["text"] for part in sentence) for sentence in self.sentences)

    def __add__(self, other: "Headline") -> "Headline":
        return Headline([*self.sentences, *other.sentences])

    def to_json(self) -> list[list[Part]]:
        return [list(sentence) for sentence in self.sentences]


def sentence(*parts: str | Part) -> Headline:
    """A plain string is news: `sentence("Grog hits for 4", figures("red 13 against black 9"))`."""
    return Headline([[Part(text=part, kind="news") if isinstance(part, str) else part for part in parts if part]])


def highlight(text: str) -> Part:
    return Part(text=text, kind="news", highlight=True)


def figures(text: str, *, highlight: bool = False) -> Part:
    part = Part(text=f": {text}", kind="figures")
    return {**part, "highlight": True} if highlight else part


def aside(text: str) -> Part:
    return Part(text=f" ({text})", kind="aside")
