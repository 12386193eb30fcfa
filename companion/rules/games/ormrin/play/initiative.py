"""Initiative: who declares first and who acts first."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Annotated, NotRequired, TypedDict, cast

from companion.rules.actions import Action
from companion.rules.effects import Json, Set
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, DRAWS, Drawn, Working, draw_made, pieces_of
from companion.rules.games.ormrin.play import gear, text
from companion.rules.games.ormrin.play.fights import ConflictFight, actions_in_turn, key_of, missed
from companion.rules.games.ormrin.play.sides import Someone, hand, participant, sheet_for
from companion.rules.games.ormrin.sheets import AGE_BONUS, Attribute, Placed, Sheet, house_rules, stage_of
from companion.rules.outcomes import ActionError, FromSheet, Hand, Outcome, RuleError
from companion.rules.play.contests import HAND, Contest, Fields, Participant, has_drawn, without
from companion.rules.play.fights import MOST_FIGHTERS
from companion.rules.shapes import Count, Key, Length
from companion.rules.state import State
from companion.rules.text import listed

_QUICKNESS: tuple[Attribute, ...] = ("Dexterity", "Motivation")


class Fighter(Someone):
    key: Annotated[Key, "Tells the fighters of one contest apart."]
    age: NotRequired[Count]
    second_draw: NotRequired[Annotated[Drawn, CARDS_OR_DICE, "The draw that settles a tie."]]


class Fighters(TypedDict):
    fighters: Annotated[list[Annotated[Fighter, CARDS_OR_DICE]], Length(MOST_FIGHTERS, least=1)]
    joins: NotRequired[Annotated[bool, "They take their places among those who have drawn already."]]


class InitiativeAction(Fighters, Action):
    contest: Key
    again: NotRequired[Annotated[bool, "For the GM: in a fight, those who have a place draw for a new one."]]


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
        if len(setup["fighters"]) < 2 and not setup.get("joins"):
            raise ActionError("Initiative takes two fighters or more, and this contest is not open with others.")
        if len(setup["fighters"]) > MOST_FIGHTERS:
            raise ActionError(f"Initiative takes at most {MOST_FIGHTERS} fighters: let one draw stand for a group.")
        for fighter in setup["fighters"] if setup.get("joins") else ():
            if "character" not in fighter and fighter["key"] in state.characters:
                raise ActionError(f'"{fighter["key"]}" is a character’s id: name that character, or give another key.')
        self.draw = DRAWS[house_rules(state)["method"], "wide"]
        self.entrants = [self._entrant(fighter) for fighter in setup["fighters"]]
        self.drawn_in = [each for each in self.entrants if has_drawn(each.fighter)]
        standings = [each.standing for each in self.entrants] if len(self.drawn_in) == len(self.entrants) else []
        self.tied = [each for each in self.entrants if standings.count(each.standing) > 1]

    def _entrant(self, fighter: Fighter) -> _Entrant:
        sheet = sheet_for(self.state, fighter, text.OPPONENT, fighter.get("age"))
        attributes: Working = [(name, sheet["attributes"].get(name, 0)) for name in _QUICKNESS]
        attributes += [(trait, 1) for name in _QUICKNESS for trait in gear.raising(sheet, name)]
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
        return {"joins": True} if fields.get("joins") else {}

    @classmethod
    def without_hands(cls, setup: Fields, keys: Collection[str]) -> Fields:
        """A fighter's last draw is the second, if they have one."""
        last = {
            x["key"]: ["second_draw"] if "second_draw" in x else HAND for x in setup["fighters"] if x["key"] in keys
        }
        return {**setup, "fighters": [without(each, last.get(each["key"], ())) for each in setup["fighters"]]}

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
        return cast(Fighters, {"fighters": list(fighters.values()), **cls.terms_in({**earlier, **action})})

    @classmethod
    def is_whole(cls, action: Fields, old: Fields | None) -> bool:
        """It takes two fighters or a latecomer, who need the old contest for no first draw and no name."""
        fighters, known = cls.sides_in(action), cls.sides_in(old or {})
        return len(fighters) > (not action.get("joins")) and not any(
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
        if not action.get("again") and self._takes_places_away(self.state.contests.get(action.get("contest", ""), {})):
            raise RuleError("The order is drawn already: only the GM can call for initiative again.")

    def _takes_places_away(self, earlier: Fields) -> bool:
        """Whether the latest action begins to redraw the order of a fight that the GM has mustered.

        One that began with an initiative alone has no camps, and anyone may draw it again, as in release 0.1.0.
        """
        fight = ConflictFight(self.state)
        if not (fight.progress.get("camps") and fight.places):
            return False
        if not self.setup.get("joins"):
            return not earlier or bool(earlier.get("joins"))
        called = {key_of(each) for each in earlier.get("fighters", ())}
        return any(key in fight.places and key not in called for key in map(key_of, self.setup["fighters"]))

    def wait(self) -> Outcome:
        headline = text.initiative_called([each.name for each in self.awaited], tie=bool(self.tied))
        explanation, hands = self._draws()
        return Outcome(headline, (), explanation, [text.to_draw("Each", self.draw)], hands)

    def score(self) -> Outcome:
        fight = ConflictFight(self.state)
        ranked = [(self._rank(each), self._placed(each)) for each in self.entrants]
        drew = [key_of(placed) for _, placed in ranked]
        earlier = fight.places.items() if self.setup.get("joins") else ()
        staying = [each for key, each in earlier if key in fight.fighters and key not in drew]
        ranked += [((each["total"], self._is_higher(each), True, -each["acts"]), each) for each in staying]
        if len(ranked) > MOST_FIGHTERS:
            raise ActionError(f"A fight holds at most {MOST_FIGHTERS}: take some of the fallen out first.")
        ranked.sort(key=itemgetter(0), reverse=True)
        places = [[placed for _, placed in equals] for _, equals in groupby(ranked, key=itemgetter(0))]
        order: list[Placed] = [
            {
                **each,
                "acts": place,
                "declares": len(places) + 1 - place,
                "may_change": place == 1 and each["may_change"],
            }
            for place, equals in enumerate(places, 1)
            for each in equals
        ]
        (headline, instructions), (explanation, hands) = text.order_of_play(order), self._draws()
        if staying:
            headline = text.JOIN_THE_ORDER.format(names=listed(each.sheet["name"] for each in self.entrants))
        # The round goes on, and so does each turn in it.
        conflict: Json = {**fight.progress, "order": order}
        if fight.round > 1:
            latecomers = {key: missed(fight.round - 1) for key in drew if key not in fight.places}
            conflict["turns"] = conflict.get("turns", {}) | latecomers
        if camps := fight.progress.get("camps"):
            conflict["camps"] = {key: camp for key, camp in camps.items() if not (camp == "gone" and key in drew)}
        return Outcome(headline, [Set(fight.path, conflict)], explanation, instructions, hands, {"order": order})

    def _rank(self, entrant: _Entrant) -> tuple[int, bool, bool, int]:
        """Ruling: a latecomer who ties with someone in the order comes after them."""
        return *entrant.standing, False, self._natural(entrant.second_draw) if entrant in self.tied else 0

    def _is_higher(self, placed: Placed) -> bool:
        return self.state.characters.get(placed.get("character", ""), placed).get("being") == "higher"

    def _placed(self, entrant: _Entrant) -> Placed:
        """As if they came first."""
        placed = Placed(
            key=entrant.fighter["key"],
            name=entrant.sheet["name"],
            total=entrant.total,
            acts=1,
            declares=1,
            may_change=entrant not in self.tied,
            easy_actions=actions_in_turn(self.state, entrant.sheet),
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
        lines: list[str] = [FromSheet(x.fighter.get("character"), line(x, drawn, x.working)) for x, drawn in firsts]
        if len({each.total for each in self.drawn_in}) < len({each.standing for each in self.drawn_in}):
            lines.append(text.HIGHER_FIRST)
        lines += [text.FOR_THE_TIE.format(sum=line(each, drawn, [])) for each, drawn in seconds]
        return lines, [hand(x.sheet["name"], x.fighter.get("character"), drawn) for x, drawn in firsts + seconds]


def _is_named(fighter: Fields) -> bool:
    return bool(fighter.get("character") or fighter.get("name"))
