"""Which actions each role may send."""

from companion.journal.models import Entry
from companion.journal.viewers import Viewer
from companion.rules.effects import Json
from companion.rules.game import Game

_GM_KINDS = frozenset({"settings", "drop_deck", "reveal", "archive"})


class ForbiddenError(Exception):
    """The action is well formed, but this device may not send it."""


def check_action(game: Game, viewer: Viewer, action: Json) -> None:
    if viewer.is_gm:
        return
    if viewer.role == "display":
        raise ForbiddenError("A display only shows the table.")
    if action["kind"] in _GM_KINDS | game.gm_kinds:
        raise ForbiddenError("Only the GM can do that.")
    if action.get("overrule") or action.get("ruling"):
        raise ForbiddenError("Only the GM can overrule.")


def check_correction(viewer: Viewer, target: Entry) -> None:
    if not viewer.is_gm and target.device != viewer.device:
        raise ForbiddenError("Only the GM can correct somebody else's entry.")
