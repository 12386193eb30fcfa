"""An encounter: its initiative and its order."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, TypedDict, cast

from companion.rules.actions import Action, Nothing
from companion.rules.cards import RED_JOKER
from companion.rules.effects import Add, Effect, Json, Set
from companion.rules.games.c22 import cleanup, text
from companion.rules.games.c22.drawn import Drawn, drawn_by
from companion.rules.games.c22.sheets import Condition, Encounter, Fighter, Sheet, condition, table_of
from companion.rules.games.c22.sides import Side, actor_of, check_hand
from companion.rules.outcomes import ActionError, Line, Outcome
from companion.rules.play import fight_actions
from companion.rules.play.fights import MOST_FIGHTERS, Entrant, Fight, ShownFight
from companion.rules.play.sheets import name_of, sheet_inputs, sheets_of
from companion.rules.shapes import Key, Length
from companion.rules.state import State
from companion.rules.text import listed

_SUIT_ORDER = ("S", "C", "D", "H", None)
_ENCOUNTER = ("table", "encounter")
_DRAW_FOR_IT = "Everyone draws one number card for initiative."


class StartEncounter(Action):
    characters: Annotated[list[Key], Length(MOST_FIGHTERS, least=1)]


class Initiative(Action):
    a: Side


class InitiativeResult(TypedDict):
    a: Drawn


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


def initiative(state: State, action: Initiative) -> Outcome:
    actor = actor_of(state, action["a"])
    if not action.get("overrule"):
        check_hand(actor, 1)
    if len({*table_of(state)["encounter"]["initiative"], actor.key}) > MOST_FIGHTERS:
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
    joining = EncounterFight(state).joining(actor.key)
    return Outcome(
        f"{actor.name} draws {text.card_of(played)} for initiative",
        [*joining, *laying, *clearing, Set((*_ENCOUNTER, "initiative", actor.key), fighter)],
        [*text.suit_lines(played), *ran_out],
        instructions,
        [text.hand(actor, None, "Initiative")],
        InitiativeResult(a=drawn_by(actor, [played])),
        sheet_inputs(state, [actor.character], "skills", "dealer"),
    )


class EncounterFight(Fight):
    """It counts each fighter's turns, up to one a round. So whoever's turn is undone is up again, and nobody else."""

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
        """Whoever draws for initiative is in the fight, even after leaving it, and is owed no earlier turn."""
        effects = fight_actions.bring_on(self.state, [key])
        if self.progress.get("camps", {}).get(key) == "gone":
            effects.append(Set((*self.path, "camps", key), None))
        if key not in self._order and self.round > 1:
            effects += [*self._counting(), Set((*self.path, "turns", key), self.round - 1)]
        return effects

    @property
    def _laps(self) -> dict[str, int]:
        """How often play has passed each place in the order. Release 0.1.0 kept only this, as `round` and `last`."""
        keys, last, number = list(self._order), self.progress.get("last", ""), self.progress.get("round", 0)
        later = keys[keys.index(last) + 1 :] if last in keys else []
        return {key: number - (key in later) for key in keys}

    @cached_property
    def _turns(self) -> dict[str, int]:
        turns = self.encounter.get("turns", self._laps)
        return {key: turns.get(key, 0) for key in self._order}

    def _counting(self) -> list[Effect]:
        """Start the counts of a fight that was under way in release 0.1.0."""
        if "turns" in self.encounter or not self.progress.get("round"):
            return []
        return [Set((*self.path, "turns"), self._turns), Set((*self.path, "rounds_over"), self.rounds_over)]

    @property
    def rounds_over(self) -> int:
        return self.progress.get("rounds_over", 0) if "turns" in self.encounter else super().rounds_over

    @property
    def turn(self) -> str | None:
        return min(self._able(self._order), key=self._turns.__getitem__, default=None)

    @property
    def rounds_done(self) -> int:
        return self._turns[self.turn] if self.turn else 0

    @property
    def round(self) -> int:
        return max(self.rounds_done + 1, self.rounds_over + 1, *self._turns.values())

    def has_acted(self, key: str) -> bool:
        return self._turns[key] >= self.round

    def take_turn(
        self, key: str, done: Sequence[Effect] = (), in_round: int | None = None
    ) -> tuple[list[Effect], list[Line]]:
        """A second turn `in_round`, which by default is this one, is recorded but does not use up the next."""
        if key not in self._order:
            return [], []
        number = min(in_round or self.round, self.round)
        effects: list[Effect] = [
            *self._counting(),
            Add((*self.path, "turns", key), 1, at_most=number),
            Set((*self.path, "round"), self._laps[key] + 1),
            Set((*self.path, "last"), key),
        ]
        ending, ended = self.move_on([*done, *effects])
        again = [f"This is an extra turn in round {number}."] * (self._turns[key] >= number)
        return [*effects, *ending], [*again, *ended]

    def _rounds_end(self, last_over: int) -> tuple[list[Effect], list[Line]]:
        """Those who were down or were passed over are owed no turn."""
        effects, lines = super()._rounds_end(last_over)
        behind = [key for key, turns in self._turns.items() if turns < last_over]
        passed = [Set((*self.path, "turns", key), last_over) for key in behind]
        return [*(self._counting() if passed else ()), *passed, *effects], lines


def survey(state: State, question: Nothing) -> Survey:
    fight, sheets = EncounterFight(state), sheets_of(state, Sheet)
    drawn = fight.encounter["initiative"]
    order: list[OrderedFighter] = [
        {**drawn[key], "key": key, "name": each.name, "out": condition(sheets[key]) if key in sheets else None}
        for key, each in fight.fighters.items()
        if key in drawn
    ]
    waiting = [key for key in fight.fighters if key not in drawn]
    this_round = fight.round if fight.turn or fight.progress.get("round") else 0
    return {"order": order, "waiting": waiting, "next": fight.turn, "round": this_round}
