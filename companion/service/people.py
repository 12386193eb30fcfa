"""Who sits at a table, and who plays whom."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, TypedDict

from companion.journal import devices
from companion.journal.veil.states import known_state
from companion.journal.viewers import Seat, claimed_by
from companion.rules.shapes import Key
from companion.service.routing import Routes

routes = Routes()


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    role: str
    characters: list[str]
    connected: bool
    seen_at: str | None


@dataclass(frozen=True)
class OfferedCharacter:
    id: str
    name: str
    free: bool


class Handover(TypedDict):
    character: Key
    device: Annotated[Key | None, "A player's device, or null for the GM."]


def people_at(seat: Seat, connected_within: timedelta) -> list[Person]:
    lately, known = devices.time_in(-connected_within), known_state(seat).characters
    return [
        Person(
            device.id,
            device.name,
            device.role,
            [key for key in known if key in device.characters],
            device.id == seat.viewer.device or (device.seen_at or "") > lately,
            device.seen_at,
        )
        for device in devices.devices_at(seat)
    ]


def characters_on_offer(seat: Seat) -> list[OfferedCharacter]:
    """Those that the viewer knows of, but for the GM's own."""
    claimed, sheets = claimed_by(devices.devices_at(seat)), known_state(seat).characters
    offered = {key: sheet for key, sheet in sheets.items() if not sheet.get(seat.game.npc_field)}
    return [OfferedCharacter(key, sheet["name"], key not in claimed) for key, sheet in offered.items()]


@routes.add("DELETE", "/devices/<device>", 204, gm_only=True)
def remove(seat: Seat, device: str) -> None:
    """Shut a device out. Its entries stay, and its characters go back to the GM."""
    devices.remove_device(seat, device)


@routes.add("POST", "/handover", 204)
def hand_over(seat: Seat, body: Handover) -> None:
    """The GM gives a character to a player or takes it back, or a player who has none picks a free one."""
    known = devices.character_to_hand_over(seat, body["character"])
    with seat.store.locked(seat.table.id) as table:
        devices.hand_over(seat, body["character"], body["device"], *known)
        table.seating += 1


@routes.add("DELETE", "/code", 204, gm_only=True)
def close(seat: Seat) -> None:
    """Let nobody else join. Those who have a seat keep it."""
    with seat.store.locked(seat.table.id) as table:
        table.join_code = None
