"""An encounter: its initiative, its order, and each fighter's turn."""

from typing import Annotated, TypedDict, cast

from companion.rules.actions import Action, Nothing
from companion.rules.cards import RED_JOKER, Card
from companion.rules.effects import Effect, Set
from companion.rules.games.c22 import characters, cleanup, text
from companion.rules.games.c22.attacks import AboutTurn, Blow, best, plan_of
from companion.rules.games.c22.scoring import Verdict
from companion.rules.games.c22.sheets import Condition, Encounter, Fighter, Sheet, condition, table_of
from companion.rules.games.c22.sides import Actor, Drawn, Side, Who, actor_of, check_hand, drawn_by
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play.sheets import name_of, sheet_inputs, sheets_of
from companion.rules.shapes import Key, Length, Range
from companion.rules.state import State
from companion.rules.text import count, listed

MOST_FIGHTERS = 50
_SUIT_ORDER = ("S", "C", "D", "H", None)
_ENCOUNTER = ("table", "encounter")
_TURN_INPUTS = ("skills", "dealer", "items", "maneuvers", "armor", "avoidance", "resistances")


class StartEncounter(Action):
    characters: Annotated[list[Key], Length(MOST_FIGHTERS, least=1)]


class Initiative(Action):
    a: Side


class Pass(Action):
    a: Who


class Turn(AboutTurn, Action, total=False):
    weapon_card: Annotated[int, Range(0, 1), "Which number card goes to the weapon, from 0."]


class InitiativeResult(TypedDict):
    a: Drawn


class Assignment(TypedDict):
    weapon: Card | None
    summary: str


class TurnResult(InitiativeResult, Blow):
    weapon_card: int
    assignments: list[Assignment]


class OrderedFighter(Fighter):
    key: str
    out: Condition | None


class Survey(TypedDict):
    """The order, who has still to draw for initiative, and whose turn comes `next` in which round."""

    order: list[OrderedFighter]
    waiting: list[str]
    next: str | None
    round: int


def reset(called: list[str]) -> Set:
    """The field is always there, so that anyone can draw for initiative without being `called`."""
    return Set(_ENCOUNTER, Encounter(called=called, initiative={}, round=0))


def start(state: State, action: StartEncounter) -> Outcome:
    called = list(dict.fromkeys(action["characters"]))
    headline = f"An encounter begins: {listed(name_of(state, character) for character in called)}"
    return Outcome(headline, [reset(called)], instructions=["Everyone draws one number card for initiative."])


def end(state: State, action: Action) -> Outcome:
    rounds = table_of(state)["encounter"]["round"]
    headline = f"The encounter ends after {count(rounds, 'round')}" if rounds else "The encounter ends"
    return Outcome(headline, [reset([])])


def _key(actor: Actor) -> str:
    return actor.character or f"{actor.deck}:{actor.name}"


def initiative(state: State, action: Initiative) -> Outcome:
    actor = actor_of(state, action["a"])
    if not action.get("overrule"):
        check_hand(actor, 1)
    if len({*table_of(state)["encounter"]["initiative"], _key(actor)}) > MOST_FIGHTERS:
        raise ActionError(f"An encounter holds at most {MOST_FIGHTERS}. End it, and start another.")
    played = actor.play()
    fighter = Fighter(
        name=actor.name,
        character=actor.character,
        deck=actor.deck,
        dealer=actor.is_dealers,
        card=played.end,
        suit=played.suit,
        value=played.value,
    )
    laying, ran_out = cleanup.lay(state, {actor.deck: list(actor.cards)})
    clearing, instructions = cleanup.clean_up(state, [(actor, played.looks)])
    return Outcome(
        f"{actor.name} draws {text.card_of(played)} for initiative",
        [*laying, *clearing, Set((*_ENCOUNTER, "initiative", _key(actor)), fighter)],
        [*text.suit_lines(played), *ran_out],
        instructions,
        [text.hand(actor, None, "Initiative")],
        InitiativeResult(a=drawn_by(actor, [played])),
        sheet_inputs(state, [actor.character], "skills", "dealer"),
    )


def _order(state: State) -> list[OrderedFighter]:
    """Those who have drawn and are still at the table, first to act first."""
    fighters: list[OrderedFighter] = []
    for key, drawn in table_of(state)["encounter"]["initiative"].items():
        if sheet := sheets_of(state, Sheet).get(key):
            fighters.append({**drawn, "key": key, "name": sheet["name"], "out": condition(sheet)})
        elif drawn["character"] is None:
            fighters.append({**drawn, "key": key, "out": None})

    def rank(each: OrderedFighter) -> tuple[bool, int, int, bool, str]:
        return each["card"] != RED_JOKER, _SUIT_ORDER.index(each["suit"]), -each["value"], each["dealer"], each["key"]

    return sorted(fighters, key=rank)


def survey(state: State, question: Nothing) -> Survey:
    encounter, order = table_of(state)["encounter"], _order(state)
    keys = [fighter["key"] for fighter in order]
    waiting = [key for key in encounter["called"] if key in state.characters and key not in keys]
    after = keys.index(encounter["last"]) + 1 if encounter.get("last") in keys else 0
    upcoming = next((fighter["key"] for fighter in order[after:] + order[:after] if not fighter["out"]), None)
    next_round = _round_of(encounter, keys, upcoming) if upcoming else encounter["round"]
    return {"order": order, "waiting": waiting, "next": upcoming, "round": next_round}


def _round_of(encounter: Encounter, keys: list[str], key: str) -> int:
    """A turn that does not come later in the order than the last one starts a new round."""
    goes_on = encounter.get("last") in keys[: keys.index(key)]
    return encounter["round"] + (not goes_on)


def _take_turn(state: State, actor: Actor) -> list[Effect]:
    """Note that it was this one's turn. Nobody is kept from acting out of order."""
    keys, key = [fighter["key"] for fighter in _order(state)], _key(actor)
    if key not in keys:
        return []
    this_round = _round_of(table_of(state)["encounter"], keys, key)
    return [Set((*_ENCOUNTER, "round"), this_round), Set((*_ENCOUNTER, "last"), key)]


def pass_turn(state: State, action: Pass) -> Outcome:
    actor = actor_of(state, cast(Side, action["a"]))
    return Outcome(f"{actor.name}’s turn is over", _take_turn(state, actor))


def turn(state: State, action: Turn) -> Outcome:
    """Both cards are drawn and resolved before anything is cleaned up, and a Joker is only its number."""
    plan = plan_of(state, action)
    actor, opponent = plan.actor, action.get("opponent")
    if not action.get("overrule"):
        check_hand(actor, 2)
    ways = [plan.assigned(weapon_card) for weapon_card in (0, 1)]
    blows = [plan.strike(*way) for way in ways]
    chosen = action.get("weapon_card", blows.index(best(blows)))
    (to_weapon, to_maneuver), blow = ways[chosen], blows[chosen]
    wounds, health = characters.wound(state, opponent, blow["damage"]) if opponent and blow["damage"] else ([], [])
    laying, ran_out = cleanup.lay(state, {actor.deck: list(actor.cards)})
    clearing, instructions = cleanup.clean_up(state, [(actor, to_weapon.looks + to_maneuver.looks)])
    verdict: Verdict | None = None if blow["hits"] is None else "success" if blow["hits"] else "failure"
    assignments = [Assignment(weapon=ways[x][0].end, summary=text.summary(plan, blows[x])) for x in (0, 1)]
    attack, maneuver = text.attack_lines(plan, to_weapon, blow), text.maneuver_lines(plan.maneuver, to_maneuver, blow)
    return Outcome(
        text.turn(plan, blow),
        [*laying, *wounds, *clearing, *_take_turn(state, actor)],
        [*attack, *health, *maneuver, *ran_out],
        instructions,
        [text.hand(actor, verdict, actor.skill.name or plan.weapon or "Attack")],
        TurnResult(a=drawn_by(actor, ways[chosen]), **blow, weapon_card=chosen, assignments=assignments),
        sheet_inputs(state, [actor.character, opponent], *_TURN_INPUTS),
    )
