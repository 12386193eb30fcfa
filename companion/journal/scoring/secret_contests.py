"""Contests with a hand or a term that the author of the next entry cannot see."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from uuid import uuid4

from companion.journal.contests import ContestSoFar
from companion.journal.models import Entry
from companion.journal.scoring.audiences import gm_in, hearing_all, viewers_at
from companion.journal.state_cache import state_before
from companion.journal.viewers import EVERYONE, Seat
from companion.rules.cards import Card
from companion.rules.decks import Place
from companion.rules.effects import Json, Move, Set, writes_under
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.contests import CardsByDeck, by_deck, without
from companion.rules.resolving import resolve, unlogged_shuffles
from companion.rules.state import State


def as_blind_as(seat: Seat, entry: Entry) -> Seat:
    """The seat to score an entry's amendment from: one that knows no hand that was kept from the entry."""
    if not any(effect.get("audience") and writes_under(effect, "contests") for effect in entry.effects):
        return seat
    authors = (each for each in viewers_at(seat) if entry.audience and each.device == entry.device)
    return replace(seat, viewer=next(authors, EVERYONE))


def with_secret_terms(seat: Seat, state: State, action: Json, own: Outcome, contest: ContestSoFar) -> Outcome:
    """For a contest's last hand: the true result, if a modifier or a term that was set in secret changes it.

    Its arithmetic then shows the figure, but a secret label stays out. `with_secret_hands` takes secret hands.
    """
    kind, key = seat.game.contest_for(action), action.get("contest", "")
    if not (kind and contest.kept_from and key in state.contests) or kind.of(state, action).awaited:
        return own
    if any(kind.hands_in(entry.action) for entry in contest.unseen) or not (gm := gm_in(seat, contest.kept_from)):
        return own
    stored = state_before(replace(seat, viewer=gm), seat.table.last_seq + 1).contests.get(key)
    if stored:
        label = state.contests[key].get("label")
        stored = without(stored, ["label"]) | ({"label": label} if label else {})
    # A hand of the size that its drawer was told stands, and so does one against somebody whom they cannot see.
    with suppress(ActionError):
        true = resolve(seat.game, state.after([Set(("contests", key), stored)]), action)
        if stored and (true.hands, true.effects, str(true.headline)) != (own.hands, own.effects, str(own.headline)):
            return true
    return own


def with_secret_hands(
    seat: Seat, action: Json, outcome: Outcome, contest: ContestSoFar, position: int
) -> tuple[Outcome, tuple[Json, Outcome] | None]:
    """For a contest with hands that its author cannot see: keep those in it, or clear them away, for whoever can.

    If nobody is then awaited, this also returns the action and the outcome that finish it, as the GM would score them.
    """
    if not (kept_from := contest.kept_from):
        return outcome, None
    kind, path = seat.game.contest_for(action), ("contests", action["contest"])
    stays_open = any(isinstance(effect, Set) and effect.path == path and effect.value for effect in outcome.effects)
    gm = gm_in(seat, kept_from)
    if gm is None and stays_open:
        raise ActionError("A hand for this contest is kept from the GM too, so nobody can score it. Call it off.")
    if gm is None:
        return outcome, None
    own_state = state_before(seat, position)
    state = _with_those_who_left(state_before(replace(seat, viewer=gm), position), own_state)
    audience = sorted({"gm", *hearing_all(seat, kept_from[-1], kept_from)})
    laid, seen = (each.contests.get(path[1], {}).get("laid", {}) for each in (state, own_state))

    def clearing(staying: CardsByDeck, to: Place) -> list[Move]:
        gone = {x: Counter(cards) - Counter([*seen.get(x, ()), *staying.get(x, ())]) for x, cards in laid.items()}
        return [Move(x, list(map(Card, gone[x].elements())), "table", to, audience=audience) for x in gone if gone[x]]

    if not (kind and stays_open):
        return replace(outcome, effects=[*outcome.effects, *clearing({}, "discard")]), None
    whole, brought = kind.of(state, action), kind.hands_in(action)
    taken_back = clearing(by_deck(each for each in whole.participants if each.key not in brought), "draw")
    unlogged = len(unlogged_shuffles(action))
    effects = [*outcome.effects[:unlogged], *taken_back, *outcome.effects[unlogged:]]
    outcome = replace(outcome, effects=[*effects, Set(path, whole.stored(), audience=audience)])
    if whole.awaited:
        return outcome, None
    own = [*contest.secrets, *filter(None, [action.get("audience")])]
    finish: Json = {"id": str(uuid4()), "kind": kind.kind, "contest": path[1], **whole.no_change()}
    finish["audience"] = sorted({"gm", *hearing_all(seat, audience, own)})
    return outcome, (finish, resolve(seat.game, state.after(outcome.effects), finish))


def _with_those_who_left(gms: State, authors: State) -> State:
    """The GM's state with the characters and decks that were taken away in secret. A refusal would tell of that."""
    fields = {root: authors.fields[root] | gms.fields[root] for root in ("characters", "decks")}
    return replace(gms, fields=gms.fields | fields, decks=authors.decks | gms.decks)
