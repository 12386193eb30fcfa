"""The GM's prep: making several characters at once, and moving them on and off the stage."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Annotated, Any, Literal, NotRequired, TypedDict, cast, get_args

from companion.rules.actions import Action
from companion.rules.effects import Effect, Json, Set
from companion.rules.game import Game
from companion.rules.outcomes import ActionError, Line, Outcome
from companion.rules.play.deck_actions import new_deck
from companion.rules.play.sheets import Character, TokenColour, sheet_of
from companion.rules.shapes import LONGEST_NAME, Check, DeckOfCards, Default, Key, Length, Mark, Name, Range
from companion.rules.state import State
from companion.rules.text import count, stem_and_number, together

MOST_AT_ONCE = 50
MOST_OWN_DECKS = 5
_LONGEST_BATCH = 50
_MOST_NAMED = 6


def _check_batch(batch: str) -> None:
    if len(batch) > _LONGEST_BATCH:
        raise ValueError(f"Longer than {_LONGEST_BATCH} characters.")


class OwnDeck(TypedDict):
    name: Name
    cards: Annotated[DeckOfCards, Mark.TAROT]


class NewCharacter(TypedDict):
    sheet: Json
    count: Annotated[int, Range(1, MOST_AT_ONCE), Default(1), "Several get numbered names, and by default a group."]
    decks: NotRequired[Annotated[list[OwnDeck], Length(MOST_OWN_DECKS), "In place of any that the game would give."]]


class AddCharacters(Action):
    batch: Annotated[Key, Check(_check_batch), "Their ids are this with -1, -2 and so on."]
    characters: list[NewCharacter]


class Stage(Action):
    characters: Annotated[list[Key], Length(300, least=1)]
    to: Literal["on", "off", "gone"]


@cache
def adding_shape(game: Game) -> type[AddCharacters]:
    """`AddCharacters`, with this game's sheet."""

    def narrowed(base: Any, **fields: object) -> Any:
        return type(base)(base.__name__, (base,), {"__annotations__": fields, "__module__": game.sheet.__module__})

    one = narrowed(NewCharacter, sheet=Annotated[game.sheet, Mark.CHANGES])
    characters = Annotated[list[one], Length(MOST_AT_ONCE, least=1)]  # type: ignore[valid-type]
    return cast(type[AddCharacters], narrowed(AddCharacters, characters=characters))


def add_characters(game: Game, state: State, action: AddCharacters) -> Outcome:
    """Each is made by the game's own `character` verb, under a name that nobody at the table has."""
    if sum(each["count"] for each in action["characters"]) > MOST_AT_ONCE:
        raise ActionError(f"At most {MOST_AT_ONCE} characters can be added at once.")
    effects: list[Effect] = []
    instructions: list[Line] = []
    sheets: list[Json] = []
    for sheet, wanted in _sheets(state, action["characters"]):
        sheets.append(sheet)
        key = f"{action['batch']}-{len(sheets)}"
        _check_free(state, key)
        made = game.verbs["character"].resolve(state, {"character": key, "sheet": sheet})
        if not wanted.get("decks"):
            effects += made.effects
            instructions += [line for line in made.instructions if line not in instructions]
            continue
        effects += [each for each in made.effects if isinstance(each, Set) and each.path[0] == "characters"]
        for number, deck in enumerate(wanted["decks"]):
            name = deck["name"].replace(wanted["sheet"]["name"], sheet["name"], 1)[:LONGEST_NAME]
            _check_free(state, deck_key := f"{key}-{number}" if number else key)
            effects += new_deck(deck_key, name, deck["cards"], key)
    if all(sheet.get("offstage") for sheet in sheets):
        return Outcome(_news(sheets, "waits", "wait", "offstage"), effects, instructions=instructions)
    return Outcome(_news(_on_stage(sheets), "joins", "join", "the table"), effects, instructions=instructions)


def _check_free(state: State, key: str) -> None:
    if key in state.characters or key in state.decks:
        raise ActionError(f'The id "{key}" is taken at this table: give the batch another.')


def _sheets(state: State, newcomers: Sequence[NewCharacter]) -> Iterator[tuple[Json, NewCharacter]]:
    """Those who are alike share a colour, and their numbers tell them apart."""
    taken = {sheet["name"].casefold() for sheet in state.characters.values()}
    colours = Counter(sheet.get("colour") for sheet in state.characters.values())
    for wanted in newcomers:
        if not (name := wanted["sheet"].get("name")):
            raise ActionError("A new character needs a name.")
        usual = {"colour": min(get_args(TokenColour), key=colours.__getitem__)}
        sheet = usual | ({"group": name} if wanted["count"] > 1 else {}) | wanted["sheet"]
        colours[sheet["colour"]] += 1
        for free in _free_names(name, wanted["count"], taken):
            taken.add(free.casefold())
            yield sheet | {"name": free}, wanted


def _free_names(name: str, wanted: int, taken: Collection[str]) -> list[str]:
    """Numbers go on from the highest at the table."""
    if wanted == 1 and name.casefold() not in taken:
        return [name]
    stem = (stem_and_number(name)[0] if name.casefold() in taken else name)[: LONGEST_NAME - 6].rstrip()
    last = max((number for other, number in map(stem_and_number, taken) if other == stem.casefold()), default=0)
    return [f"{stem} {last + step}" for step in range(1, wanted + 1)]


def stage(state: State, action: Stage) -> Outcome:
    """Their decks stay at the table, as with `retire`."""
    sheets, to = {key: cast(Json, sheet_of(state, key, Character)) for key in action["characters"]}, action["to"]
    if to == "gone":
        news = _news(_on_stage(sheets.values()) or sheets.values(), "leaves", "leave", "the table")
        return Outcome(news, [Set(("characters", key), None) for key in sheets])
    moving = {key: sheet for key, sheet in sheets.items() if sheet.get("offstage", False) == (to == "on")}
    if not moving:
        raise ActionError(_news(sheets.values(), "is", "are", f"already {'on stage' if to == 'on' else 'offstage'}."))
    words = ("comes", "come", "on stage") if to == "on" else ("goes", "go", "offstage")
    return Outcome(
        _news(moving.values(), *words), [Set(("characters", key, "offstage"), to == "off") for key in moving]
    )


def _on_stage(sheets: Collection[Json]) -> list[Json]:
    """A headline that players may read names nobody who is offstage."""
    return [sheet for sheet in sheets if not sheet.get("offstage")]


def _news(sheets: Collection[Json], one: str, several: str, rest: str) -> str:
    """`Ogre and Goblin 1 to 5 join the table`."""
    names = [sheet["name"] for sheet in sheets]
    is_crowd = len({stem_and_number(name)[0] for name in names}) > _MOST_NAMED
    who = count(len(names), "character") if is_crowd else together(names)
    return f"{who} {one if len(sheets) == 1 else several} {rest}"
