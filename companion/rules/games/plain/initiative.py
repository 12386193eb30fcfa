"""A fight in which each fighter or group is dealt a card every round, and the order follows the cards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Annotated, TypedDict, cast

from companion.rules.actions import OnCharacter
from companion.rules.cards import Card
from companion.rules.effects import Effect, Move, Set, Shuffle
from companion.rules.games.plain.parts import AnyCards, InitiativeRules
from companion.rules.games.plain.sheets import Dealt, Progress, Sheet, deck_for, parts_of
from companion.rules.outcomes import ActionError, Hand, Line, Outcome, RuleError
from companion.rules.play.contests import Contest
from companion.rules.play.fight_actions import InRound, running
from companion.rules.play.fights import MOST_FIGHTERS, Entrant, Fight, ShownFight, Turn, TurnStatus
from companion.rules.play.held import left_in
from companion.rules.play.sheets import name_of, sheet_inputs, sheet_of
from companion.rules.shapes import Key, Length, with_defaults
from companion.rules.state import State
from companion.rules.text import count, labels

_RESHUFFLE = "A Joker is out: reshuffle after this round."


class DealtTo(TypedDict):
    character: Annotated[Key, "For a group, any of its members."]
    cards: AnyCards


class Deal(InRound):
    hands: Annotated[list[DealtTo], Length(MOST_FIGHTERS, least=1)]


class Hold(OnCharacter, InRound):
    pass


def place_of(card: Card, rules: InitiativeRules) -> tuple[int, int, int]:
    """A sort key, with the first to act first. The major arcana come before the suits."""
    if card.is_joker:
        return 3 if rules["jokers"] == "last" else 0, 0, card != "RJ"
    number = 15 if card.suit and card.number == 1 and rules["ranks"] in ("ace_down", "two_up") else card.number
    suits: list[str | None] = [*rules["suits"], "swords", "wands", "cups", "pentacles", None]
    return 1 if card.is_major else 2, number if rules["ranks"].endswith("up") else -number, suits.index(card.suit)


class CardFight(Fight):
    """Holding and Jokers let anyone act out of order, so it keeps who has `acted` rather than who was `last`."""

    shape = Progress

    def __init__(self, state: State) -> None:
        super().__init__(state)
        own = cast(Progress, self.progress)
        self.dealt, self.acted, self.shuffled_for = own.get("dealt", {}), own.get("acted", {}), own.get("shuffled_for")
        self.rules = parts_of(state).get("initiative") or with_defaults(InitiativeRules, {})

    def initiative(self) -> list[Entrant]:
        order = sorted(
            self.dealt.items(), key=lambda each: (place_of(Card(each[1]["card"]), self.rules), each[1]["leader"])
        )
        return [Entrant(key, "", key, Card(dealt["card"]).label, False) for key, dealt in order]

    @cached_property
    def turns(self) -> list[Turn]:
        """Those who share a card, or will, have one turn."""
        members: dict[tuple[str, str | None], list[str]] = {}
        for key in self.fighters:
            if key in self.dealt:
                shared = self.dealt[key]["leader"], self.dealt[key].get("group")
            else:
                group = sheet_of(self.state, key, Sheet).get("group") if self.rules["groups"] else None
                shared = "" if group else key, group
            members.setdefault(shared, []).append(key)
        return [self._turn(keys, group) for (_, group), keys in members.items()]

    def _turn(self, keys: list[str], group: str | None) -> Turn:
        name = group if group and len(keys) > 1 else self.fighters[keys[0]].name
        dealt, draws = self.dealt.get(keys[0]), 1 + abs(self.extra(keys[0]))
        if dealt is None:
            return Turn(keys[0], name, keys, None, "waiting", draws)
        card = Card(dealt["card"])
        status: TurnStatus = "free" if card.is_joker and self.rules["jokers"] == "any_time" else "ready"
        return Turn(keys[0], name, keys, card, self.acted.get(dealt["leader"], status), draws)

    def extra(self, character: str) -> int:
        return self.rules["extra"] + sheet_of(self.state, character, Sheet).get("initiative_extra", 0)

    def turn_of(self, character: str) -> Turn:
        for turn in (turn for turn in self.turns if character in turn.members):
            return turn
        raise ActionError(f"{name_of(self.state, character)} is not in the fight.")

    def turn_name(self, key: str) -> str:
        turn = self.turn_of(key)
        return f"The {turn.name} group" if turn.members[1:] else turn.name

    @property
    def turn(self) -> str | None:
        """Nobody is first until all have their cards. A latecomer does not hold up a round that is under way."""
        if not self.acted and any(turn.status == "waiting" for turn in self.turns):
            return None
        return next((turn.key for status in ("ready", "free") for turn in self.turns if turn.status == status), None)

    @property
    def has_joker(self) -> bool:
        return any(Card(card).is_joker for dealt in self.dealt.values() for card in dealt["cards"])

    def shown(self) -> ShownFight | None:
        return (shown := super().shown()) and replace(shown, order=self.turns, notice=self._notice())

    def _notice(self) -> str:
        if self.has_joker and self.rules["reshuffle"] == "after_joker":
            return _RESHUFFLE
        if not self.dealt and self.shuffled_for == self.round:
            return "Reshuffle the deck, then deal."
        with suppress(ActionError):
            left = left_in(self.state, deck_for(self.state, self.rules))
            if left < sum(turn.draws for turn in self.turns if turn.status == "waiting"):
                return f"The pile has {count(left, 'card')} left: reshuffle the discards when it runs out."
        return ""

    def marking(self, character: str, status: str) -> Set:
        turn = self.turn_of(character)
        if turn.status in ("waiting", "done", status):
            words = {"waiting": "has no card yet", "done": "has acted already", "holding": "is holding already"}
            raise ActionError(f"{self.turn_name(character)} {words[turn.status]}.")
        return Set((*self.path, "acted", self.dealt[character]["leader"]), status)

    def take_turn(self, key: str, done: Sequence[Effect] = ()) -> tuple[list[Effect], list[Line]]:
        marked, is_last = self.marking(key, "done"), sum(turn.status != "done" for turn in self.turns) == 1
        effects, lines = self.end_round() if is_last else ([], [])
        return [marked, *effects], lines

    def discarding(self, keys: Sequence[str]) -> list[Effect]:
        """These fighters' cards, unless somebody has cleared them away already."""
        laid: dict[str, Counter[Card]] = {}
        for dealt in {self.dealt[key]["leader"]: self.dealt[key] for key in keys if key in self.dealt}.values():
            laid.setdefault(dealt["deck"], Counter()).update(map(Card, dealt["cards"]))
        decks = self.state.decks
        lying = {deck: cards & decks[deck].places["table"] for deck, cards in laid.items() if deck in decks}
        return [Move(deck, list(cards.elements()), "table", "discard") for deck, cards in lying.items() if cards]

    @property
    def _reshuffles(self) -> bool:
        """Whether this round ends with a reshuffle."""
        rule = self.rules["reshuffle"]
        return bool(self.dealt) and (rule == "every_round" or (rule == "after_joker" and self.has_joker))

    def _gathering(self) -> Outcome:
        effects = self.discarding(list(self.dealt))
        instructions = ["Discard the initiative cards."] if effects else []
        if self._reshuffles:
            effects += map(Shuffle, dict.fromkeys(dealt["deck"] for dealt in self.dealt.values()))
            instructions.append("Shuffle the discards back into the deck.")
        return Outcome("", effects, instructions=instructions)

    def new_round(self) -> Outcome:
        gathering = self._gathering()
        fields: dict[str, object] = {"dealt": {}, "acted": {}}
        if self._reshuffles:
            fields["shuffled_for"] = self.round + 1
        clearing = [Set((*self.path, name), value) for name, value in fields.items()]
        return replace(gathering, effects=[*gathering.effects, *clearing])

    def opening(self, camps: Mapping[str, str]) -> Outcome:
        return replace(super().opening(camps), instructions=["Deal for initiative."])

    def closing(self) -> Outcome:
        gathering = self._gathering()
        # With the fight goes its notice, so the headline has to say it.
        headline = "The fight is over: reshuffle the deck" if self._reshuffles else ""
        return replace(gathering, headline=headline, effects=[*gathering.effects, *super().closing().effects])


def deal(state: State, action: Deal) -> Outcome:
    """A fighter who has a card already is dealt again, and the old one is discarded."""
    fight = running(CardFight, state, action)
    deck, turns = deck_for(state, fight.rules), [fight.turn_of(each["character"]) for each in action["hands"]]
    if len({turn.key for turn in turns}) < len(turns):
        raise ActionError("Each fighter or group is dealt to once.")
    effects = fight.discarding([turn.key for turn in turns])
    drawn = [card for each in action["hands"] for card in each["cards"]]
    laying, explanation = Contest.lay(state.after(effects), {deck: drawn})
    # The deal stays in its round if the turn that ended the one before is undone.
    laying.append(Set((*fight.path, "round"), fight.round - 1))
    hands = []
    for turn, each in zip(turns, action["hands"], strict=True):
        cards, extra = each["cards"], fight.extra(turn.key)
        if not cards:
            raise ActionError(f"Enter the card that {turn.name} was dealt.")
        if len(cards) != turn.draws and not action.get("overrule"):
            raise RuleError(f"{turn.name} is dealt {count(turn.draws, 'card')} but has {len(cards)}.")
        kept = (max if extra < 0 else min)(cards, key=lambda card: place_of(card, fight.rules))
        dealt = Dealt(deck=deck, cards=cards, card=kept, leader=turn.key)
        if len(turn.members) > 1:
            dealt["group"] = turn.name
        laying += [Set((*fight.path, "dealt", key), dealt) for key in turn.members]
        laying.append(Set((*fight.path, "acted", turn.key), None))
        explanation += [f"{turn.name} keeps {kept.label} of {labels(cards)}."] * (len(cards) > 1)
        hands.append(
            (place_of(kept, fight.rules), Hand(turn.name, cards, character=each["character"], skill="Initiative"))
        )
    in_order = [hand for _, hand in sorted(hands, key=lambda each: each[0])]
    is_joker_out = any(card.is_joker for card in drawn) and fight.rules["reshuffle"] == "after_joker"
    return Outcome(
        f"Initiative: {', '.join(hand.name for hand in in_order)}",
        [*effects, *laying],
        explanation,
        [_RESHUFFLE] if is_joker_out else [],
        in_order,
        inputs=sheet_inputs(state, (turn.key for turn in turns), "initiative_extra"),
    )


def hold(state: State, action: Hold) -> Outcome:
    """The turn is taken later in the round, with `end_turn`."""
    fight, character = running(CardFight, state, action), action["character"]
    return Outcome(f"{fight.turn_name(character)} holds", [fight.marking(character, "holding")])
