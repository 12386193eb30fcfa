"""Giving a deck its prompts, and finding those of the cards that were drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, TypedDict

from companion.rules.actions import OnDeck
from companion.rules.cards import Card
from companion.rules.effects import Set
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.deck_actions import deck_of
from companion.rules.prompts.parser import parse_prompts, write_prompts
from companion.rules.prompts.subjects import SUBJECTS, in_words, subjects_of
from companion.rules.shapes import Check, Key, Length
from companion.rules.state import State
from companion.rules.text import count

LONGEST_PROMPT = 2_000
# Of all a table's decks together, so that its set-up can be sent as one action.
MOST_TEXT = 60_000


def _check_subject(subject: str) -> None:
    if subject not in SUBJECTS:
        raise ValueError(f'"{subject}" is no card’s code, rank or suit.')


Prompts = dict[Annotated[str, Check(_check_subject)], Annotated[str, Length(LONGEST_PROMPT)]]


class WritePrompts(OnDeck):
    text: Annotated[str, Length(100_000), "Cells, CSV or lines. It replaces the deck's prompts."]


class AboutPrompts(TypedDict):
    deck: Key


class PromptsText(TypedDict):
    """The same prompts as `text` to edit, and by subject."""

    text: str
    prompts: dict[str, str]


class PromptSubject(TypedDict):
    key: str
    name: str


class PromptsRead(TypedDict):
    """`subjects` are in the order written. `lacking` are the deck's cards with no prompt."""

    subjects: list[PromptSubject]
    left_out: list[str]
    lacking: list[Card]


class CardPrompts(TypedDict):
    card: Card
    texts: Annotated[list[str], "For the card, its rank and its suit, as far as there are any."]


class Prompted(TypedDict, total=False):
    """The result of a draw. One that has `prompts` is a part of the table's journal."""

    prompts: list[CardPrompts]


def prompts_of(state: State, deck: str) -> Mapping[str, str]:
    deck_of(state, deck)
    fields = state.fields["decks"][deck]
    # Offline, the rules run on the state that a server showed, which only counts the prompts.
    if "prompt_count" in fields and "prompts" not in fields:
        raise ActionError("This deck’s prompts are on the server, which cannot be reached.")
    prompts: Mapping[str, str] = fields.get("prompts", {})
    return prompts


def check_room(state: State, new: Mapping[str, Mapping[str, str]]) -> None:
    """`new` has the prompts that some decks are to get."""
    tables = {deck: prompts_of(state, deck) for deck in state.decks} | dict(new)
    if (size := sum(len(text) for prompts in tables.values() for text in prompts.values())) > MOST_TEXT:
        raise ActionError(f"A table’s prompts hold at most {MOST_TEXT:,} characters, and these would make {size:,}.")


def change_prompts(state: State, action: WritePrompts) -> Outcome:
    deck, reading = action["deck"], parse_prompts(action["text"])
    cards, prompts = dict.fromkeys(deck_of(state, deck).cards()), reading.prompts
    for subject in (subject for subject, text in prompts.items() if len(text) > LONGEST_PROMPT):
        raise ActionError(f"The prompt for {in_words(subject)} is longer than {LONGEST_PROMPT:,} characters.")
    check_room(state, {deck: prompts})
    subjects = [PromptSubject(key=key, name=in_words(key)) for key in prompts]
    lacking = [card for card in cards if prompts.keys().isdisjoint(subjects_of(card))]
    return Outcome(
        f"{state.deck_name(deck)} has {count(len(prompts), 'prompt') if prompts else 'no prompts'}",
        [Set(("decks", deck, "prompts"), prompts or None)],
        result=PromptsRead(subjects=subjects, left_out=reading.left_out, lacking=lacking),
    )


def ask_prompts(state: State, question: AboutPrompts) -> PromptsText:
    prompts = prompts_of(state, question["deck"])
    return {"text": write_prompts(prompts), "prompts": dict(prompts)}


def with_prompts(outcome: Outcome, state: State, deck: str, cards: Sequence[Card], *, always: bool = False) -> Outcome:
    """A draw's outcome, led by its cards' prompts. `always` puts it in the journal even if the deck has none."""
    if not (prompts := prompts_of(state, deck)) and not always:
        return outcome
    drawn = [CardPrompts(card=x, texts=[prompts[each] for each in subjects_of(x) if each in prompts]) for x in cards]
    lines = [f"{each['card'].label}: {text}" for each in drawn for text in each["texts"]]
    return replace(outcome, explanation=[*lines, *outcome.explanation], result={**outcome.result, "prompts": drawn})
