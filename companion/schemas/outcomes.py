"""An outcome as it is stored, exported and shown. An import is checked against these shapes, with their limits."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from companion.rules.amending import Difference
from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.headlines import Part
from companion.rules.play.changes import Lead
from companion.schemas.json_schemas import AnyResult, SameAs

Key = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,64}\Z")]
Count = Annotated[int, Meta(ge=0)]
Cards = Annotated[list[Card], Meta(max_length=5_000)]


class Hand(TypedDict):
    name: str
    cards: Cards
    dice: list[Annotated[int, Meta(ge=1, le=6)]]
    character: Key | None
    skill: str | None
    success: Annotated[bool | None, "Null where nothing was attempted, or nothing is decided yet."]
    highlight: str | None


class MissedShuffle(TypedDict):
    deck: Key
    shuffle: Annotated[Count, "Its seq."]


class StoredTotal(TypedDict):
    wording: str
    root: Literal["characters", "decks", "table"]
    key: Key
    counter: Key
    reason: str
    part: Literal["headline", "explanation", "instructions"]
    line: Count


class QuotedLine(TypedDict):
    character: Key
    part: Literal["explanation", "instructions"]
    line: Count


class Marks(TypedDict, total=False):
    backstage: Annotated[bool, "It is about an offstage character or the GM's notes, so only the GM ever reads it."]
    offstage: Annotated[list[Key], "What was offstage, and is reached by its effects but not named in its words."]
    gms: Annotated[list[Key], "The GM's own characters that are in it."]


class Outcome(TypedDict):
    headline: str
    sentences: NotRequired[Annotated[list[list[Part]], Meta(min_length=1), "The headline in its parts."]]
    lead: NotRequired[Annotated[Lead, "What changed, as the viewer knows it. It is never stored."]]
    explanation: list[str]
    repeats_label: NotRequired[Annotated[bool, "The explanation's first line only repeats the contest's label."]]
    totals: NotRequired[Annotated[list[StoredTotal], "Only in an export: elsewhere they are put into words."]]
    quoted: NotRequired[Annotated[list[QuotedLine], "Only in an export: the lines that quote a sheet."]]
    quoted_results: NotRequired[Annotated[dict[Key, list[list[str]]], "Only in an export: the same for `result`."]]
    veil: NotRequired[Annotated[Marks, "Only in an export."]]
    instructions: list[str]
    hands: list[Hand]
    result: AnyResult
    inputs: dict[str, Json]
    effects: list[Json]
    late: NotRequired[Annotated[list[MissedShuffle], "Shuffles that the device had not heard of."]]
    differences: NotRequired[Annotated[list[Difference], "Where an amendment differs from what was played."]]
    reaches_back_to: NotRequired[Annotated[Count, "The first seq of a session that the server began."]]


OutcomeJson = Annotated[Json, SameAs(Outcome)]
HandJson = Annotated[Json, SameAs(Hand)]
