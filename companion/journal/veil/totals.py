"""An entry's running totals in words. Of a veiled character they tell only that it is hurt or goes down."""

from collections.abc import Iterable
from dataclasses import replace

from companion.journal.correction_status import Status
from companion.journal.models import Entry
from companion.journal.reading import effects_heard
from companion.journal.veil.states import health_word, token
from companion.journal.viewers import Seat
from companion.rules.effects import Json
from companion.rules.play.changes import Lead
from companion.rules.play.totals import Reading, Wording, with_totals
from companion.rules.state import State

_WORDS = ("headline", "sentences", "explanation", "instructions", "lead")


def totalled(seat: Seat, entry: Entry, status: Status[Entry], before: State, *, is_preview: bool = False) -> Json:
    """The words of an entry that is `as_seen`, from the viewer's true state just `before` it.

    A preview costs nothing, so one that told who would fall would give a veiled character's life away.
    """
    game, veiled = seat.game, entry.outcome.get("veiled", ())

    def falls(reading: Reading[Json]) -> bool:
        return not is_preview and health_word(game, reading.after) == "down" != health_word(game, reading.before)

    def is_vague(key: str, sheet: Json) -> bool:
        return bool(sheet.get(game.npc_field)) and not (
            game.tells_foes_life or seat.viewer.is_gm or seat.viewer.plays(key)
        )

    def as_known(state: State, keys: Iterable[str]) -> State:
        told = {key: state.characters[key] for key in keys if key in state.characters}
        sheets = {key: token(game, x) if key in veiled or is_vague(key, x) else x for key, x in told.items()}
        shown = {key: sheet for key, sheet in sheets.items() if not (is_preview and key in veiled)}
        return replace(state, fields=state.fields | {"characters": shown})

    def lead(was: State, now: State) -> Lead | None:
        if veiled or not game.tells_foes_life:
            return game.lead(as_known(was, now.characters), as_known(now, now.characters))
        return game.lead(was, now)

    of_veiled: dict[str, Wording] = {
        "veiled_headline": lambda reading: "down now" if falls(reading) else None,
        "veiled_explanation": lambda reading: f"{reading.name} is down." if falls(reading) else None,
    }
    whole = replace(entry, effects=entry.outcome.get("true_effects", entry.effects))
    outcome = entry.outcome | {"effects": effects_heard(whole, status, seat.viewer)}
    told = with_totals(outcome, outcome["totals"], before, {**game.wordings, **of_veiled}, lead)
    return {part: told[part] for part in _WORDS if part in told}
