"""Entries as a player or a shared screen may read them: whole, trimmed, told anew, or not at all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, reduce
from typing import Any

import msgspec

from companion.journal.correction_status import Status
from companion.journal.models import Entry
from companion.journal.veil.marks import ids_named, is_backstage
from companion.journal.veil.states import Veil
from companion.journal.veil.trimming import GM_NOTES, pruned, unquoted, without_notes
from companion.journal.viewers import Seat
from companion.rules.effects import Add, Effect, Json, Set, effect_from_json, subject_of
from companion.rules.outcomes import Outcome
from companion.rules.play.offstage import is_on
from companion.rules.play.traits import is_wearing_off
from companion.rules.resolving import verbs_of
from companion.rules.text import together
from companion.schemas.outcomes import Marks


def as_seen(seat: Seat, entries: Sequence[Entry], status: Status[Entry]) -> tuple[list[Entry], Status[Entry]]:
    """Copies of the entries and of their status, in which whatever the viewer may not read has no audience at all.

    An entry and its corrections quote each other, so they are hidden together.
    """
    veil = Veil.of(seat)
    if veil.is_gm:
        return list(entries), status
    known = {entry.seq: entry for entry in (*entries, *status.amended.values(), *status.undone.values())}
    if lacking := {entry.position for entry in known.values()} - known.keys():
        known = {entry.seq: entry for entry in seat.find(Entry, position=lacking)} | known
    histories = defaultdict(list)
    for entry in known.values():
        histories[entry.position].append(entry)
    seen: dict[int, Entry] = {}
    hidden = set()
    for position, history in histories.items():
        if (copies := _history_as_seen(veil, history)) is None:
            hidden.add(position)
        seen |= {each.seq: each for each in copies or (replace(entry, audience=[]) for entry in history)}
    undone = {key: seen[entry.seq] for key, entry in status.undone.items()}
    amended = {key: seen[entry.seq] for key, entry in status.amended.items()}
    return [seen[entry.seq] for entry in entries], Status(undone, amended, status.revealed - hidden)


def is_hidden(seat: Seat, entry: Entry, status: Status[Entry]) -> bool:
    return as_seen(seat, [entry], status)[0][0].audience == []


def _history_as_seen(veil: Veil, history: Sequence[Entry]) -> list[Entry] | None:
    views = [_EntryView(veil, entry) for entry in history]
    versions = [each for each in views if each.entry.target is None or each.entry.kind == "amend"]
    if any(each.is_hidden for each in versions):
        return None
    arrivals = [each.arrival for each in versions]
    if any(arrivals):
        return [each.retold(arrivals[-1]) for each in views] if all(arrivals) else None
    return [each.trimmed() for each in views]


class _EntryView:
    """One entry, with who in it is offstage or veiled for the viewer."""

    def __init__(self, veil: Veil, entry: Entry) -> None:
        self.veil, self.game, self.entry = veil, veil.game, entry
        self.action = entry.effective_action
        self.marks: Marks = entry.outcome.get("veil", {})
        self.unnamed = frozenset(self.marks.get("offstage", ()))
        self.veiled = veil.veiled(self.marks.get("gms", ()))

    @cached_property
    def effects(self) -> list[Effect]:
        return [effect_from_json(each) for each in self.entry.effects]

    @cached_property
    def named(self) -> set[str]:
        return ids_named(self.game, self.action, self.entry.outcome, self.effects)

    @cached_property
    def on_veiled(self) -> list[Effect]:
        """The effects on veiled sheets."""
        subjects = zip(self.effects, map(subject_of, self.effects), strict=True) if self.veiled else ()
        return [effect for effect, (root, key) in subjects if root == "characters" and key in self.veiled]

    @property
    def is_old(self) -> bool:
        """Release 0.1.0 marked no line as quoting a sheet, and wrote totals into its words."""
        return "totals" not in self.entry.outcome

    @property
    def is_hidden(self) -> bool:
        offstage = self.veil.offstage
        if is_backstage(self.entry) or (offstage and self.named & (offstage.ids - self.unnamed)):
            return True
        return bool(self.veiled) and self._writes_a_veiled_sheet and not self.arrival

    @cached_property
    def _writes_a_veiled_sheet(self) -> bool:
        """Of all that is done to veiled sheets alone, with no draw, only harm, coming on and leaving are public."""
        verb, is_named = verbs_of(self.game).get(self.action["kind"]), self.action.get("character") in self.veiled
        sets = [each for each in self.on_veiled if isinstance(each, Set)]
        if (is_named and verb and verb.creates) or any(each.value for each in sets if not each.path[2:]):
            return True
        if self.entry.outcome["hands"] or len(self.effects) > len(self.on_veiled):
            return False
        if not is_named and all(map(is_wearing_off, self.effects)):
            return False
        if any(list(each.path[2:]) in ([], ["offstage"]) for each in sets):
            return False
        wounds = [each for each in self.effects if isinstance(each, Add) and each.path[-1] in self.game.wounds]
        return self.is_old or wounds != self.effects or not any(map(self._is_damage, wounds))

    def _is_damage(self, effect: Effect) -> bool:
        return isinstance(effect, Add) and tuple(effect.path[2:]) == (self.game.vital,) and effect.amount < 0

    @cached_property
    def arrival(self) -> str:
        """A headline for an entry that writes veiled sheets and so brings them to the table, or else nothing."""
        if not (self.veiled and self._writes_a_veiled_sheet):
            return ""
        sets, sheets = [each for each in self.on_veiled if isinstance(each, Set)], self.veil.now.characters
        made = [each.value["name"] for each in sets if len(each.path) == 2 and each.value]
        entering = [each.path[1] for each in sets if list(each.path[2:]) == ["offstage"] and not each.value]
        names = made or [sheets[key]["name"] for key in entering if key in sheets]
        return f"{together(names)} {'joins' if len(names) == 1 else 'join'} the table" if names else ""

    def retold(self, arrival: str) -> Entry:
        """With nothing but the news that they have come."""
        entry, outcome = self.entry, Outcome(self.arrival or arrival)
        bare: Json = {name: self.action[name] for name in ("id", "kind", "character", "target") if name in self.action}
        if entry.kind == "undo":
            restores = entry.outcome["result"]["restores"]
            headline = f"{'Restored' if restores else 'Undone'}: {arrival}"
            outcome = Outcome(headline, result={"about": arrival, "restores": restores})
        stored = outcome.to_json()
        action = entry.action | {"action": bare} if entry.kind == "amend" else bare
        return replace(entry, effects=stored.pop("effects"), action=action, outcome=stored)

    def trimmed(self) -> Entry:
        entry, offstage = self.entry, self.veil.offstage.ids | self.unnamed
        if offstage or self.veiled:
            effects, outcome = self._effects_seen(offstage), self._outcome_seen(offstage)
            action, effects, result = unquoted(self.game, [entry.action, effects, outcome["result"]], self.veiled)
            hands = [hand | {"skill": None} if hand["character"] in self.veiled else hand for hand in outcome["hands"]]
            # `true_action` is for working out the odds, and is not sent.
            outcome |= {"result": result, "hands": hands, "true_action": entry.whole_action}
            entry = replace(entry, action=action, effects=effects, outcome=outcome)
        parts = entry.action, entry.effects, entry.outcome["inputs"]
        if GM_NOTES.encode() not in msgspec.json.encode(parts, enc_hook=str):
            return entry
        action, effects, inputs = map(without_notes, parts)
        effects = [each for each in effects if GM_NOTES not in each.get("path", ())[2:]]
        return replace(entry, action=action, effects=effects, outcome=entry.outcome | {"inputs": inputs})

    def _effects_seen(self, offstage: frozenset[str]) -> list[Json]:
        seen = []
        for stored, effect in zip(self.entry.effects, self.effects, strict=True):
            if is_on(effect, offstage):
                continue
            if isinstance(effect, Set) and effect.path[0] == "table" and offstage:
                is_record = len(effect.path) % 2 == 0
                seen.append(stored | {"value": pruned(effect.value, offstage, is_record=is_record)})
            elif effect not in self.on_veiled or (
                isinstance(effect, Set) and effect.value is None and not effect.path[2:]
            ):
                seen.append(stored)
            elif self._is_damage(effect):
                seen.append({name: stored[name] for name in stored.keys() & {"effect", "path", "amount", "audience"}})
        return seen

    def _outcome_seen(self, offstage: frozenset[str]) -> Json:
        """A line that is left out stays as an empty one, since the totals are placed by the count of lines."""
        outcome, closed = dict(self.entry.outcome), offstage | self.veiled
        for part in ("explanation", "instructions"):
            quoted = {x["line"] for x in outcome.get("quoted", ()) if x["part"] == part and x["character"] in closed}
            outcome[part] = ["" if place in quoted else line for place, line in enumerate(outcome[part])]
        for character, paths in outcome.get("quoted_results", {}).items():
            if character in closed:
                outcome["result"] = reduce(_without, paths, outcome["result"])
        if self.is_old and self.named & self.veiled:
            outcome |= {"explanation": [], "repeats_label": False}
        if sheets := outcome["inputs"].get("characters"):
            names = {key: {"name": sheets[key].get("name", "")} for key in self.veiled & sheets.keys()}
            outcome["inputs"] = outcome["inputs"] | {"characters": sheets | names}
        if not self.is_old:
            outcome["totals"] = [self._total_seen(total, offstage) for total in outcome["totals"]]
            # For working out who falls. Neither is sent.
            outcome |= {"veiled": sorted(self.veiled), "true_effects": self.entry.effects}
        return outcome

    def _total_seen(self, total: Json, offstage: frozenset[str]) -> Json:
        if total["root"] != "table" and total["key"] in offstage:
            return total | {"wording": "", "key": ""}
        if total["root"] != "characters" or total["key"] not in self.veiled:
            return total
        return total | {"wording": f"veiled_{total['part']}" if total["counter"] in self.game.wounds else ""}


def _without(tree: Any, path: Sequence[str]) -> Any:
    if not (path and isinstance(tree, dict)):
        return tree
    return {name: _without(x, path[1:]) if name == path[0] else x for name, x in tree.items() if [name] != list(path)}
