"""A session in short: who played, what turned it, the rare draws, and how everyone came out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from companion.journal.veil.states import health_word
from companion.review.course import Course, cards_owned
from companion.review.crowds import Crowd, pooled
from companion.review.luck import Draw, by_player
from companion.review.moments import Moment
from companion.review.story import Story
from companion.rules.bidi import apart
from companion.rules.cards import Card, in_order
from companion.rules.game import Game
from companion.rules.headlines import Headline
from companion.rules.text import count, labels, listed, together

# Stars and the notes that frame the scenes always count. This many more are picked, the weightiest first.
_MOST_PICKED = 4
_LONG_SHOT_UNDER = 0.333
OUTDATED = "Its totals were written before a later correction."
_WEIGHTS = {"down": 6, "back": 5, "ruling": 4, "blow": 3, "noted": 2, "rare": 1}


@dataclass(frozen=True)
class Point:
    """A moment worth telling, as one sentence or a few. `scene` is a name."""

    seq: int
    text: str
    scene: str | None = None
    starred: bool = False
    has_secret: bool = False


@dataclass(frozen=True)
class Change:
    name: str
    before: int
    after: int

    def in_words(self) -> str:
        figures = f"{self.before} → {self.after}" if self.before != self.after else str(self.after)
        return f"{self.name} {figures.replace('-', '−')}"


@dataclass(frozen=True)
class Tally:
    skill: str
    successes: int
    tries: int


@dataclass(frozen=True)
class Fortune:
    """How a character or a crowd came out. `vital` is life or health, and `news` the rest, such as a changed deck."""

    character: str
    name: str
    vital: Change | None
    counters: list[Change]
    news: list[str]
    skills: list[Tally]

    def in_words(self, *, briefly: bool = False) -> str:
        """`succeeded in 5 of 8 draws; life 19 → 7; deck gained J♠`."""
        wins, tries = sum(tally.successes for tally in self.skills), sum(tally.tries for tally in self.skills)
        changes = filter(None, [self.vital] if briefly else [self.vital, *self.counters])
        parts = [f"succeeded in {wins} of {count(tries, 'draw')}"] if tries else []
        return "; ".join([*parts, *(change.in_words() for change in changes), *self.news])


@dataclass(frozen=True)
class Rarity:
    """One kind of special draw, such as a critical success, with who drew it."""

    name: str
    seqs: list[int]
    who: str


@dataclass(frozen=True)
class Recap:
    """`draws` counts a contest once, however many hands were drawn for it."""

    players: list[str]
    began: str | None
    ended: str | None
    draws: int
    turning_points: list[Point]
    rarities: list[Rarity]
    long_shot: Point | None
    fortunes: list[Fortune]


def recap_of(
    game: Game,
    names: Mapping[str, str],
    story: Story,
    course: Course,
    draws: Sequence[Draw],
    crowds: Mapping[str, Crowd],
) -> Recap:
    played, players = story.played, by_player(pooled(draws, crowds))
    theirs = [draw for own in by_player(draws).values() for draw in own]
    return Recap(
        [own[-1].hand["name"] for own in players.values()],
        played[0].at if played else None,
        played[-1].at if played else None,
        len({draw.moment.seq for draw in draws}),
        _turning_points(game, names, story, course),
        _rarities(theirs),
        _long_shot(theirs),
        _fortunes(game, names, course, players, crowds),
    )


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return text if text.rstrip("\"'”’)").endswith((".", "!", "?", "…")) else f"{text}."


def _told(moment: Moment, *more: str) -> str:
    """What was tried, what came of it, and what people wrote about it."""
    story = [[part for part in sentence if part["kind"] != "aside"] for sentence in moment.sentences or ()]
    headline = str(Headline(story)) or moment.headline
    parts = [
        moment.label and apart(_sentence(moment.label)),
        apart(_sentence(headline)) if moment.kind == "note" else _sentence(headline),
        *(_sentence(words) for words in more if words),
        OUTDATED if moment.outdated else None,
        *(apart(_sentence(note.titled)) for note in moment.notes),
    ]
    return " ".join(filter(None, parts))


def _turning_points(game: Game, names: Mapping[str, str], story: Story, course: Course) -> list[Point]:
    moments = {moment.seq: moment for moment in story.in_force}
    weights: Counter[int] = Counter()
    words = defaultdict(list)
    for seq, reason, sentence in _turns(game, names, story, course):
        if seq in moments:
            weights[seq] = max(weights[seq], _WEIGHTS[reason])
            words[seq].append(sentence)
    told = _frame(story) | {seq for seq, moment in moments.items() if moment.starred}
    told.update([seq for seq, _ in weights.most_common() if seq not in told][:_MOST_PICKED])
    scenes = {scene.seq: scene.name for scene in story.scenes}
    return [
        Point(
            moment.seq,
            _told(moment, *words[moment.seq]),
            scenes.get(moment.scene or -1),
            moment.starred,
            any(each.audience for each in (moment, *moment.notes)),
        )
        for moment in moments.values()
        if moment.seq in told
    ]


def _frame(story: Story) -> set[int]:
    """The note that opens each scene, and the one that closes the session."""
    in_force = story.in_force
    openings = [next(moments) for _, moments in groupby(in_force, key=lambda moment: moment.scene)]
    closing = list(takewhile(lambda moment: not moment.hands, reversed(in_force)))[::-1]
    closing = [moment for moment in closing if moment.kind == "note"][:1]
    return {moment.seq for moment in (*openings, *closing) if story.told[moment.seq].action.get("text")}


def _turns(game: Game, names: Mapping[str, str], story: Story, course: Course) -> Iterator[tuple[int, str, str]]:
    """Each entry that may have turned the evening, with the reason and what its headline leaves unsaid."""
    vital = game.counters.get(game.vital, "")
    blows, fallen = [], defaultdict(list)
    for character, line in course.lines.items():
        sheet, name = course.last_sheets[character], names[character]
        for (_, before), (seq, after) in pairwise(line):
            if after <= 0 < before:
                fallen[seq].append(name)
            elif before <= 0 < after:
                yield seq, "back", f"{name} is back on their feet"
            elif 0 < after < before and not sheet.get(game.npc_field):
                blows.append((after / before, seq, f"{name} has {after} {vital} left"))
    for seq, character in course.falls:
        fallen[seq].append(names[character])
    for seq, who in fallen.items():
        yield seq, "down", f"{together(who)} {'goes' if len(who) == 1 else 'go'} down"
    if blows:
        _, seq, sentence = min(blows)
        yield seq, "blow", sentence
    for moment in story.in_force:
        if moment.ruled:
            yield moment.seq, "ruling", ""
        elif moment.notes or story.told[moment.seq].action.get("text"):
            yield moment.seq, "noted", ""
        elif rare := next((hand for hand in moment.hands if hand["highlight"] and hand["success"] is not None), None):
            is_told = any(part.get("highlight") for sentence in moment.sentences or () for part in sentence)
            yield (
                moment.seq,
                "rare",
                "" if is_told or not moment.sentences else f"{_capitalised(rare['highlight'])} for {rare['name']}",
            )


def _rarities(draws: Sequence[Draw]) -> list[Rarity]:
    by_name = defaultdict(list)
    for draw in draws:
        if draw.hand["highlight"]:
            by_name[draw.hand["highlight"]].append(draw)
    if "Joker" in by_name:
        # A hand has one highlight, so another may stand in the place of its Joker's.
        by_name["Joker"] = [draw for draw in draws if any(Card(code).is_joker for code in draw.hand["cards"])]
    rarities = []
    for name, own in sorted(by_name.items(), key=lambda item: item[0].lower()):
        names = Counter(draw.hand["name"] for draw in own).most_common()
        who = listed(f"{who} {_times(times)}" if times > 1 else who for who, times in names)
        rarities.append(Rarity(_capitalised(name), sorted({draw.moment.seq for draw in own}), who))
    return rarities


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _times(times: int) -> str:
    return "twice" if times == 2 else f"{times} times"


def _long_shot(draws: Sequence[Draw]) -> Point | None:
    """The least likely success. One that the record thought impossible only shows that the record had drifted."""
    successes = [(draw.chance, draw) for draw in draws if draw.hand["success"] and draw.came_up and draw.chance]
    chance, draw = min(successes, key=lambda each: each[0], default=(1, None))
    if draw is None or chance >= _LONG_SHOT_UNDER:
        return None
    odds = f"{chance:.0%}" if chance >= 0.01 else "under 1%"
    skill = f" at {draw.hand['skill']}" if draw.hand["skill"] else ""
    label = f" ({apart(draw.moment.label)})" if draw.moment.label else ""
    return Point(draw.moment.seq, f"{draw.hand['name']} succeeded{skill}{label} with a chance of {odds}.")


def _fortunes(
    game: Game, names: Mapping[str, str], course: Course, players: dict[str, list[Draw]], crowds: Mapping[str, Crowd]
) -> list[Fortune]:
    """Those who drew, or whom the session changed."""
    fortunes = []
    for character, last in course.last_sheets.items():
        if crowd := crowds.get(character):
            if character != crowd.members[0]:
                continue
            news, skills = _crowd_news(game, course, crowd), _tallies(players.get(character, ()))
            if skills or news:
                fortunes.append(Fortune(character, crowd.name, None, [], news, skills))
            continue
        first = course.first_sheets[character]
        if character in course.lines:
            # Life points may be drawn some entries after the sheet was made.
            first = first | {game.vital: course.lines[character][0][1]}
        changes = {
            key: Change(name, first.get(key, 0), last[key]) for key, name in game.counters.items() if key in last
        }
        moved = {key: change for key, change in changes.items() if change.before != change.after}
        news, skills = _news(course, character), _tallies(players.get(character, ()))
        if skills or news or moved:
            others = [change for key, change in moved.items() if key != game.vital]
            fortunes.append(Fortune(character, names[character], changes.get(game.vital), others, news, skills))
    return fortunes


def _news(course: Course, character: str) -> list[str]:
    first, last = course.first_sheets[character], course.last_sheets[character]
    news = [] if first["name"] == last["name"] else [f"was called {first['name']}"]
    if first.get("level") != last.get("level"):
        news.append(f"now level {last.get('level')}")
    before, after = course.first_decks[character], cards_owned(course.after, character)
    swaps = {"gained": after - before, "gave up": before - after} if before and after else {}
    if told := [f"{verb} {labels(in_order(cards.elements()))}" for verb, cards in swaps.items() if cards]:
        news.append(f"deck {', '.join(told)}")
    return news if character in course.after.characters else [*news, "left the table"]


def _crowd_news(game: Game, course: Course, crowd: Crowd) -> list[str]:
    words = Counter(health_word(game, course.last_sheets[key]) for key in crowd.members)
    words["left the table"] = sum(key not in course.after.characters for key in crowd.members)
    told = (word for word in ("down", "hurt", "left the table") if words[word])
    return [f"{'all' if words[word] == len(crowd.members) else words[word]} {word}" for word in told]


def _tallies(draws: Sequence[Draw]) -> list[Tally]:
    decided = defaultdict(list)
    for draw in draws:
        if draw.result:
            decided[draw.hand["skill"] or "Other"].append(draw.result == "success")
    tallies = [Tally(skill, sum(results), len(results)) for skill, results in decided.items()]
    return sorted(tallies, key=lambda tally: -tally.tries)
