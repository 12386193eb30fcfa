"""Initiative: who declares first and who acts first."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, NotRequired, TypedDict, cast

from companion.rules.actions import Action
from companion.rules.effects import Set
from companion.rules.games.ormrin import text
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, DRAWS, Drawn, Working, draw_made, pieces_of
from companion.rules.games.ormrin.sheets import AGE_BONUS, Attribute, Placed, Sheet, house_rules, stage_of
from companion.rules.games.ormrin.sides import Someone, hand, participant, sheet_for
from companion.rules.outcomes import ActionError, Hand, Outcome
from companion.rules.play.contests import HAND, Contest, Fields, Participant, has_drawn, without
from companion.rules.play.fights import MOST_FIGHTERS
from companion.rules.shapes import Count, Key, Length
from companion.rules.state import State

EASY_ACTIONS = 3
_QUICKNESS: tuple[Attribute, ...] = ("Dexterity", "Motivation")


class Fighter(Someone):
    key: Annotated[Key, "Tells the fighters of one contest apart."]
    age: NotRequired[Count]
    second_draw: NotRequired[Annotated[Drawn, CARDS_OR_DICE, "The draw that settles a tie."]]


class Fighters(TypedDict):
    fighters: Annotated[list[Annotated[Fighter, CARDS_OR_DICE]], Length(MOST_FIGHTERS, least=1)]


class InitiativeAction(Fighters, Action):
    contest: Key


class InitiativeResult(TypedDict):
    setup: Fighters
    order: NotRequired[list[Placed]]


@dataclass(frozen=True)
class _Entrant:
    fighter: Fighter
    sheet: Sheet
    working: Working
    total: int

    @property
    def standing(self) -> tuple[int, bool]:
        """On a tie, a higher being goes first."""
        return self.total, self.sheet["being"] == "higher"

    @property
    def second_draw(self) -> Drawn:
        return self.fighter.get("second_draw", {})


class Initiative(Contest[Fighters]):
    """Once every fighter has drawn, those who are `tied` are awaited again."""

    kind = "initiative"
    shape = Fighters
    sheet_fields = ("being", "age", "attributes", "extra_actions")
    takes_newcomers = True

    def __init__(self, state: State, setup: Fighters) -> None:
        super().__init__(state, setup)
        if len(setup["fighters"]) < 2:
            raise ActionError("Initiative takes two fighters or more, and this contest is not open with others.")
        if len(setup["fighters"]) > MOST_FIGHTERS:
            raise ActionError(f"Initiative takes at most {MOST_FIGHTERS} fighters: let one draw stand for a group.")
        self.draw = DRAWS[house_rules(state)["method"], "wide"]
        self.entrants = [self._entrant(fighter) for fighter in setup["fighters"]]
        self.drawn_in = [each for each in self.entrants if has_drawn(each.fighter)]
        standings = [each.standing for each in self.entrants] if len(self.drawn_in) == len(self.entrants) else []
        self.tied = [each for each in self.entrants if standings.count(each.standing) > 1]

    def _entrant(self, fighter: Fighter) -> _Entrant:
        sheet = sheet_for(self.state, fighter, text.OPPONENT, fighter.get("age"))
        attributes = [(name, sheet["attributes"].get(name, 0)) for name in _QUICKNESS]
        steps = [("age bonus", AGE_BONUS[stage_of(sheet)]), *attributes, ("bonus", fighter.get("bonus", 0))]
        working = [(name, amount) for name, amount in steps if amount]
        return _Entrant(fighter, sheet, working, self._natural(fighter) + sum(amount for _, amount in working))

    def _natural(self, drawn: Drawn) -> int:
        return draw_made(drawn, self.draw.method, "wide").read(pieces_of(drawn)).natural

    @classmethod
    def sides_in(cls, fields: Fields) -> dict[str, Fields]:
        return {fighter["key"]: fighter for fighter in fields.get("fighters", ())}

    @classmethod
    def terms_in(cls, fields: Fields) -> Fields:
        return {}

    @classmethod
    def without_hands(cls, setup: Fields, keys: Collection[str]) -> Fields:
        """A fighter's last draw is the second, if they have one."""
        last = {
            x["key"]: ["second_draw"] if "second_draw" in x else HAND for x in setup["fighters"] if x["key"] in keys
        }
        return {"fighters": [without(each, last.get(each["key"], ())) for each in setup["fighters"]]}

    @classmethod
    def hands_in(cls, fields: Fields) -> dict[str, Fields]:
        """A fighter's first and second draws count as one hand."""
        draws = {key: (each, each.get("second_draw", {})) for key, each in cls.sides_in(fields).items()}
        return {
            key: {part: [*first.get(part, ()), *second.get(part, ())] for part in ("cards", "dice")}
            for key, (first, second) in draws.items()
            if has_drawn(first) or has_drawn(second)
        }

    @classmethod
    def merge(cls, state: State, earlier: Fields, action: Fields) -> Fighters:
        fighters = cls.sides_in(earlier)
        for fighter in action.get("fighters", ()):
            fighters[fighter["key"]] = cls.merge_side(state, fighters.get(fighter["key"], {}), fighter)
        return cast(Fighters, {"fighters": list(fighters.values())})

    @classmethod
    def is_whole(cls, action: Fields, old: Fields | None) -> bool:
        """It takes two fighters, none of whom needs the old contest for a first draw or to say who they are."""
        fighters, known = cls.sides_in(action), cls.sides_in(old or {})
        return len(fighters) > 1 and not any(
            ("second_draw" in each and not has_drawn(each)) or (_is_named(known.get(key, {})) and not _is_named(each))
            for key, each in fighters.items()
        )

    @property
    def participants(self) -> list[Participant]:
        """The hand of someone who is tied is their second draw."""
        draws = [(each, each.second_draw if each in self.tied else each.fighter) for each in self.entrants]
        return [participant(x.fighter["key"], x.sheet["name"], x.fighter, drawn, self.draw) for x, drawn in draws]

    def no_change(self) -> Fields:
        return {"fighters": [{"key": self.entrants[0].fighter["key"]}]}

    def stored(self) -> Mapping[str, object]:
        return {"kind": self.kind, **self.setup, "waiting": [each.key for each in self.awaited], "tie": bool(self.tied)}

    def check(self, fresh: Sequence[Participant], action: InitiativeAction) -> None:
        for fighter in action["fighters"]:
            for drawn in filter(has_drawn, (fighter, fighter.get("second_draw", Drawn()))):
                self.draw.check(pieces_of(drawn))

    def wait(self) -> Outcome:
        headline = text.initiative_called([each.name for each in self.awaited], tie=bool(self.tied))
        explanation, hands = self._draws()
        return Outcome(headline, (), explanation, [text.to_draw("Each", self.draw)], hands)

    def score(self) -> Outcome:
        def rank(entrant: _Entrant) -> tuple[int, bool, int]:
            return *entrant.standing, self._natural(entrant.second_draw) if entrant in self.tied else 0

        places = [list(group) for _, group in groupby(sorted(self.entrants, key=rank, reverse=True), key=rank)]
        order = [self._placed(each, place, len(places)) for place, group in enumerate(places, 1) for each in group]
        (headline, instructions), (explanation, hands) = text.order_of_play(order), self._draws()
        camps = self.state.table.get("conflict", {}).get("camps")
        effects = [Set(("table", "conflict"), {"order": order} | ({"camps": camps} if camps else {}))]
        return Outcome(headline, effects, explanation, instructions, hands, {"order": order})

    def _placed(self, entrant: _Entrant, place: int, places: int) -> Placed:
        placed = Placed(
            key=entrant.fighter["key"],
            name=entrant.sheet["name"],
            total=entrant.total,
            acts=place,
            declares=places + 1 - place,
            may_change=place == 1 and entrant not in self.tied,
            easy_actions=EASY_ACTIONS + entrant.sheet["extra_actions"],
        )
        if "character" in entrant.fighter:
            placed["character"] = entrant.fighter["character"]
        if "being" in entrant.fighter:
            placed["being"] = entrant.fighter["being"]
        return placed

    def _draws(self) -> tuple[list[str], list[Hand]]:
        """The arithmetic and the hands of all that has been drawn."""

        def line(entrant: _Entrant, drawn: Drawn, working: Working) -> str:
            draw = draw_made(drawn, self.draw.method, "wide")
            return text.sum_of(entrant.sheet["name"], draw, pieces_of(drawn), working)

        firsts: list[tuple[_Entrant, Drawn]] = [(each, each.fighter) for each in self.drawn_in]
        seconds = [(each, each.second_draw) for each in self.tied if has_drawn(each.second_draw)]
        lines = [line(each, drawn, each.working) for each, drawn in firsts]
        if len({each.total for each in self.drawn_in}) < len({each.standing for each in self.drawn_in}):
            lines.append(text.HIGHER_FIRST)
        lines += [text.FOR_THE_TIE.format(sum=line(each, drawn, [])) for each, drawn in seconds]
        return lines, [hand(x.sheet["name"], x.fighter.get("character"), drawn) for x, drawn in firsts + seconds]


def _is_named(fighter: Fields) -> bool:
    return bool(fighter.get("character") or fighter.get("name"))
