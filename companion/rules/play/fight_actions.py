"""The actions of a fight: starting and ending it, who is in it, and its turns and rounds."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, NotRequired, TypeVar

from companion.rules.actions import Action
from companion.rules.effects import Effect, Set
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play import traits
from companion.rules.play.fights import MOST_FIGHTERS, Camps, Fight, FighterKey
from companion.rules.play.sheets import name_of
from companion.rules.shapes import Count, Key, Length
from companion.rules.state import State
from companion.rules.text import together

GameFight = TypeVar("GameFight", bound=Fight)


class WithCamps(Action):
    camps: Annotated[Camps, Length(MOST_FIGHTERS, least=1)]


class InRound(Action, total=False):
    round: Annotated[Count, "The round that the sender saw. If it is over, the action is refused."]


class EndTurn(InRound):
    character: NotRequired[Key]
    fighter: NotRequired[Annotated[FighterKey, "In place of a character, for the GM."]]


def _camps_in(state: State, action: WithCamps) -> Camps:
    """In the table's order, since that of a JSON object's keys is not the sender's to choose."""
    places = {key: place for place, key in enumerate(state.characters)}
    return dict(sorted(action["camps"].items(), key=lambda each: (places.get(each[0], len(places)), each[0])))


def start_fight(kind: type[Fight], state: State, action: WithCamps) -> Outcome:
    fight, camps = kind(state), {key: camp for key, camp in _camps_in(state, action).items() if camp != "gone"}
    if fight.is_on:
        raise ActionError("A fight is already on: add to it, or end it first.")
    if not camps:
        raise ActionError("Say who is in the fight.")
    sides = [[name_of(state, key) for key in camps if camps[key] == camp] for camp in ("friends", "foes")]
    opening, who = fight.opening(camps), " against ".join(together(names) for names in sides if names)
    return replace(opening, headline=f"A fight begins: {who}", effects=[*bring_on(state, camps), *opening.effects])


def change_fight(kind: type[Fight], state: State, action: WithCamps) -> Outcome:
    """Latecomers join, and those in the fight change camp or are `gone`."""
    fight, camps = running(kind, state), _camps_in(state, action)
    names = {key: fight.fighters[key].name if key in fight.fighters else name_of(state, key) for key in camps}
    staying = [key for key in {**fight.fighters, **camps} if camps.get(key) != "gone"]
    if len(staying) > MOST_FIGHTERS:
        raise ActionError(f"A fight holds at most {MOST_FIGHTERS}: take some of the fallen out first.")
    news: dict[str, list[str]] = {}
    for key, camp in camps.items():
        if camp != (fight.fighters[key].camp if key in fight.fighters else "gone"):
            news.setdefault(camp, []).append(names[key])
    if not news:
        raise ActionError("The fight already stands like that.")
    words = {"friends": "Joining the friends", "foes": "Joining the foes", "gone": "Out of the fight"}
    effects = [Set((*fight.path, "camps", key), camp) for key, camp in camps.items()]
    headline = ". ".join(f"{words[camp]}: {together(who)}" for camp, who in news.items())
    moving_on, worn_off = fight.move_on(effects)
    return Outcome(headline, [*bring_on(state, camps.keys() & staying), *effects, *moving_on], worn_off)


def end_turn(kind: type[Fight], state: State, action: EndTurn) -> Outcome:
    fight, key = running(kind, state, action), action.get("character") or action.get("fighter")
    if key not in fight.fighters or fight.fighters[key].initiative is None:
        raise ActionError("Only someone who has drawn for initiative in this fight has a turn.")
    if fight.has_acted(key):
        raise ActionError(f"{fight.fighters[key].name}’s turn is already over.")
    return Outcome(f"{fight.turn_name(key)}’s turn is over", *fight.take_turn(key))


def end_round(kind: type[Fight], state: State, action: InRound) -> Outcome:
    return Outcome("The round is over", *running(kind, state, action).end_round())


def end_fight(kind: type[Fight], state: State, action: Action) -> Outcome:
    """Whatever lasts some rounds ends with the fight."""
    closing, (ending, ended) = running(kind, state).closing(), traits.wear_off(state, ["rounds"])
    effects, explanation = [*closing.effects, *ending], [*closing.explanation, *ended]
    return replace(closing, headline=closing.headline or "The fight is over", effects=effects, explanation=explanation)


def running(kind: type[GameFight], state: State, action: InRound | None = None) -> GameFight:
    fight = kind(state)
    if not fight.is_on:
        raise ActionError("No fight is on.")
    if action and action.get("round", fight.round) != fight.round:
        raise ActionError(f"The fight is in round {fight.round}, not {action['round']}, so nothing was changed.")
    return fight


def bring_on(state: State, keys: Iterable[str]) -> list[Effect]:
    """Whoever enters a fight is no longer offstage."""
    waiting = [key for key in sorted(keys) if state.characters.get(key, {}).get("offstage")]
    return [Set(("characters", key, "offstage"), False) for key in waiting]
