"""A few characters as a file, to take them to another table of the same game."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict, get_args, get_origin, is_typeddict

import msgspec

from companion.rules.effects import Json
from companion.rules.games import GAME_KEYS, game_for
from companion.rules.outcomes import ActionError
from companion.rules.play.deck_actions import decks_by_owner
from companion.rules.play.prep import MOST_AT_ONCE, MOST_OWN_DECKS, OwnDeck
from companion.rules.play.sheets import sheet_of
from companion.rules.shapes import Field, Mark, fields_of
from companion.rules.state import State
from companion.schemas.json_schemas import AnySheet
from companion.schemas.sent_json import LARGEST_JSON, BadJsonError, read_json
from companion.transfer.records import FILE_KIND, NEWER, BadFileError

VERSION = 1
_KIND: Literal["deckhand-characters"] = "deckhand-characters"


class CopiedCharacter(TypedDict):
    sheet: AnySheet
    decks: NotRequired[Annotated[list[OwnDeck], "The character's own, each with all its cards."]]


class CharacterFile(TypedDict):
    format: Literal["deckhand-characters"]
    version: int
    game: str
    characters: list[CopiedCharacter]


def write_characters(key: str, state: State, characters: Sequence[str]) -> str:
    """Raises ActionError rather than write a file that no table would take."""
    game, owned, copies = game_for(key), decks_by_owner(state), []
    for character in characters:
        sheet = _sendable(game.sheet, sheet_of(state, character, Json))
        copy = CopiedCharacter(sheet=sheet)
        # The deck that was made with the sheet comes first.
        if decks := sorted(owned.get(character, ()), key=character.__ne__):
            copy["decks"] = [OwnDeck(name=state.deck_name(x), cards=list(game.own_cards(state, x))) for x in decks]
        if len(decks) > MOST_OWN_DECKS:
            raise ActionError(f"{sheet['name']} has {len(decks)} decks, and a copy takes at most {MOST_OWN_DECKS}.")
        copies.append(copy)
    file = CharacterFile(format=_KIND, version=VERSION, game=key, characters=copies)
    written = msgspec.json.encode(file, enc_hook=str) + b"\n"
    if len(copies) > MOST_AT_ONCE or not _is_readable(written):
        raise ActionError(
            f"One copy holds at most {MOST_AT_ONCE} characters and {LARGEST_JSON // 1024} KB: copy fewer at a time."
        )
    return written.decode()


def _is_readable(written: bytes) -> bool:
    try:
        read_json(written)
    except BadJsonError:
        return False
    return len(written) <= LARGEST_JSON


def _sendable(shape: Any, value: Any) -> Any:
    """A stored value without the fields, at any depth, that only the rules write."""
    if is_typeddict(shape):
        fields = {name: field for name, field in fields_of(shape).items() if Mark.READ_ONLY not in field.marks}
        return {name: _sendable(fields[name].type, inner) for name, inner in value.items() if name in fields}
    if get_origin(shape) not in (list, dict):
        return value
    item = Field.of(get_args(shape)[-1]).type
    if isinstance(value, dict):
        return {name: _sendable(item, inner) for name, inner in value.items()}
    return [_sendable(item, inner) for inner in value]


def read_characters(key: str, file: object) -> list[object]:
    """The `characters` of an `add_characters` action, which has yet to be checked. Raises BadFileError.

    The GM's own arrive offstage.
    """
    game = game_for(key)
    if not isinstance(file, dict) or file.get("format") not in (_KIND, FILE_KIND):
        raise BadFileError("This is not a file of characters that Deckhand saved.")
    if file["format"] == FILE_KIND:
        raise BadFileError("This file is a whole table. Import it on the first page, then copy characters from it.")
    version, characters = file.get("version"), file.get("characters")
    if type(version) is not int or version < 1:
        raise BadFileError("This file is damaged: its version is not a whole number from 1.")
    if version > VERSION:
        raise BadFileError(f"This file is of version {version}, from {NEWER}")
    if file.get("game") not in GAME_KEYS:
        raise BadFileError("This file is damaged, or for a game that this Deckhand does not know.")
    if file["game"] != key:
        raise BadFileError(f"These characters are for {game_for(file['game']).name}, and this table plays {game.name}.")
    if not isinstance(characters, list) or not characters:
        raise BadFileError("This file has no characters in it.")
    for each in characters:
        sheet = each.get("sheet") if isinstance(each, dict) else None
        if isinstance(sheet, dict) and sheet.get(game.npc_field) is True:
            sheet["offstage"] = True
    return characters
