"""An encounter: its initiative, its order, and each fighter's turn."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, TypedDict, cast

from companion.rules.actions import Action, Nothing, OnCharacter
from companion.rules.cards import RED_JOKER, Card
from companion.rules.effects import Effect, Json, Set
from companion.rules.games.c22 import characters, cleanup, text
from companion.rules.games.c22.fight.attacks import AboutTurn, Blow, best, plan_of
from companion.rules.games.c22.scoring import Verdict
from companion.rules.games.c22.sheets import Condition, Encounter, Fighter, Sheet, condition, table_of
from companion.rules.games.c22.sides import Actor, Drawn, Side, Who, actor_of, check_hand, drawn_by
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.play import fight_actions
from companion.rules.play.fights import MOST_FIGHTERS, Entrant, Fight, ShownFight
from companion.rules.play.sheets import name_of, sheet_inputs, sheets_of
from companion.rules.play.traits import use_up
from companion.rules.shapes import Key, Length, Range
from companion.rules.state import State
from companion.rules.text import listed

_SUIT_ORDER = ("S", "C", "D", "H", None)
_ENCOUNTER = ("table", "encounter")
_DRAW_FOR_IT = "Everyone draws one number card for initiative."
_TURN_INPUTS = ("skills", "dealer", "items", "maneuvers", "armor", "avoidance", "resistances", "traits")


class StartEncounter(Action):
    characters: Annotated[list[Key], Length(MOST_FIGHTERS, least=1)]


class Initiative(Action):
    a: Side


class Pass(Action):
    a: Who


class Turn(AboutTurn, Action, total=False):
    weapon_card: Annotated[int, Range(0, 1), "Which number card goes to the weapon, from 0."]


class Harm(OnCharacter):
    amount: Annotated[int, Range(1)]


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
    return Outcome(headline, [*fight_actions.bring_on(state, called), reset(called)], instructions=[_DRAW_FOR_IT])


def end(state: State, action: Action) -> Outcome:
    """Unlike `end_fight`, it is taken when no encounter is on."""
    fight = EncounterFight(state)
    return fight_actions.end_fight(EncounterFight, state, action) if fight.is_on else fight.closing()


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
    joining = EncounterFight(state).joining(_key(actor))
    return Outcome(
        f"{actor.name} draws {text.card_of(played)} for initiative",
        [*joining, *laying, *clearing, Set((*_ENCOUNTER, "initiative", _key(actor)), fighter)],
        [*text.suit_lines(played), *ran_out],
        instructions,
        [text.hand(actor, None, "Initiative")],
        InitiativeResult(a=drawn_by(actor, [played])),
        sheet_inputs(state, [actor.character], "skills", "dealer"),
    )


class EncounterFight(Fight):
    field = "encounter"
    shape = Encounter
    npc_field = "dealer"

    @property
    def encounter(self) -> Encounter:
        return table_of(self.state)["encounter"]

    @property
    def is_on(self) -> bool:
        return bool(self.encounter["called"] or self.encounter["initiative"])

    def initiative(self) -> list[Entrant]:
        def rank(key: str) -> tuple[bool, int, int, bool, str]:
            each = drawn[key]
            return each["card"] != RED_JOKER, _SUIT_ORDER.index(each["suit"]), -each["value"], each["dealer"], key

        drawn = self.encounter["initiative"]
        order = [(key, drawn[key]) for key in sorted(drawn, key=rank)]
        return [Entrant(key, x["name"], x["character"], text.initiative(x), x["dealer"]) for key, x in order]

    def called(self) -> Iterable[str]:
        return self.encounter["called"]

    def out(self, sheet: Json) -> str | None:
        word = condition(cast(Sheet, sheet))
        return word and word.title()

    def opening(self, camps: Mapping[str, str]) -> Outcome:
        return Outcome("", [reset(list(camps)), Set((*self.path, "camps"), dict(camps))], instructions=[_DRAW_FOR_IT])

    def closing(self) -> Outcome:
        return Outcome("The encounter ends", [reset([])])

    def shown(self) -> ShownFight | None:
        """It is nobody's turn until all have drawn for initiative. A latecomer holds nobody up."""
        shown = super().shown()
        is_drawing = any(each.initiative is None and not each.out for each in self.fighters.values())
        return replace(shown, turn=None) if shown and is_drawing and not self.progress.get("round") else shown

    def joining(self, key: str) -> list[Effect]:
        """Whoever draws for initiative is in the fight, even after leaving it."""
        is_gone = self.progress.get("camps", {}).get(key) == "gone"
        return [
            *fight_actions.bring_on(self.state, [key]),
            *([Set((*self.path, "camps", key), None)] if is_gone else []),
        ]


def survey(state: State, question: Nothing) -> Survey:
    fight, sheets = EncounterFight(state), sheets_of(state, Sheet)
    drawn = fight.encounter["initiative"]
    order: list[OrderedFighter] = [
        {**drawn[key], "key": key, "name": each.name, "out": condition(sheets[key]) if key in sheets else None}
        for key, each in fight.fighters.items()
        if key in drawn
    ]
    waiting = [key for key in fight.fighters if key not in drawn]
    this_round = fight.round if fight.turn else fight.encounter.get("round", 0)
    return {"order": order, "waiting": waiting, "next": fight.turn, "round": this_round}


def pass_turn(state: State, action: Pass) -> Outcome:
    actor = actor_of(state, cast(Side, action["a"]))
    return Outcome(f"{actor.name}’s turn is over", *EncounterFight(state).take_turn(_key(actor)))


def harm(state: State, action: Harm) -> Outcome:
    """Damage from outside a turn, such as a fall or a spell. Armor is not taken off."""
    name = characters.with_health(state, action["character"])["name"]
    wounds, health = characters.wound(state, action["character"], action["amount"])
    moving_on, worn_off = EncounterFight(state).move_on(wounds)
    return Outcome(f"{name} takes {action['amount']} damage", [*wounds, *moving_on], [*health, *worn_off])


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
    attack, maneuver = text.attack_lines(plan, to_weapon, blow), text.maneuver_lines(plan, to_maneuver, blow)
    (spending, left), (wearing, worn) = use_up(actor.character, actor.traits), use_up(opponent, plan.defence.traits)
    moving_on, worn_off = EncounterFight(state).take_turn(_key(actor), wounds)
    return Outcome(
        text.turn(plan, blow),
        [*laying, *wounds, *clearing, *spending, *wearing, *moving_on],
        [*attack, *health, *maneuver, *left, *worn, *worn_off, *ran_out],
        instructions,
        [text.hand(actor, verdict, actor.skill.name or plan.weapon or "Attack")],
        TurnResult(a=drawn_by(actor, ways[chosen]), **blow, weapon_card=chosen, assignments=assignments),
        sheet_inputs(state, [actor.character, opponent], *_TURN_INPUTS),
    )
