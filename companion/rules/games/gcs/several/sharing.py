"""What a screen asks while a spell's margin is shared: the suggestion, what is just enough, and the outcome."""

from typing import Annotated, TypedDict

from companion.rules.games.gcs import life
from companion.rules.games.gcs.contests import AboutContest, GcsContest
from companion.rules.games.gcs.several.portions import healing, shared_out
from companion.rules.play.changes import Lead
from companion.rules.state import State


class Sharing(TypedDict):
    """A spell's margin among its targets."""

    margin: int
    portions: Annotated[dict[str, int], "The choice, or else the suggestion."]
    enough: Annotated[dict[str, int | None], "What just fells or wholly heals each target, if that is known."]
    lead: Annotated[Lead | None, "What would change."]


def sharing(state: State, question: AboutContest) -> Sharing:
    contest = GcsContest.of(state, question)
    contest.check_veiled_draws()
    margin, sheets, chosen = contest.margin, contest.targets, contest.portions
    if contest.heals:
        if chosen is None:
            chosen = healing(margin, sheets)
        enough = {key: max(0, x.get("max_life", 0) - x["life"]) if "life" in x else None for key, x in sheets.items()}
    else:
        if chosen is None:
            chosen = shared_out(margin, {key: life.likely_life(sheet) for key, sheet in sheets.items()})
        enough = {key: life.known_life(sheet) for key, sheet in sheets.items()}
    lead = life.foreseen(state, contest.on_targets(chosen)[0])
    return Sharing(margin=margin, portions=dict(chosen), enough=enough, lead=lead)
