"""A check's sides and target, gathered from all the entries that it spans."""

from dataclasses import dataclass
from typing import Literal, TypedDict, cast

from companion.rules.games.c22.sides import Drawer, Side, drawer_of
from companion.rules.play.letters import LETTERS, Letter
from companion.rules.state import State

_SETUP = ("label", "target", "tie")


class Check(TypedDict, total=False):
    """`b` makes it an opposed check. `tie` is the Dealer's call on what a tie is for `a`."""

    contest: str
    overrule: bool
    label: str
    a: Side
    b: Side
    target: int | None
    tie: Literal["success", "failure"]


@dataclass(frozen=True)
class Setup:
    """A check with all that earlier entries said of it."""

    check: Check
    drawers: dict[Letter, Drawer]

    @property
    def is_opposed(self) -> bool:
        return "b" in self.drawers

    @property
    def target(self) -> int | None:
        return None if self.is_opposed else self.check.get("target")

    def has_drawn(self, letter: Letter) -> bool:
        return "cards" in self.check[letter]


def set_up(state: State, action: Check) -> Setup:
    earlier = state.contests.get(action.get("contest", ""), {})
    merged = cast(Check, {key: value for key, value in {**earlier, **action}.items() if key in _SETUP})
    letters = LETTERS if "b" in earlier or "b" in action else LETTERS[:1]
    for letter in letters:
        now, then = action.get(letter, {}), earlier.get(letter, {})
        # A side that chooses a skill does not keep the colour or the bonus that it was called with.
        outdated = ("skill", "color", "bonus", "symbols") if "skill" in now or "color" in now else ()
        merged[letter] = cast(Side, {key: then[key] for key in then if key not in outdated} | dict(now))
    return Setup(merged, {letter: drawer_of(state, merged[letter]) for letter in letters})
