"""Writing a character's sheet and traits."""

from companion.rules.actions import OnCharacter
from companion.rules.games.plain import counters
from companion.rules.games.plain.sheets import Sheet, Trait, parts_of
from companion.rules.outcomes import Outcome
from companion.rules.play.sheets import sheet_news, write_sheet
from companion.rules.play.traits import OnTrait
from companion.rules.shapes import Changes
from companion.rules.state import State


class WriteCharacter(OnCharacter):
    sheet: Changes[Sheet]


class WriteTrait(OnTrait):
    changes: Changes[Trait]


def write_character(state: State, action: WriteCharacter) -> Outcome:
    """A player's new character gets the set-up's counters."""
    key, changes = action["character"], action["sheet"]
    effects = write_sheet(state, key, changes, Sheet)
    if key not in state.characters and not changes.get("npc"):
        effects += counters.given(("characters", key), changes.get("counters", {}), parts_of(state).get("counters", {}))
    return Outcome(sheet_news(state, key, changes, effects), effects)
