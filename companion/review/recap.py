"""A session in short: who played, what turned it, the rare draws, and how everyone came out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.review.course import Course, cards_owned
from companion.review.luck import Draw, by_player
from companion.review.moments import Moment, Story
from companion.rules.cards import in_order
from companion.rules.effects import Json
from companion.rules.game import Game
from companion.rules.words import count, labels, listed

# Stars always count. This many more are picked, the weightiest first.
_MOST_UNSTARRED = 5
_LONG_SHOT_UNDER = 0.5
_WEIGHTS = {"down": 5, "back": 4, "ruling": 3, "blow": 2, "opening": 1}


@dataclass(frozen=True)
class Point:
    """A moment worth telling, as one sentence or a few. `scene` is a name."""

    seq: int
    text: str
    scene: str | None = None
    starred: bool = False


@dataclass(frozen=True)
class Change:
    name: str
    before: int | None
    after: int | None


@dataclass(frozen=True)
class Tally:
    skill: str
    successes: int
    tries: int


@dataclass(frozen=True)
class Fortune:
    """How one character came out. `news` is what is no counter, such as a changed deck; `summary` says it all."""

    character: str
    name: str
    counters: list[Change]
    news: list[str]
    skills: list[Tally]
    summary: str


@dataclass(frozen=True)
class Rarity:
    """One kind of special draw, such as a critical success, with who drew it."""

    name: str
    seqs: list[int]
    who: str


@dataclass(frozen=True)
class Recap:
    players: list[str]
    began: str | None
    ended: str | None
    draws: int
    turning_points: list[Point]
    rarities: list[Rarity]
    long_shot: Point | None
    fortunes: list[Fortune]


def recap_of(game: Game, story: Story, course: Course, draws: Sequence[Draw]) -> Recap:
    played, players = story.played, by_player(draws)
    return Recap(
        [own[-1].hand["name"] for own in players.values()],
        played[0].at if played else None,
        played[-1].at if played else None,
        len(draws),
        _turning_points(game, story, course),
        _rarities(draws),
        _long_shot([draw for own in players.values() for draw in own]),
        _fortunes(game, course, players),
    )


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return text if text.rstrip("\"'”’)").endswith((".", "!", "?", "…")) else f"{text}."


def _told(moment: Moment, *more: str) -> str:
    """What was tried, what came of it, and what people wrote about it."""
    parts = [moment.label, moment.headline, *more, *(note.headline for note in moment.notes)]
    return " ".join(_sentence(part) for part in parts if part)


def _turning_points(game: Game, story: Story, course: Course) -> list[Point]:
    moments = {moment.seq: moment for moment in story.standing}
    weights: Counter[int] = Counter()
    words = defaultdict(list)
    for seq, reason, sentence in _turns(game, story, course):
        if seq in moments:
            weights[seq] = max(weights[seq], _WEIGHTS[reason])
            words[seq].append(sentence)
    unstarred = [seq for seq, _ in weights.most_common() if not moments[seq].starred][:_MOST_UNSTARRED]
    scenes = {scene.seq: scene.name for scene in story.scenes}
    return [
        Point(moment.seq, _told(moment, *words[moment.seq]), scenes.get(moment.scene or -1), moment.starred)
        for moment in moments.values()
        if moment.starred or moment.seq in unstarred
    ]


def _turns(game: Game, story: Story, course: Course) -> Iterator[tuple[int, str, str]]:
    """Each entry that may have turned the evening, with the reason and what its headline leaves unsaid."""
    vital = next(iter(game.counters.values()), "")
    blows = []
    for line in course.lines.values():
        for (_, before), (seq, after) in pairwise(line.points):
            if after <= 0 < before:
                yield seq, "down", f"{line.name} goes down"
            elif before <= 0 < after:
                yield seq, "back", f"{line.name} is back on their feet"
            elif 0 < after < before:
                blows.append((after / before, seq, f"{line.name} is down to {after} {vital}"))
    if blows:
        _, seq, sentence = min(blows)
        yield seq, "blow", sentence
    opened = set()
    for moment in story.standing:
        if moment.ruled:
            yield moment.seq, "ruling", ""
        elif moment.notes or (moment.kind == "note" and moment.scene not in opened):
            yield moment.seq, "opening", ""
        opened.add(moment.scene)


def _rarities(draws: Sequence[Draw]) -> list[Rarity]:
    by_name = defaultdict(list)
    for draw in draws:
        if draw.hand["highlight"]:
            by_name[draw.hand["highlight"]].append(draw)
    rarities = []
    for name, own in sorted(by_name.items(), key=lambda item: item[0].lower()):
        names = Counter(draw.hand["name"] for draw in own).most_common()
        who = listed(f"{who} {_times(times)}" if times > 1 else who for who, times in names)
        rarities.append(Rarity(name[0].upper() + name[1:], [draw.moment.seq for draw in own], who))
    return rarities


def _times(times: int) -> str:
    return "twice" if times == 2 else f"{times} times"


def _long_shot(draws: Sequence[Draw]) -> Point | None:
    """The least likely success. One that the record thought impossible only shows that the record had drifted."""
    successes = [(draw.chance, draw) for draw in draws if draw.hand["success"] and draw.chance]
    chance, draw = min(successes, key=lambda each: each[0], default=(1, None))
    if draw is None or chance >= _LONG_SHOT_UNDER:
        return None
    odds = f"{chance:.0%}" if chance >= 0.01 else "under 1%"
    skill = f" with {draw.hand['skill']}" if draw.hand["skill"] else ""
    return Point(draw.moment.seq, f"{draw.hand['name']}’s chance{skill} was {odds}. {_told(draw.moment)}")


def _fortunes(game: Game, course: Course, players: dict[str, list[Draw]]) -> list[Fortune]:
    fortunes = []
    for character, first in course.first_sheets.items():
        last = course.after.characters.get(character)
        changes = [Change(name, first.get(key), (last or {}).get(key)) for key, name in game.counters.items()]
        # Life or health is always shown, and the other counters where they moved.
        counters = [x for x in changes if x.after is not None and (x is changes[0] or x.before != x.after)]
        news = _news(course, character, first, last)
        skills = _tallies(players.get(character, ()))
        if skills or news or any(change.before != change.after for change in counters):
            summary = _summary(counters, news, skills)
            fortunes.append(Fortune(character, (last or first)["name"], counters, news, skills, summary))
    return fortunes


def _news(course: Course, character: str, first: Json, last: Json | None) -> list[str]:
    if last is None:
        return ["left the table"]
    news = [] if first["name"] == last["name"] else [f"was called {first['name']}"]
    before, after = course.first_decks[character], cards_owned(course.after, character)
    if before and (gained := in_order((after - before).elements())):
        news.append(f"deck gained {labels(gained)}")
    if before and (lost := in_order((before - after).elements())):
        news.append(f"deck gave up {labels(lost)}")
    return news


def _tallies(draws: Sequence[Draw]) -> list[Tally]:
    decided = defaultdict(list)
    for draw in draws:
        if draw.hand["success"] is not None:
            decided[draw.hand["skill"] or "Other"].append(draw.hand["success"])
    tallies = [Tally(skill, sum(results), len(results)) for skill, results in decided.items()]
    return sorted(tallies, key=lambda tally: -tally.tries)


def _summary(counters: Sequence[Change], news: Sequence[str], skills: Sequence[Tally]) -> str:
    """`won 5 of 8 draws; life 19 → 7; deck gained J♠`."""
    wins, tries = sum(tally.successes for tally in skills), sum(tally.tries for tally in skills)
    parts = [f"won {wins} of {count(tries, 'draw')}"] if tries else []
    for change in counters:
        was = "" if change.before in (None, change.after) else f"{change.before} → "
        parts.append(f"{change.name} {was}{change.after}".replace("-", "−"))
    return "; ".join([*parts, *news])
