"""A session to share: a chat message, Markdown, a printable page and CSV.

Whatever users wrote stays text in each.
"""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from importlib.resources import files
from io import StringIO
from itertools import groupby
from textwrap import shorten

from companion.review.moments import Moment
from companion.review.recap import OUTDATED, Point
from companion.review.sessions import Review
from companion.rules.bidi import apart, closed, isolated
from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.text import count, listed

# A chat message should be read at one go.
_CHAT_POINTS = 12
_CHAT_LINE = 220
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_CSV_COLUMNS = (
    *("Session", "Scene", "Entry", "Time", "Who", "Skill", "Cards", "Codes", "Dice", "Result", "Chance %", "Special"),
    *("What happened", "Corrected", "Starred", "Notes"),
)


@dataclass(frozen=True)
class Report:
    """A review, with the words that all its forms share. Times are told in `zone`."""

    review: Review
    zone: tzinfo

    @property
    def title(self) -> str:
        return f"{self.review.table_name} · {self.review.session.title}"

    @property
    def byline(self) -> str:
        """`Friday 6 March 2026 · Grog and Pip · 31 draws in 2 h 40 min`."""
        recap = self.review.recap
        began = self.time(recap.began or self.review.session.at)
        draws = count(recap.draws, "draw")
        lasted = self.time(recap.ended) - began if recap.ended else timedelta()
        if timedelta(minutes=5) <= lasted < timedelta(days=1):
            hours, minutes = divmod(round(lasted.total_seconds() / 300) * 5, 60)
            draws += " in" + f" {hours} h" * bool(hours) + f" {minutes} min" * bool(minutes)
        return " · ".join(filter(None, [f"{began:%A} {began.day} {began:%B %Y}", listed(recap.players), draws]))

    def time(self, at: str) -> datetime:
        return datetime.fromisoformat(at).astimezone(self.zone)

    def by_scene(self) -> Iterator[tuple[str | None, list[Moment]]]:
        """The timeline under each scene's name, without what is hidden."""
        names = {scene.seq: scene.name for scene in self.review.story.scenes}
        told = (moment for moment in self.review.story.moments if moment.kind != "secret")
        for scene, moments in groupby(told, key=lambda moment: moment.scene):
            yield names.get(scene or -1), list(moments)

    def luck(self) -> list[tuple[str, str]]:
        return [
            (
                luck.name,
                f"{luck.successes} of {luck.tries}, where the odds expected {luck.expected:.1f}. {luck.verdict}",
            )
            for luck in self.review.luck
        ]

    @staticmethod
    def marks(moment: Moment) -> list[str]:
        if moment.undone:
            return ["Undone."]
        marks = [OUTDATED] if moment.outdated else []
        if moment.first_headline is None:
            return marks
        return [
            *marks,
            "Corrected." if moment.kind == "note" else f"Corrected. First recorded as: {moment.first_headline}.",
        ]


def as_chat(report: Report) -> str:
    recap = report.review.recap
    paragraphs = [[report.title, report.byline]]
    for scene, points in groupby(_few(recap.turning_points), key=lambda point: point.scene):
        told = [f"{'★' if point.starred else '•'} {_short(point.text)}" for point in points]
        paragraphs.append([scene, *told] if scene else told)
    rare = [f"{rarity.name}: {rarity.who}." for rarity in recap.rarities]
    rare += [
        f"{luck.name}, {luck.successes} of {luck.tries}. {luck.verdict}" for luck in report.review.luck if luck.lean
    ]
    paragraphs.append([f"Longest shot: {_short(recap.long_shot.text)}", *rare] if recap.long_shot else rare)
    paragraphs.append([f"{each.name}: {how}" for each in recap.fortunes if (how := each.in_words(briefly=True))])
    return "\n\n".join("\n".join(map(isolated, lines)) for lines in paragraphs if lines) + "\n"


def _few(points: list[Point]) -> list[Point]:
    kept = sorted(points, key=lambda point: not (point.starred or point is points[-1]))[:_CHAT_POINTS]
    return [point for point in points if point in kept]


def _short(text: str) -> str:
    # `shorten` keeps whole words, and so nothing at all of a language without spaces.
    return closed(max(shorten(text, _CHAT_LINE, placeholder="…"), text[: _CHAT_LINE // 2], key=len))


def as_markdown(report: Report) -> str:
    recap = report.review.recap
    rare = [("Longest shot", recap.long_shot.text)] if recap.long_shot else []
    rare += [(rarity.name, f"{rarity.who}.") for rarity in recap.rarities]
    blocks = [f"# {escaped(report.title)}", escaped(report.byline)]
    blocks += ["## The story"] if recap.turning_points else []
    for scene, points in groupby(recap.turning_points, key=lambda point: point.scene):
        blocks += [f"### {escaped(scene)}"] if scene else []
        blocks.append("\n".join(f"- {'★ ' * point.starred}{escaped(point.text)}" for point in points))
    blocks += _section("Rare draws", rare)
    blocks += _section("Characters", [(fortune.name, fortune.in_words()) for fortune in recap.fortunes])
    blocks += _section("Luck", report.luck())
    blocks.append("## Timeline")
    for scene, moments in report.by_scene():
        blocks += [f"### {escaped(scene)}"] if scene else []
        blocks.append("\n".join(line for moment in moments for line in _moment_lines(report, moment)))
    return "\n\n".join(blocks) + "\n"


def _section(heading: str, items: Iterable[tuple[str, str]]) -> list[str]:
    lines = [f"- **{escaped(lead)}**: {escaped(text)}" for lead, text in items]
    return [f"## {heading}", "\n".join(lines)] if lines else []


def _moment_lines(report: Report, moment: Moment) -> list[str]:
    headline = apart(moment.headline) if moment.kind == "note" else moment.headline
    headline = escaped(f"{apart(moment.label)}. {headline}" if moment.label else headline)
    emphasis = "~~" if moment.undone else "*" if moment.kind == "note" else "**" * bool(moment.hands)
    details = [] if moment.undone else [*map(_hand_in_words, moment.hands), *moment.explanation]
    details += [*report.marks(moment), *(f"{note.author}’s note: {apart(note.titled)}" for note in moment.notes)]
    first = f"- {report.time(moment.at):%H:%M} {'★ ' * moment.starred}{emphasis}{headline}{emphasis}"
    return [first, *(f"  - {escaped(detail)}" for detail in details)]


def _hand_in_words(hand: Json) -> str:
    shown = [*(Card(code).label for code in hand["cards"]), *map(str, hand["dice"])]
    skill = f" ({hand['skill']})" if hand["skill"] else ""
    return f"{hand['name']}{skill}{' rolled' if hand['dice'] else ':'} {', '.join(shown) or 'no cards'}."


def escaped(text: str) -> str:
    """One line in which nothing is Markdown or HTML."""
    line = _MARKUP.sub(lambda match: f"\\{match[0]}", isolated(" ".join(text.split())))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", line)


def as_page(report: Report) -> str:
    return from_template("session.html", title=report.title, report=report)


def from_template(name: str, **values: object) -> str:
    # Imported here, so that a phone loads it only to print.
    from jinja2 import Environment, FunctionLoader

    loader = FunctionLoader(lambda each: files(__package__).joinpath(each).read_text("utf-8"))
    return Environment(loader=loader, autoescape=True).get_template(name).render(**values, Card=Card, isolated=isolated)


def as_csv(report: Report) -> str:
    """A row a hand. The byte-order mark is what makes Excel read it as UTF-8."""
    review, file = report.review, StringIO()
    scenes = {scene.seq: scene.name for scene in review.story.scenes}
    # Where semicolons divide cells, quotes keep a user's `;=` from starting a cell of its own.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for draw in review.draws:
        moment, hand, ending = draw.moment, draw.hand, draw.play.ending
        moments = [each.moment for each in (*draw.play.entries, ending) if each and each.action]
        row = (
            *(review.session.number, scenes.get(moment.scene or -1), moment.seq),
            f"{report.time(moment.at):%Y-%m-%d %H:%M:%S}",
            *(hand["name"], hand["skill"]),
            ", ".join(Card(code).label for code in hand["cards"]),
            " ".join(hand["cards"]),
            " + ".join(map(str, hand["dice"])),
            "called off" if ending and ending.action else draw.result or "",
            None if draw.chance is None else round(draw.chance * 100),
            *(hand["highlight"], isolated(f"{moment.headline}. {OUTDATED}" if moment.outdated else moment.headline)),
            "yes" * any(each.first_headline is not None for each in moments),
            "yes" * any(each.starred for each in moments),
            " / ".join(apart(note.titled) for each in moments for note in each.notes),
        )
        writer.writerow(map(_cell, row))
    return f"\ufeff{','.join(_CSV_COLUMNS)}\r\n{file.getvalue()}"


def _cell(value: object) -> object:
    """An apostrophe in front keeps a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
