"""How long exact odds take: `python -m benchmarks.odds`."""

from statistics import median
from timeit import repeat

from companion.rules.games.gcs import GAME
from companion.rules.state import State


def milliseconds(a: int, b: int) -> float:
    """The median time of the question as a screen asks it, with what one more card and one more point would buy."""
    state = State()
    state.apply(GAME.opening)
    question = {"a": {"draws": a}, "b": {"draws": b}}
    return 1000 * median(repeat(lambda: GAME.questions["odds"].answer(state, question), number=1, repeat=21))


def main() -> None:
    for a, b in ((3, 3), (6, 20), (26, 26)):
        print(f"odds of {a} cards against {b} from a full deck: {milliseconds(a, b):.0f} ms")


if __name__ == "__main__":
    main()
