"""How much a table holds. Every device keeps its whole state, and is often sent it, so that must stay small."""

from companion.rules.effects import Set
from companion.rules.outcomes import ActionError, Outcome
from companion.rules.state import State

MOST = {"characters": 300, "decks": 400, "contests": 100}
_ADVICE = {
    "characters": "characters. Retire some first",
    "decks": "decks. Put some away first",
    "contests": "open contests. Finish or call off some first",
}


def newcomers(state: State, outcome: Outcome, root: str) -> list[str]:
    """The ids of the `characters`, `decks` or `contests` that an outcome adds to the table."""
    paths = (effect.path for effect in outcome.effects if isinstance(effect, Set) and effect.value is not None)
    made = dict.fromkeys(path[1] for path in paths if len(path) == 2 and path[0] == root)
    return [key for key in made if key not in state.fields[root]]


def check_limits(state: State, outcome: Outcome) -> None:
    for root, most in MOST.items():
        made = newcomers(state, outcome, root)
        if made and len(state.fields[root]) + len(made) > most:
            raise ActionError(f"A table holds at most {most} {_ADVICE[root]}.")
