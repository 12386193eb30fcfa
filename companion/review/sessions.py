"""Everything that the review knows of one session, and picking up where the last one stopped."""

from dataclasses import dataclass
from itertools import islice

from companion.journal.models import Entry
from companion.journal.reading import backwards
from companion.journal.sessions import NOT_PLAY, Session, is_long_gap, sessions_of
from companion.journal.state_cache import current_state
from companion.journal.veil.questions import answered
from companion.journal.veil.states import Veil, known_state
from companion.journal.viewers import Seat
from companion.review import luck
from companion.review.course import Course, course_of
from companion.review.crowds import crowds_of, pooled
from companion.review.luck import Draw, Luck
from companion.review.names import rename
from companion.review.recap import Recap, recap_of
from companion.review.story import Story, story_of

# How far back to look for the last hand, past the shuffles and sheets that come before an evening's first.
_LOOK_BACK = 100


@dataclass(frozen=True)
class Review:
    """`lacking` counts the plays whose odds are still to come, which luck and the long shot do without."""

    table_name: str
    session: Session
    names: dict[str, str]
    story: Story
    course: Course
    draws: list[Draw]
    recap: Recap
    luck: list[Luck]
    lacking: int


def review_of(seat: Seat, session: Session, *, seconds_for_odds: float = 0) -> Review:
    # This also saves snapshots for a viewer who has none yet.
    state = known_state(seat)
    story, course = story_of(seat, session), course_of(seat, session)
    still_here = {key: sheet["name"] for key, sheet in state.characters.items() if key in course.after.characters}
    names = dict(course.names) | still_here
    rename(story.told.values(), names, course.names)
    known = luck.known_chances(seat, story, course)
    if seconds_for_odds and (lacking := luck.lacking(seat, story, known)):
        known |= luck.work_out(seat, course, lacking, seconds_for_odds)
    draws = luck.draws_of(story, known | luck.veiled_chances(story, course))
    crowds = crowds_of(seat.game, names, course, draws)
    recap, lucks = recap_of(seat.game, names, story, course, draws, crowds), luck.luck_of(pooled(draws, crowds))
    left = len(luck.lacking(seat, story, known))
    return Review(state.table["name"], session, names, story, course, draws, recap, lucks, left)


def last_time(seat: Seat, at: str) -> Session | None:
    """The session in which the last hand was played, if that was a long gap before `at`."""
    recent = islice((entry for entry in backwards(seat, Entry) if entry.kind not in NOT_PLAY), _LOOK_BACK)
    played = next((entry for entry in recent if entry.outcome["hands"]), None)
    if played is None or not is_long_gap(played.at, at):
        return None
    return next(session for session in reversed(sessions_of(seat)) if session.first <= played.seq)


def owed(seat: Seat) -> list[str]:
    """What is still to be settled from earlier play, where the game answers the question "owed"."""
    if (question := seat.game.questions.get("owed")) is None:
        return []
    veil = Veil.of(seat)
    return list(answered(veil, veil.on_stage(current_state(seat)), question, {})["lines"])
