"""The schemas of the actions that every table takes."""

from marshmallow import Schema, fields, validate

from companion.rules.amending import CONSEQUENCES
from companion.rules.decks import PLACES
from companion.rules.play.deck_actions import MOST_IN_DECK
from companion.schemas.fields import Cards, Choice, EntryId, Key, Name, Text, Whole, not_blank

LARGEST_SEQ = 2**31 - 1
_AUDIENCE = validate.Regexp(
    r"^(gm|player|display|(character|device):[A-Za-z0-9_-]{1,64})$(?!\n)",
    error='"{input}" is no audience: use gm, player, display or character:ID.',
)


class Sent(Schema):
    """What every action has. The replacement inside an amendment needs no `id`."""

    id = EntryId(required=True, metadata={"description": "Made by the client: sending it twice stores it once."})
    kind = fields.String(required=True)
    seen = Whole(0, LARGEST_SEQ, metadata={"description": "The last seq that the device knew."})


class Action(Sent):
    """The base of every action that is not a correction."""

    audience = fields.List(fields.String(validate=_AUDIENCE), validate=validate.Length(1, 50), allow_none=True)
    overrule = fields.Boolean(metadata={"description": "The GM lets a hand stand that breaks a rule."})
    ruling = Name(500, metadata={"description": "The GM's word, in place of the result."})
    shuffled_first = fields.List(Key(), validate=validate.Length(max=50))
    before_shuffle = fields.Boolean(metadata={"description": "Whether a late hand came before the last shuffle."})


class Note(Action):
    text = Text(required=True, validate=not_blank)
    about = EntryId(metadata={"description": "The entry that the note is on."})


class Settings(Action):
    name = Name()
    house_rules = fields.Dict(Key(), fields.Raw())
    odds = fields.Boolean()


class OnCharacter(Action):
    character = Key(required=True)


class Adjust(OnCharacter):
    counter = Key(required=True)
    amount = Whole(required=True)
    reason = Name(500)


class Abandon(Action):
    contest = Key(required=True)


class OnDeck(Action):
    deck = Key(required=True)


class NameDeck(OnDeck):
    name = Name(required=True)
    owner = Key(allow_none=True)
    cards = Cards(MOST_IN_DECK, tarot=True)


class Shuffle(OnDeck):
    places = fields.List(Choice(PLACES), validate=validate.Length(max=len(PLACES)), load_default=lambda: ["discard"])


class Recount(OnDeck):
    place = Choice(PLACES, required=True)
    cards = Cards(MOST_IN_DECK, tarot=True, required=True)


class Move(OnDeck):
    cards = Cards(MOST_IN_DECK, tarot=True, load_default=list)
    source = Choice(PLACES, required=True, allow_none=True)
    to = Choice(PLACES, required=True, allow_none=True)
    at = Choice(("top", "bottom"), allow_none=True)
    unseen = Whole(0, MOST_IN_DECK)


class BeginSession(Sent):
    name = Name()


class NameSession(Sent):
    about = EntryId(required=True, metadata={"description": "The session's id."})
    name = Name(required=True)


class Scene(Sent):
    name = Name(required=True)
    about = EntryId(metadata={"description": "The earlier entry that the scene began with. By default it begins now."})


class Star(Sent):
    about = EntryId(required=True)
    starred = fields.Boolean(load_default=True)


class Archive(Sent):
    archived = fields.Boolean(load_default=True)


class Undo(Sent):
    target = EntryId(metadata={"description": "By default this device's latest entry. To redo, name an undo."})


class OnEntry(Sent):
    target = EntryId(required=True)


class Amend(OnEntry):
    action = fields.Dict(required=True, metadata={"description": "The whole replacement, of the same kind."})
    keep = fields.List(
        Choice(CONSEQUENCES),
        validate=validate.Length(max=len(CONSEQUENCES)),
        load_default=list,
        metadata={"description": "The consequences that really happened as first recorded."},
    )
    follow_up = fields.Boolean(metadata={"description": "A choice that the rules allow after the draw: no mistake."})


SHARED_ACTIONS: dict[str, type[Schema]] = {
    "note": Note,
    "settings": Settings,
    "adjust": Adjust,
    "retire": OnCharacter,
    "abandon": Abandon,
    "deck": NameDeck,
    "drop_deck": OnDeck,
    "shuffle": Shuffle,
    "recount": Recount,
    "move": Move,
    "session": BeginSession,
    "name_session": NameSession,
    "scene": Scene,
    "star": Star,
    "archive": Archive,
    "undo": Undo,
    "amend": Amend,
    "reveal": OnEntry,
    "erase": OnEntry,
}
