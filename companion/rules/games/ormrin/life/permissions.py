"""What a player's action may do to somebody else's character: heal them, or give them money."""

from companion.rules.effects import Add, Effect, Json, Set

_GIVES = {"treatment": "health", "pay": "money"}


def may_reach(action: Json, effect: Effect) -> bool:
    if isinstance(effect, Set):
        # A treatment counts its attempt, and harm brings the attempts back.
        return effect.path[2:3] == ("attempts",) and ("contest" in action)
    return isinstance(effect, Add) and effect.amount > 0 and effect.path[2:] == (_GIVES.get(action["kind"]),)
