"""Which kinds of action, and which fields, each role may send."""

from companion.journal.viewers import Viewer
from companion.rules.effects import Json
from companion.rules.game import Game
from companion.rules.resolving import verbs_of


class ForbiddenError(Exception):
    """The action is well formed, but this device may not send it."""


def refuse_displays(viewer: Viewer) -> None:
    if viewer.role == "display":
        raise ForbiddenError("A display only shows the table.")


def check_role(game: Game, viewer: Viewer, action: Json) -> None:
    if viewer.is_gm:
        return
    refuse_displays(viewer)
    if action["kind"] == "reveal" or ((verb := verbs_of(game).get(action["kind"])) and verb.gm_only):
        raise ForbiddenError("Only the GM can do that.")
    if action.get("overrule") or action.get("ruling"):
        raise ForbiddenError("Only the GM can overrule.")
    sheet = action.get("sheet") or {}
    if "gm_notes" in sheet or sheet.get("offstage"):
        raise ForbiddenError("Only the GM can write the GM’s notes, or take a character offstage.")
    if reserved := (game.gm_fields | {"fighter", "on_screen"}) & action.keys():
        raise ForbiddenError(f"Only the GM can set `{min(reserved)}`.")
