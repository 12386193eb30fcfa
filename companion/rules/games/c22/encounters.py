"""An encounter's initiative, its order and whose turn it is."""

from typing import NotRequired, TypedDict

from companion.rules.cards import RED_JOKER
from companion.rules.effects import Effect, Json, Set
from companion.rules.games.c22 import cleanup, follow_ups, telling
from companion.rules.games.c22.health import condition
from companion.rules.games.c22.sides import Drawer, Side, check_hand, drawer_of
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.sheets import sheet_inputs, sheet_of
from companion.rules.state import State
from companion.rules.text import count, listed

MOST_FIGHTERS = 50
_SUIT_ORDER = ("S", "C", "D", "H", None)
_ENCOUNTER = ("table", "encounter")


class Starting(TypedDict):
    characters: list[str]


class Acting(TypedDict):
    a: Side
    overrule: NotRequired[bool]


def reset(called: list[str]) -> Set:
    """The field is always there, so that anyone can draw for initiative without being `called`."""
    return Set(_ENCOUNTER, {"called": called, "initiative": {}, "round": 0})


def start(state: State, action: Starting) -> Outcome:
    called = list(dict.fromkeys(action["characters"]))
    names = [sheet_of(state, character)["name"] for character in called]
    return Outcome(
        f"An encounter begins: {listed(names)}",
        [reset(called)],
        instructions=["Everyone draws one number card for initiative."],
    )


def end(state: State, action: Json) -> Outcome:
    rounds = state.table["encounter"]["round"]
    return Outcome("The encounter ends" + (f" after {count(rounds, 'round')}" if rounds else ""), [reset([])])


def _key(drawer: Drawer) -> str:
    return drawer.character or f"{drawer.deck}:{drawer.name}"


def initiative(state: State, action: Acting) -> Outcome:
    drawer = drawer_of(state, action["a"])
    if not action.get("overrule"):
        check_hand(drawer, 1)
    if len({*state.table["encounter"]["initiative"], _key(drawer)}) > MOST_FIGHTERS:
        raise ActionError(f"An encounter holds at most {MOST_FIGHTERS}. End it, and start another.")
    played = drawer.play()
    drawn = {
        "name": drawer.name,
        "character": drawer.character,
        "deck": drawer.deck,
        "dealer": drawer.is_dealers,
        "card": played.end,
        "suit": played.suit,
        "value": played.value,
    }
    laying, ran_out = cleanup.lay(state, [drawer])
    done = cleanup.clean_up(state, [drawer], [played.looks])
    return Outcome(
        f"{drawer.name} draws {telling.card_of(played)} for initiative",
        [*laying, *done.effects, Set((*_ENCOUNTER, "initiative", _key(drawer)), drawn)],
        [*telling.suit_lines(played), *ran_out],
        done.instructions,
        [telling.hand(drawer, None, "Initiative")],
        {"a": follow_ups.of_draws(drawer, [played])},
        sheet_inputs(state, [drawer.character], "skills", "dealer"),
    )


def _order(state: State) -> list[Json]:
    """Those who have drawn and are still at the table, first to act first."""
    fighters = []
    for key, drawn in state.table["encounter"]["initiative"].items():
        sheet = state.characters.get(key, {})
        if sheet or drawn["character"] is None:
            fighters.append(drawn | {"key": key, "name": sheet.get("name", drawn["name"]), "out": condition(sheet)})

    def rank(drawn: Json) -> tuple[bool, int, int, bool, str]:
        suit = _SUIT_ORDER.index(drawn["suit"])
        return drawn["card"] != RED_JOKER, suit, -drawn["value"], drawn["dealer"], drawn["key"]

    return sorted(fighters, key=rank)


def survey(state: State, question: Json) -> Json:
    """The order, who has still to draw for initiative, and whose turn comes `next` in which round."""
    encounter, order = state.table["encounter"], _order(state)
    keys = [fighter["key"] for fighter in order]
    waiting = [key for key in encounter["called"] if key in state.characters and key not in keys]
    after = keys.index(encounter["last"]) + 1 if encounter.get("last") in keys else 0
    upcoming = next((fighter["key"] for fighter in order[after:] + order[:after] if not fighter["out"]), None)
    return {
        "order": order,
        "waiting": waiting,
        "next": upcoming,
        "round": _round_of(encounter, keys, upcoming) if upcoming else encounter["round"],
    }


def _round_of(encounter: Json, keys: list[str], key: str) -> int:
    """A turn that does not come later in the order than the last one starts a new round."""
    last = encounter.get("last")
    goes_on = last in keys and keys.index(key) > keys.index(str(last))
    return int(encounter["round"]) + (not goes_on)


def take_turn(state: State, drawer: Drawer) -> list[Effect]:
    """Note that it was this one's turn. Nobody is kept from acting out of order."""
    keys, key = [fighter["key"] for fighter in _order(state)], _key(drawer)
    if key not in keys:
        return []
    return [
        Set((*_ENCOUNTER, "round"), _round_of(state.table["encounter"], keys, key)),
        Set((*_ENCOUNTER, "last"), key),
    ]


def pass_turn(state: State, action: Acting) -> Outcome:
    drawer = drawer_of(state, action["a"])
    return Outcome(f"{drawer.name}’s turn is over", take_turn(state, drawer))
