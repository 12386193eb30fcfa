"""A player acts only for their own characters and decks. An outcome's effects show that, in any game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from companion.journal.contests import ContestSoFar
from companion.journal.correction_status import status_at
from companion.journal.models import Entry
from companion.journal.permissions.roles import ForbiddenError
from companion.journal.permissions.setups import check_setup
from companion.journal.scoring.limits import newcomers
from companion.journal.viewers import Seat
from companion.rules.cards import Card
from companion.rules.effects import Add, Effect, Json, Move, Set, effect_from_json, subject_of
from companion.rules.outcomes import Outcome
from companion.rules.play.held import gives_a_card, net_taken
from companion.rules.play.offstage import named_in
from companion.rules.play.traits import is_wearing_off
from companion.rules.resolving import verbs_of
from companion.rules.state import State


@dataclass(frozen=True)
class Attempt:
    """An action with its outcome, from the `state` before it. An amendment `replaces` the entry in force."""

    seat: Seat
    state: State
    action: Json
    outcome: Outcome
    contest: ContestSoFar
    replaces: Entry | None = None

    def check(self) -> None:
        """Raises ForbiddenError."""
        if self.seat.viewer.is_gm:
            return
        check_setup(self.seat, self.state, self.action, self.outcome, self.contest)
        self._check_actors()
        for effect in self.outcome.effects:
            root, key = subject_of(effect)
            if root == "characters" and self._is_anothers(key) and not self._is_a_result(key, effect):
                raise not_played(self.state, key)
            if root == "decks":
                self._check_deck(key, effect)
            if (root, key) == ("table", "counters") and not self.outcome.hands:
                raise ForbiddenError("Only the GM can change the table’s counters.")
        for deck in named_in(self.action, "deck"):
            if net_taken(self.outcome.effects, deck) > 0 and is_anothers_deck(self.seat, self.state, deck):
                raise self._not_their_deck(deck)
        if "sheet" in self.action:
            self._check_stays_a_players(self.action["character"])
        self._check_new_ids()

    def _is_anothers(self, character: object) -> bool:
        return character in self.state.characters and not self.seat.viewer.plays(str(character))

    @cached_property
    def _open_contest(self) -> Json:
        return self.state.contests.get(self.action.get("contest", ""), {})

    def _check_actors(self) -> None:
        """The action's own character, and each new hand, even an empty one, must be theirs or nobody's.

        They may name somebody else's character only where one of theirs takes part.
        """
        entries = [*self.contest.versions, *filter(None, [self.replaces])]
        before = [
            (hand["character"], hand["cards"], hand["dice"]) for each in entries for hand in each.outcome["hands"]
        ]
        drawn = [(hand.character, list(hand.cards), list(hand.dice)) for hand in self.outcome.hands]
        actors = [self.action.get("character"), *(hand[0] for hand in drawn if hand not in before)]
        named = self._named()
        takes_part = any(key in self.state.characters and not self._is_anothers(key) for key in (*actors, *named))
        for key in actors if takes_part else [*actors, *named]:
            if key and self._is_anothers(key):
                raise not_played(self.state, key)
        if not (takes_part or drawn or "contest" in self.action):
            # Someone with no sheet belongs to whoever has their deck.
            for deck in named_in(self.action, "deck"):
                if deck in self.state.decks and is_anothers_deck(self.seat, self.state, deck):
                    raise self._not_their_deck(deck)

    def _check_stays_a_players(self, character: str) -> None:
        """The GM's characters draw from the GM's decks, where a game has those."""
        game = self.seat.game
        was, now = (x.get(game.npc_field) for x in (self.state.characters.get(character, {}), self.action["sheet"]))
        if game.gm_decks and now and not was:
            raise ForbiddenError("Only the GM can make a character one of the GM’s own.")

    def _is_a_result(self, character: str, effect: Effect) -> bool:
        """Whether a draw may do this to another's character: one who drew in it, or whom it wounds or heals."""
        game, hands = self.seat.game, self.outcome.hands
        if gives_a_card(effect) or is_wearing_off(effect) or game.may_reach(self.action, effect):
            return True
        if not isinstance(effect, Add) or not any(self.seat.viewer.plays(key) for key in self._named()) or not hands:
            return False
        if any(hand.character == character for hand in hands):
            return True
        # In a contest, a player's character could have drawn against it.
        is_defenceless = self.state.characters[character].get(game.npc_field) or not game.contest_for(self.action)
        return effect.path[-1] in game.wounds and bool(is_defenceless or effect.amount > 0)

    def _named(self) -> list[str]:
        return [*named_in([self.action, self._open_contest], "character")]

    def _check_deck(self, deck: str, effect: Effect) -> None:
        viewer, label = self.seat.viewer, self.state.fields["decks"].get(deck)
        if isinstance(effect, Set) and effect.path[0] == "decks" and effect.path[2:] in ((), ("owner",)):
            owner = (effect.value or {}).get("owner") if len(effect.path) == 2 else effect.value
            if owner in self.state.characters and not viewer.plays(owner):
                raise not_played(self.state, owner)
            if label and owner and not label.get("owner"):
                raise ForbiddenError(f"{label['name']} is the table’s: only the GM can give it to a character.")
        if label is not None and is_anothers_deck(self.seat, self.state, deck) and not self._is_cleared(deck, effect):
            raise self._not_their_deck(deck)

    def _not_their_deck(self, deck: str) -> ForbiddenError:
        label = self.state.fields["decks"][deck]
        owner = self.state.characters.get(label.get("owner"), {}).get("name")
        whose = f"{owner}’s, whom you do not play" if owner else "the GM’s"
        return ForbiddenError(f"{label['name']} is {whose}: use your own deck.")

    def _is_cleared(self, deck: str, effect: Effect) -> bool:
        """Whoever ends a contest clears the other hands away, but draws from their decks and shuffles them no more."""
        if isinstance(effect, Set):
            return False
        if (self.outcome.hands and deck in self._default_decks()) or self._is_from_own_hand(deck):
            return True
        old_effects = [effect_from_json(each) for each in self.replaces.effects] if self.replaces else []
        old_action = self.replaces.effective_action if self.replaces else {}
        if deck in self.action.get("shuffled_first", ()) and deck not in old_action.get("shuffled_first", ()):
            return False
        was_in_it = deck in self._open_contest.get("laid", {}) or bool(self.outcome.hands and _drawn(old_effects, deck))
        return was_in_it and _drawn(self.outcome.effects, deck) == _drawn(old_effects, deck)

    def _is_from_own_hand(self, deck: str) -> bool:
        """A card that was passed to them is theirs to play, whoever's deck it is from."""
        sheets = (sheet for key, sheet in self.state.characters.items() if self.seat.viewer.plays(key))
        held = sum(sheet.get("holds", {}).get(deck, 0) for sheet in sheets)
        return 0 < -net_taken(self.outcome.effects, deck) <= held

    def _default_decks(self) -> list[str | None]:
        """A character whom the GM has handed over may draw from one of the GM's decks."""
        hands = {hand.character for hand in self.outcome.hands}
        own = (each for each in self.seat.game.drawers(self.state) if each.character in hands)
        return [each.deck for each in own if each.character and self.seat.viewer.plays(each.character)]

    def _check_new_ids(self) -> None:
        """A character or a deck that is secret or gone keeps its id, since its secrets go with that."""
        made = [[root, key] for root in ("characters", "decks") for key in newcomers(self.state, self.outcome, root)]
        kinds = {"open", "amend", *(kind for kind, verb in verbs_of(self.seat.game).items() if verb.creates)}
        entries = self.seat.find(Entry, kind=kinds) if made else []
        makers = [entry for entry in entries if any(effect.get("path") in made for effect in entry.effects)]
        status = status_at(self.seat, (entry.position for entry in makers))
        for entry in makers:
            is_own = entry.device == self.seat.viewer.device and not status.is_in_force(entry)
            if not is_own and not (self.replaces and self.replaces.position == entry.position):
                raise ForbiddenError("That id is taken at this table. Use another.")


def not_played(state: State, character: str) -> ForbiddenError:
    return ForbiddenError(f"You do not play {state.characters[character]['name']}: that is for their player or the GM.")


def is_anothers_deck(seat: Seat, state: State, deck: str) -> bool:
    owner = state.fields["decks"].get(deck, {}).get("owner")
    return not seat.viewer.plays(owner) if owner else deck in seat.game.gm_decks


def _drawn(effects: Sequence[Effect], deck: str) -> Counter[Card]:
    """The cards that go from the pile to the table, less those that are taken back."""
    moves = [each for each in effects if isinstance(each, Move) and each.deck == deck]

    def cards(source: str, to: str) -> Iterable[Card]:
        return (card for move in moves if (move.source, move.to) == (source, to) for card in move.cards)

    drawn = Counter(cards("draw", "table"))
    drawn.subtract(cards("table", "draw"))
    return Counter({card: count for card, count in drawn.items() if count})
