"""From entries to each viewer's state, starting at a snapshot so that the cost does not grow with the campaign."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from companion.journal.correction_status import status_of
from companion.journal.models import OPENING_SEQ, EntryEffects, Snapshot, SnapshotHead
from companion.journal.viewers import NEWCOMER, Seat, Viewer, overheard
from companion.rules.effects import Add, Effect, Json, Set, effect_from_json
from companion.rules.state import STRAYS_KEPT, State

SNAPSHOT_GAP = 10
# Bounds the memory of a long fold, and how long its reading keeps SQLite from writing.
_READ_AT_ONCE = 250
# A fold of more than `_LONG` entries is also made for up to `_MOST_EXPECTED` players who have yet to join.
_LONG, _MOST_EXPECTED = 100, 12
# A viewer's snapshot is nearly always among the latest few. If it is not among the latest thousand, there is none.
_SNAPSHOTS_TRIED = (16, 1000)


class Step(NamedTuple):
    """The effects in force at a position. `secrets` are their audiences, and are empty if everyone hears them all."""

    seq: int
    effects: Sequence[Effect] = ()
    audience: list[str] | None = None
    secrets: frozenset[str] = frozenset()

    @classmethod
    def of(cls, seq: int, stored: list[Json], audience: list[str] | None, *, revealed: bool = False) -> "Step":
        effects = [effect_from_json(effect) for effect in stored]
        secrets = {",".join(each) for effect in effects for each in (audience, effect.audience) if each}
        return cls(seq, effects, audience, frozenset(() if revealed else secrets))


@dataclass
class Fold:
    """A seat's state after position `seq`, with the audiences met so far. Its last snapshot is at `saved_at`.

    `before` is the state before position `seq`, where a cached fold has it at no cost.
    """

    seat: Seat
    state: State
    seq: int = OPENING_SEQ - 1
    secrets: frozenset[str] = frozenset()
    saved_at: int = OPENING_SEQ - 1
    before: State | None = None

    @classmethod
    def empty(cls, seat: Seat) -> "Fold":
        return cls(seat, State(shapes=seat.game.shapes))

    @classmethod
    def of(cls, seat: Seat, snapshot: Snapshot) -> "Fold":
        state = State.from_json(snapshot.state, seat.game.shapes)
        return cls(seat, state, snapshot.seq, frozenset(snapshot.secrets), snapshot.seq)

    @property
    def heard(self) -> str:
        return self.seat.viewer.heard(self.secrets)

    def copy(self, seat: Seat) -> "Fold":
        return replace(self, seat=seat, state=deepcopy(self.state), before=None)

    def walk(self, through: int) -> Iterator[int]:
        """Fold on to position `through`, yielding each position just after it is applied."""
        for step in _steps(self.seat, self.seq, through):
            self.take(step)
            yield step.seq

    def finish(self, through: int) -> "Fold":
        for _ in self.walk(through):
            pass
        return self

    def take(self, step: Step) -> None:
        self.seq = step.seq
        if not step.secrets:
            self.state.apply(step.effects, step.seq)
            if step.audience:
                # A revealed result clears away hands that others, who never saw them drawn, still have in the pile.
                self.state.strays = [x for x in self.state.strays if (x["seq"], x["found_in"]) != (step.seq, "draw")]
            return
        self.secrets |= step.secrets
        for effect in step.effects:
            if self.seat.viewer.is_in(step.audience) and self.seat.viewer.is_in(effect.audience):
                self.state.apply([effect], step.seq)
            else:
                self.state.apply(overheard(effect, self.state), step.seq)


def _steps(seat: Seat, after: int, through: int) -> Iterator[Step]:
    for first in range(after + 1, through + 1, _READ_AT_ONCE):
        positions = range(first, min(first + _READ_AT_ONCE, through + 1))
        entries = seat.find(EntryEffects, position=positions)
        status = status_of(entries)
        actions = {entry.seq: entry for entry in entries if entry.target is None}
        for seq in positions:
            if entry := actions.get(seq):
                # An undo's own effects, such as a shuffle that really happened, count in its target's place.
                effects = status.undone.get(entry.id, status.as_amended(entry)).effects
                yield Step.of(seq, effects, entry.audience, revealed=seq in status.revealed)
            else:
                yield Step(seq)


def fold_from_snapshot(seat: Seat, through: int) -> Fold:
    """Start from the latest snapshot at or before `through` that has just the secrets that this viewer knows."""
    for limit in _SNAPSHOTS_TRIED:
        heads = seat.store.latest(SnapshotHead, limit, table_id=seat.table.id, seq=range(through + 1))
        for head in (head for head in heads if seat.viewer.heard(head.secrets) == head.heard):
            # A correction may have deleted or replaced it just now.
            for snapshot in seat.store.find(Snapshot, table_id=seat.table.id, seq=head.seq, heard=head.heard):
                if snapshot.secrets == head.secrets:
                    return Fold.of(seat, snapshot)
        if len(heads) < limit:
            break
    return Fold.empty(seat)


def fold_to(seat: Seat, through: int) -> Fold:
    """The viewer's state after position `through`, with every correction made since in force."""
    return fold_from_snapshot(seat, through).finish(through)


def fold_together(start: Fold, others: Sequence[Viewer]) -> Iterator[list[Fold]]:
    """Fold from a snapshot to the table's end, for its viewer and for those `others` who have one at the same place.

    A long fold also serves whoever may join to play a character that has a secret, as everyone does after an import.
    Yields a fold for each set of secrets that one of them has heard, at every SNAPSHOT_GAP and at the end.
    """
    seat, secrets = start.seat, start.secrets
    stored = seat.store.find(Snapshot, table_id=seat.table.id, seq=start.seq)
    by_heard = {each.heard: each for each in stored if set(each.secrets) == secrets}
    seats, folds = [seat], {start.heard: start}
    most = len(others) + (_MOST_EXPECTED if seat.table.last_seq - start.seq > _LONG else 0)
    for other in (replace(seat, viewer=viewer) for viewer in [*others, *_players_of(secrets)][:most]):
        heard = other.viewer.heard(secrets)
        if heard not in folds and heard in by_heard:
            folds[heard] = Fold.of(other, by_heard[heard])
        if heard in folds:
            seats.append(other)
    for _, run in groupby(_steps(seat, start.seq, seat.table.last_seq), lambda step: (step.seq - 1) // SNAPSHOT_GAP):
        steps = list(run)
        met = frozenset().union(*(step.secrets for step in steps))
        if not met <= secrets:
            newcomers = (replace(seat, viewer=viewer) for viewer in _players_of(met - secrets))
            seats += [each for each in newcomers if each.viewer.heard(secrets) in folds and each not in seats]
            del seats[most + 1 :]
            parted = {each.viewer.heard(secrets | met): each for each in seats}
            folds = {heard: folds[each.viewer.heard(secrets)].copy(each) for heard, each in parted.items()}
            secrets |= met
        _take_together(list(folds.values()), steps, met)
        yield list(folds.values())


def _players_of(secrets: frozenset[str]) -> list[Viewer]:
    labels = {label for audience in secrets for label in audience.split(",") if label.startswith("character:")}
    return [replace(NEWCOMER, characters=frozenset([label.partition(":")[2]])) for label in sorted(labels)]


def _take_together(folds: Sequence[Fold], steps: Sequence[Step], met: frozenset[str]) -> None:
    """Moving cards is most of a fold's work, so viewers whose decks are alike, and will stay so, share that."""
    groups: list[tuple[tuple[object, ...], list[Fold]]] = []
    for fold in folds:
        key = (fold.seat.viewer.heard(met), *fold.state.decks.items())
        if group := next((group for other, group in groups if other == key), None):
            group.append(fold)
            continue
        if any(group[0].state.decks is fold.state.decks for _, group in groups):
            fold.state.decks = deepcopy(fold.state.decks)
        groups.append((key, [fold]))
    on_fields = [step._replace(effects=[e for e in step.effects if isinstance(e, Set | Add)]) for step in steps]
    for _, (leader, *followers) in groups:
        for step in steps:
            leader.take(step)
        strays = [stray for stray in leader.state.strays if stray["seq"] >= steps[0].seq]
        for fold in followers:
            fold.state.decks = {}
            for step in on_fields:
                fold.take(step)
            fold.state.decks, fold.state.strays = leader.state.decks, [*fold.state.strays, *strays][-STRAYS_KEPT:]
