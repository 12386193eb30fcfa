"""The one fight of every game: its camps, its rounds, whose turn it is and who is down."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, ClassVar, Literal, TypedDict, cast

from companion.rules.cards import Card
from companion.rules.effects import Effect, Json, Set
from companion.rules.outcomes import Line, Outcome
from companion.rules.play import traits
from companion.rules.shapes import Length, Name, with_defaults
from companion.rules.state import State

MOST_FIGHTERS = 50

Camp = Literal["friends", "foes"]
# `waiting` is for a card, and `free` may act at any time.
TurnStatus = Literal["waiting", "ready", "free", "holding", "done"]
FighterKey = Annotated[Name, Length(200), "A character's id, or the key of someone with no sheet."]
Camps = Annotated[dict[FighterKey, Literal["friends", "foes", "gone"]], Length(MOST_FIGHTERS)]


class Progress(TypedDict, total=False):
    """The base of what a table keeps of its fight. A game adds its initiative."""

    camps: Camps
    round: Annotated[
        int,
        "Not the current round, which the state's `fight` has. It is the last round that is over, or in C22 how often "
        "play has gone around the order, which an extra, early or corrected turn also raises.",
    ]
    last: Annotated[str, "Who had the last turn."]
    rounds_over: int


@dataclass(frozen=True)
class Entrant:
    """Someone in a game's order of initiative. The `key` of a character is its id, and `drew` what to show for it."""

    key: str
    name: str
    character: str | None
    drew: str
    is_gms: bool


@dataclass(frozen=True)
class Fighter:
    """`out` is a word for someone who takes no turn. `initiative` is what they drew, if they have."""

    key: str
    name: str
    character: str | None
    camp: Camp
    out: str | None
    initiative: str | None


@dataclass(frozen=True)
class Turn:
    """Fighters who act on one `card`, of the `draws` that they are dealt. The `key` is the first of the `members`."""

    key: str
    name: str
    members: list[str]
    card: Card | None
    status: TurnStatus
    draws: int


@dataclass(frozen=True)
class ShownFight:
    """The fighters are in their order, with those who have no place in it last.

    The `notice` says when a whole camp is down. A game that deals a card to each every round gives that `order`, and
    its notice is about the deck.
    """

    round: int
    turn: str | None
    fighters: list[Fighter]
    order: Sequence[Turn] = ()
    notice: str = ""


class Fight:
    """A table's fight, in which nobody has a turn and the GM ends each round.

    A game with an `initiative` also gives `turn` and `take_turn`. It notes each fighter's turn apart from the others',
    so that one which comes early or late, or is undone, moves nobody else.

    field: where the table keeps it.
    shape: the shape of that field.
    npc_field: the field that is true on the sheets of those who are foes by default.
    from_sheet: the fields of a fighter's record that quote their sheet, and so are veiled with it.
    """

    field: ClassVar[str] = "fight"
    shape: ClassVar[type] = Progress
    npc_field: ClassVar[str] = "npc"
    from_sheet: ClassVar[Sequence[str]] = ()

    def __init__(self, state: State) -> None:
        self.state, self.path = state, ("table", self.field)
        self.progress = cast(Progress, state.table.get(self.field) or {})

    # What a game may change.

    @property
    def is_on(self) -> bool:
        return self.field in self.state.table

    def initiative(self) -> Sequence[Entrant]:
        """Those who have drawn, first to act first, even if they have since left the table."""
        return ()

    def called(self) -> Iterable[str]:
        """The characters who are in the fight although no action of the fight's own brought them in."""
        return ()

    def out(self, sheet: Json) -> str | None:
        """A word for someone who takes no turn."""
        return None

    def opening(self, camps: Mapping[str, str]) -> Outcome:
        """The effects that start a fight, and what the hands must do. The headline is not used."""
        return Outcome("", [Set(self.path, with_defaults(self.shape, {"camps": dict(camps)}))])

    def closing(self) -> Outcome:
        """The same for its end."""
        return Outcome("", [Set(self.path, None)])

    def new_round(self) -> Outcome:
        """The same for whatever else happens when a round is over."""
        return Outcome("")

    def turn_name(self, key: str) -> str:
        """Whose turn it is when this fighter acts."""
        return self.fighters[key].name

    @property
    def turn(self) -> str | None:
        """Whose turn comes next."""
        return None

    @property
    def round(self) -> int:
        return self.progress.get("round", 0) + 1

    @property
    def rounds_done(self) -> int:
        """The rounds in which nobody has yet to act."""
        return self.round - 1

    @property
    def rounds_over(self) -> int:
        """The rounds whose end was recorded, and so counted against conditions."""
        return max(self.progress.get("rounds_over", 0), self.progress.get("round", 0) - 1)

    def has_acted(self, key: str) -> bool:
        """Whether `end_turn` has nothing left to end."""
        return key == self.progress.get("last") and key != self.turn

    def take_turn(self, key: str, done: Sequence[Effect] = ()) -> tuple[list[Effect], list[Line]]:
        """Note that this one had a turn, with the effects `done`, and end the round if nobody has yet to act."""
        return [], []

    # The same in every game.

    def out_as_known(self, sheet: Json) -> str | None:
        """As `out`, for a sheet that may be veiled."""
        if "veiled" in sheet:
            return "Down" if sheet["veiled"] == "down" else None
        return self.out(sheet)

    @cached_property
    def _order(self) -> dict[str, Entrant]:
        return {each.key: each for each in self.initiative()}

    @cached_property
    def fighters(self) -> dict[str, Fighter]:
        keys = dict.fromkeys([*self._order, *self.progress.get("camps", {}), *self.called()]) if self.is_on else {}
        return {key: fighter for key in keys if (fighter := self._fighter(key))}

    def _fighter(self, key: str) -> Fighter | None:
        entrant = self._order.get(key)
        character = entrant.character if entrant else key
        sheet = self.state.characters.get(character or "")
        if sheet and not sheet.get("offstage"):
            name, out, is_gms = sheet["name"], self.out_as_known(sheet), bool(sheet.get(self.npc_field))
        elif entrant and character is None:
            name, out, is_gms = entrant.name, None, entrant.is_gms
        else:
            return None
        camp = self.progress.get("camps", {}).get(key) or ("foes" if is_gms else "friends")
        return None if camp == "gone" else Fighter(key, name, character, camp, out, entrant.drew if entrant else None)

    def _able(self, keys: Iterable[str]) -> list[str]:
        return [key for key in keys if key in self.fighters and not self.fighters[key].out]

    def shown(self) -> ShownFight | None:
        if not self.is_on:
            return None
        return ShownFight(self.round, self.turn, list(self.fighters.values()), notice=self._beaten())

    def _beaten(self) -> str:
        for camp, word in (("foes", "foe"), ("friends", "friend")):
            members = [key for key, each in self.fighters.items() if each.camp == camp]
            if members and not self._able(members):
                return f"No {word} is left standing."
        return ""

    def move_on(self, done: Sequence[Effect]) -> tuple[list[Effect], list[Line]]:
        """End the round if the effects `done` leave nobody who has yet to act in it."""
        after = type(self)(self.state.after(done))
        return after._rounds_end(after.rounds_done) if after.progress.get("last") else ([], [])

    def end_round(self) -> tuple[list[Effect], list[Line]]:
        """End the round under way, whoever has yet to act in it."""
        effects, lines = self._rounds_end(self.round)
        return [Set((*self.path, "round"), self.round), Set((*self.path, "last"), None), *effects], lines

    def _rounds_end(self, last_over: int) -> tuple[list[Effect], list[Line]]:
        rounds = last_over - self.rounds_over
        if rounds <= 0:
            return [], []
        (wearing, worn), more = traits.pass_rounds(self.state, rounds), self.new_round()
        effects = [Set((*self.path, "rounds_over"), last_over), *wearing, *more.effects]
        return effects, [*worn, *more.explanation, *more.instructions]
