"""Everything that the review knows of one session, and picking up where the last one stopped."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from companion.journal.models import Entry, Table, db
from companion.journal.present import current_state
from companion.journal.sessions import LONG_GAP, NOT_PLAY, Session, sessions_of
from companion.journal.viewers import Viewer
from companion.review import luck
from companion.review.course import Course, course_of
from companion.review.luck import Draw, Luck
from companion.review.moments import Story, story_of
from companion.review.recap import Recap, recap_of
from companion.rules.games import game_for

# Somebody who is in no secret: what a recap for the whole group may say.
EVERYONE = Viewer("", "Everyone", "everyone")
# How far back to look for the last hand, past the shuffles and sheets that come before an evening's first.
_LOOK_BACK = 100


@dataclass(frozen=True)
class Review:
    """`lacking` counts the entries whose odds are still to come, which luck and the long shot do without."""

    table: Table
    table_name: str
    session: Session
    story: Story
    course: Course
    draws: list[Draw]
    recap: Recap
    luck: list[Luck]
    lacking: int


def review_of(table: Table, viewer: Viewer, session: Session, *, seconds_for_odds: float = 0) -> Review:
    # This also saves snapshots for a viewer who has none yet.
    _, state = current_state(table, viewer)
    story, course = story_of(table, viewer, session), course_of(table, viewer, session)
    known = luck.known_chances(table, story, course)
    if seconds_for_odds and (lacking := luck.lacking(table, story, known)):
        known |= luck.work_out(table, viewer, story, lacking, seconds_for_odds)
    draws = luck.draws_of(story, known)
    recap = recap_of(game_for(table.game), story, course, draws)
    left = len(luck.lacking(table, story, known))
    return Review(table, state.table["name"], session, story, course, draws, recap, luck.luck_of(draws), left)


def last_time(table: Table, at: str) -> Session | None:
    """The session in which the last hand was played, if that was a long gap before `at`."""
    recent = select(Entry.seq, Entry.at, Entry.outcome).where(Entry.table_id == table.id, Entry.kind.not_in(NOT_PLAY))
    with db.session.execute(recent.order_by(Entry.seq.desc()).limit(_LOOK_BACK)) as rows:
        played = next((row for row in rows if row.outcome["hands"]), None)
    if played is None or datetime.fromisoformat(at) - datetime.fromisoformat(played.at) < LONG_GAP:
        return None
    return next(session for session in reversed(sessions_of(table)) if session.first <= played.seq)


def owed(table: Table, viewer: Viewer) -> list[str]:
    """What is still to be settled from earlier play, where the game answers the question "owed"."""
    question = game_for(table.game).questions.get("owed")
    return list(question(current_state(table, viewer)[1], {})["lines"]) if question else []
