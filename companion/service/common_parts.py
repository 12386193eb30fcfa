"""The part of a shown state that is the same on all devices that know the same. It is worked out once for them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, NotRequired, cast

import msgspec

from companion.journal.state_cache import current_fold
from companion.journal.veil.states import Veil
from companion.journal.viewers import Seat
from companion.rules.decks import DeckJson
from companion.rules.play.calls import Call
from companion.rules.play.fights import ShownFight
from companion.rules.play.held import held_by_deck
from companion.rules.play.sheets import Drawer
from companion.rules.resolving import calls_in
from companion.rules.state import State

_MOST_KEPT = 24


class ShownDeck(DeckJson):
    name: str
    owner: NotRequired[str | None]
    held: NotRequired[Annotated[int, "How many cards of its draw pile are in characters' hands."]]
    prompt_count: NotRequired[Annotated[int, "The texts are too long to send with every state."]]


@dataclass(frozen=True)
class CommonPart:
    """Requests share it, so nothing in it may be changed."""

    known: State
    decks: dict[str, ShownDeck]
    drawers: list[Drawer]
    fight: ShownFight | None
    calls: dict[str, Call]


@dataclass(frozen=True)
class _Kept:
    """The `part` that is shown of the state `whole` at `seq`, to the viewers who have this `sight`."""

    seq: int
    whole: State
    sight: tuple[object, ...]
    part: CommonPart


def common_part(veil: Veil, whole: State, earlier: CommonPart | None = None) -> CommonPart:
    true, known = veil.on_stage(whole), veil.known(whole)
    running = veil.game.fight(true)
    words = {key: running.out_as_known(sheet) for key, sheet in known.characters.items() if "veiled" in sheet}
    fight = running.shown()
    if fight and words:
        fight = replace(fight, fighters=[replace(x, out=words.get(x.character or "", x.out)) for x in fight.fighters])
    drawers = [_with_condition(each, words) for each in veil.game.drawers(true)]
    calls = {key: _without_sizes(call, words) for key, call in calls_in(veil.game, true).items()}
    return CommonPart(known, shown_decks(known, earlier), drawers, fight, calls)


def common_part_now(seat: Seat) -> CommonPart:
    fold = current_fold(seat)
    return _cached(seat, fold.seq, fold.state, fold.heard)


def common_part_before(seat: Seat) -> CommonPart | None:
    """As it was shown before the last entry. None if that state is not at hand, as after a correction."""
    fold = current_fold(seat)
    return _cached(seat, fold.seq - 1, fold.before, fold.heard) if fold.before else None


def _cached(seat: Seat, seq: int, whole: State, heard: str) -> CommonPart:
    cache, viewer = seat.store.cache(seat.table.id), seat.viewer
    sight = (heard, viewer.is_gm, viewer.claimed)
    alike: list[_Kept] = [each for each in cache.shown if each.sight == sight]
    if found := next((each for each in alike if each.whole is whole), None):
        return found.part
    part = common_part(replace(Veil.of(seat), now=whole), whole, alike[-1].part if alike else None)
    useful = [each for each in cache.shown if each.seq >= seq - 1 or each.sight != sight]
    cache.shown = [*useful, _Kept(seq, whole, sight, part)][-_MOST_KEPT:]
    return part


def shown_decks(state: State, earlier: CommonPart | None = None) -> dict[str, ShownDeck]:
    """Sorting the cards is slow, so a deck that no effect has touched since an `earlier` part is taken from that."""
    shown, held, labels = {}, held_by_deck(state), state.fields["decks"]
    for key, deck in state.decks.items():
        if (
            earlier
            and earlier.known.decks.get(key) is deck
            and earlier.known.fields["decks"][key] is labels[key]
            and earlier.decks[key].get("held", 0) == held.get(key, 0)
        ):
            shown[key] = earlier.decks[key]
            continue
        # As plain text, which is written as JSON several times faster than cards are.
        label = {**labels[key], **msgspec.to_builtins(deck.to_json(), enc_hook=str)}
        counts = {"held": held[key], "prompt_count": len(label.pop("prompts", ()))}
        shown[key] = cast(ShownDeck, label | {name: number for name, number in counts.items() if number})
    return shown


def _with_condition(drawer: Drawer, words: Mapping[str, str | None]) -> Drawer:
    word = words.get(drawer.character or "", drawer.condition)
    return drawer if word == drawer.condition else replace(drawer, condition=word)


def _without_sizes(call: Call, veiled: Collection[str]) -> Call:
    """A player could call for a draw on any ability or skill, and read its rank from the size of the hand."""
    return replace(call, sides=[replace(x, hand_size=None) if x.character in veiled else x for x in call.sides])
