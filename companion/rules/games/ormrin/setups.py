"""Who takes part in a check and on what terms, from its action and the earlier entries of its contest."""

from dataclasses import dataclass
from typing import Literal, TypedDict, cast

from companion.rules.games.ormrin.contests import merged, open_contest
from companion.rules.games.ormrin.draws import has_drawn
from companion.rules.games.ormrin.sides import Party, Side, party_of
from companion.rules.outcomes import ActionError
from companion.rules.play.letters import LETTERS, Letter
from companion.rules.state import State

_TERMS = ("label", "target", "harm", "overrule")


class Check(TypedDict, total=False):
    """`a` acts. `b` resists with a draw unless it says otherwise. `harm` says whose win does harm."""

    contest: str
    overrule: bool
    label: str
    a: Side
    b: Side
    target: int
    harm: Literal["a", "b", "both"]


@dataclass(frozen=True)
class Setup:
    """A check with all that earlier entries said of it."""

    check: Check
    parties: dict[Letter, Party]

    @property
    def drawers(self) -> dict[Letter, Party]:
        return {
            letter: party for letter, party in self.parties.items() if party.acts or party.side.get("resists", True)
        }

    @property
    def is_opposed(self) -> bool:
        return "b" in self.drawers

    @property
    def is_complete(self) -> bool:
        return all(has_drawn(party.side) for party in self.drawers.values())

    @property
    def target(self) -> int | None:
        """What an unopposed check must meet: the GM's target, or the armour of someone who does not resist."""
        if "target" in self.check or self.is_opposed or "b" not in self.parties:
            return self.check.get("target")
        return self.parties["b"].armour + self.parties["b"].side.get("situation", 0)

    def other(self, letter: Letter) -> Party | None:
        return self.parties.get("b" if letter == "a" else "a")

    def harms(self, letter: Letter) -> bool:
        return self.check.get("harm") in (letter, "both")


def set_up(state: State, action: Check) -> Setup:
    earlier = open_contest(state, action, "check")
    check = cast(Check, {key: value for key, value in merged(earlier, action).items() if key in _TERMS})
    parties = {}
    for letter, other in zip(LETTERS, reversed(LETTERS), strict=True):
        if letter == "a" or action.get("b", earlier.get("b")) is not None:
            check[letter] = cast(Side, merged(earlier.get(letter, {}), action.get(letter, {})))
            attacked = check.get("harm") in (other, "both")
            parties[letter] = party_of(state, check[letter], acts=letter == "a", attacked=attacked)
    setup = Setup(check, parties)
    if setup.is_opposed and "target" in check:
        raise ActionError("A check has a target or an opponent who draws, not both.")
    if "character" in check["a"] and check["a"]["character"] == check.get("b", {}).get("character"):
        raise ActionError(f"{parties['a'].name} cannot be on both sides of a check.")
    return setup
