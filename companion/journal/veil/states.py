"""Which characters are offstage or veiled for a viewer, and a state as that viewer may know it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from companion.journal.state_cache import current_state
from companion.journal.veil.trimming import GM_NOTES, pruned, unquoted, without_notes
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.rules.game import Game
from companion.rules.play.contests import without
from companion.rules.play.offstage import Offstage
from companion.rules.shapes import Mark, fields_of, keys_in, with_defaults
from companion.rules.state import State

# The table's own fields, which hold no id.
_SETTINGS = ("name", "house_rules", "counters", "pinned", "on_screen")


@dataclass(frozen=True)
class Veil:
    """What is kept from one viewer, by the table as it is `now`. A player plays each character that is `claimed`."""

    game: Game
    is_gm: bool
    now: State = field(default_factory=State)
    claimed: frozenset[str] = frozenset()

    @classmethod
    def of(cls, seat: Seat) -> "Veil":
        viewer = seat.viewer
        return cls(seat.game, True) if viewer.is_gm else cls(seat.game, False, current_state(seat), viewer.claimed)

    @cached_property
    def offstage(self) -> Offstage:
        return Offstage.of(self.now)

    @cached_property
    def veiled_now(self) -> frozenset[str]:
        keys = gms_own(self.game, self.now) if self.now.table.get("veil") else []
        # A device that scores with no server has sheets that came veiled.
        return frozenset(key for key in keys if key not in self.claimed or "veiled" in self.now.characters[key])

    def veiled(self, gms_then: Iterable[str]) -> frozenset[str]:
        """Those who are veiled now, and those who were the GM's at some earlier time and have left the table."""
        if not self.now.table.get("veil"):
            return frozenset()
        return self.veiled_now | (frozenset(gms_then) - self.now.characters.keys() - self.claimed)

    def veiled_in(self, state: State) -> frozenset[str]:
        return self.veiled(gms_own(self.game, state)).intersection(state.characters)

    def hidden_in(self, state: State) -> Offstage:
        """Whoever was offstage then, or is now."""
        if self.is_gm or state is self.now:
            return self.offstage
        return Offstage.of(state, self.offstage.characters)

    def on_stage(self, state: State) -> State:
        """The state to score the viewer's actions from. Its veiled sheets are still whole, so it must not be sent."""
        if self.is_gm:
            return state
        state = self.hidden_in(state).left_out_of(state)
        noted = {key: sheet for key, sheet in state.characters.items() if GM_NOTES in sheet}
        return _with_sheets(state, {key: without_notes(sheet) for key, sheet in noted.items()})

    def known(self, state: State) -> State:
        """The state as it may be sent. No rule can run on it."""
        if self.is_gm:
            return state
        hidden = self.hidden_in(state)
        table, contests = unquoted(self.game, [state.table, state.contests], self.veiled_in(state))
        known = {"table": table, "contests": contests, "characters": self.sheets_known(state)}
        state = hidden.left_out_of(replace(state, fields=state.fields | known))
        if not hidden:
            return state
        table = {name: value if name in _SETTINGS else pruned(value, hidden.ids) for name, value in state.table.items()}
        sheets = {key: self._unlinked(sheet, hidden.characters) for key, sheet in state.characters.items()}
        return replace(state, fields=state.fields | {"table": table, "characters": sheets})

    def _unlinked(self, sheet: Json, ids: frozenset[str]) -> Json:
        """A sheet may hold another character's id, such as a subordinate's."""
        return sheet | {
            name: pruned(sheet[name], ids, is_record=False)
            for name, declared in fields_of(self.game.sheet).items()
            if isinstance(sheet.get(name), dict) and name not in ("traits", "counters")
            if not ids.isdisjoint(keys_in(declared, sheet[name]))
        }

    def sheets_known(self, state: State) -> dict[str, Json]:
        if self.is_gm:
            return state.characters
        veiled = self.veiled_in(state)
        return {
            key: token(self.game, sheet) if key in veiled else without_notes(sheet) if GM_NOTES in sheet else sheet
            for key, sheet in state.characters.items()
            if not sheet.get("offstage") and key not in self.offstage.characters
        }

    def without_life(self, state: State) -> State:
        """A state that is `on_stage`, in which each veiled sheet has `veiled` in place of its life or health."""
        vitals = (self.game.vital, self.game.adjustable[self.game.vital].full or "") if self.game.vital else ()
        sheets = {key: state.characters[key] for key in self.veiled_in(state)}
        return _with_sheets(
            state,
            {key: without(sheet, vitals) | token(self.game, sheet) for key, sheet in sheets.items()},
        )

    def with_blanks(self, state: State) -> State:
        """A state that is `on_stage`, with a blank sheet for each veiled one. It is the same state if there is none."""
        blanks: dict[str, Json] = {
            key: with_defaults(self.game.sheet, token(self.game, state.characters[key]))
            for key in self.veiled_in(state)
        }
        for sheet in blanks.values():
            if sheet["veiled"] == "down" and self.game.vital:
                sheet[self.game.vital] = 0
        return _with_sheets(state, blanks)


def known_state(seat: Seat) -> State:
    """The viewer's state now, as it may be sent."""
    return Veil.of(seat).known(current_state(seat))


def gms_own(game: Game, state: State) -> list[str]:
    return [key for key, sheet in state.characters.items() if sheet.get(game.npc_field)]


def token(game: Game, sheet: Json) -> Json:
    """All that is shown of a veiled sheet."""
    shown = {name: sheet[name] for name in _public_fields(game) if name in sheet}
    return shown | {game.npc_field: True, "veiled": health_word(game, sheet)}


@cache
def _public_fields(game: Game) -> list[str]:
    return [name for name, declared in fields_of(game.sheet).items() if Mark.PUBLIC in declared.marks]


def health_word(game: Game, sheet: Json) -> str:
    if word := sheet.get("veiled"):
        return str(word)
    if game.fight(State()).out(sheet):
        return "down"
    full = sheet.get(game.adjustable[game.vital].full or "") if game.vital else None
    return "hurt" if full is not None and sheet.get(game.vital, full) < full else "unhurt"


def _with_sheets(state: State, sheets: dict[str, Json]) -> State:
    return replace(state, fields=state.fields | {"characters": state.characters | sheets}) if sheets else state
