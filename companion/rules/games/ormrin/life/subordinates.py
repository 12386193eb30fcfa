"""Subordinates: a leader's sheet has posts, and each post may be held by a character."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count as counting_from
from typing import Annotated, NotRequired, TypedDict

from companion.rules.actions import OnCharacter
from companion.rules.effects import Effect, Set
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, Drawn
from companion.rules.games.ormrin.life import text
from companion.rules.games.ormrin.life.counts import COUNT_DRAWS, Span, count_drawn
from companion.rules.games.ormrin.perks import SUBORDINATES, times
from companion.rules.games.ormrin.play.sides import hand
from companion.rules.games.ormrin.sheets import (
    BEINGS,
    LISTED,
    MOST_POSTS,
    Kind,
    Post,
    Sheet,
    Whom,
    adding,
    allowance_at,
    house_rules,
)
from companion.rules.outcomes import ActionError, FromSheet, Outcome, RuleError
from companion.rules.play.sheets import name_of, sheet_inputs, sheet_of, sheets_of
from companion.rules.shapes import Key, Length, Range
from companion.rules.state import State
from companion.rules.text import count, listed


class Serves(Whom):
    """A leader, and one of their posts."""

    post: Key


class Recruit(OnCharacter):
    draws: Annotated[list[Annotated[Drawn, CARDS_OR_DICE]], Length(LISTED.most, least=1)]


class Enlist(OnCharacter):
    serves: Serves


class TradePost(OnCharacter):
    post: Key
    being: NotRequired[Annotated[Kind, "The kind that the post goes to."]]
    levels: NotRequired[
        Annotated[list[Annotated[int, Range(1)]], Length(MOST_POSTS, least=2), "Of those who come in its place."]
    ]


class Trade(TypedDict):
    """It `takes` so many empty posts, and `gives` so many for this `being`."""

    being: Kind
    takes: int
    gives: int


class ShownPost(TypedDict):
    """The `level` is that of its holder, if it has one."""

    key: Key
    being: Kind
    level: int
    holder: Key | None
    trades: list[Trade]


class Retinue(TypedDict):
    """`draws` of this `span` are owed for the perk."""

    leader: Key | None
    posts: list[ShownPost]
    draws: int
    span: Span


def holder_of(state: State, post: Post) -> str | None:
    """A post is empty again once its holder has left the table."""
    return post["holder"] if post.get("holder") in state.characters else None


def copied(state: State, effects: Sequence[Effect]) -> list[Effect]:
    """The posts on a new sheet go to the copies of their holders that came with it. Any others are empty."""
    made = [each for each in effects if isinstance(each, Set) and each.path[0] == "characters" and len(each.path) == 2]
    new: dict[str, Sheet] = {x.path[1]: x.value for x in made if x.value and x.path[1] not in state.characters}
    copies = {sheet["serves_as"]: key for key, sheet in new.items() if "serves_as" in sheet}
    links: list[Effect] = [Set(("characters", key, "serves_as"), None) for key in new if "serves_as" in new[key]]
    for leader, sheet in new.items():
        for key, post in sheet.get("posts", {}).items():
            if copy := copies.pop(post.get("holder", ""), None):
                links += filling(Serves(character=leader, post=key), copy)
            elif "holder" in post:
                links.append(Set(("characters", leader, "posts", key, "holder"), None))
    return links


def leaders_of(state: State, character: str) -> list[str]:
    """Their leader first, then that one's, and so on."""
    sheets = sheets_of(state, Sheet)
    above = {post.get("holder"): key for key, sheet in sheets.items() for post in sheet.get("posts", {}).values()}
    chain = [character]
    # Sheets that were written by hand may go round in a circle.
    while (leader := above.get(chain[-1])) and leader not in chain:
        chain.append(leader)
    return chain[1:]


def may_lead(state: State, character: str) -> bool:
    return len(leaders_of(state, character)) < 2


def check_may_lead(state: State, character: str) -> None:
    if not may_lead(state, character):
        raise RuleError(text.TOO_DEEP.format(name=name_of(state, character)))


def draws_owed(sheet: Sheet) -> int:
    """The nth taking of the perk has n draws."""
    nth = sheet.get("times_recruited", 0) + 1
    return nth if nth <= times(sheet["perks"], SUBORDINATES) else 0


def _span(sheet: Sheet) -> Span:
    return "few" if sheet["being"] == "higher" else "many"


def _level_of(state: State, post: Post) -> int:
    holder = holder_of(state, post)
    return sheet_of(state, holder, Sheet)["level"] if holder else post["level"]


def _tradable(state: State, sheet: Sheet) -> list[str]:
    return [key for key, post in sheet.get("posts", {}).items() if not (post.get("traded") or holder_of(state, post))]


def _rate(state: State, being: Kind) -> Trade:
    takes = 1 + house_rules(state)["difficulty"] if being == "higher" else 1
    return Trade(being=being, takes=takes, gives=allowance_at(state) if being == "lower" else 1)


def retinue(state: State, character: str) -> Retinue:
    sheet = sheet_of(state, character, Sheet)
    free, rates = _tradable(state, sheet), [_rate(state, being) for being in BEINGS]
    posts = [
        ShownPost(
            key=key,
            being=post["being"],
            level=_level_of(state, post),
            holder=holder_of(state, post),
            trades=[x for x in rates if key in free and x["being"] != post["being"] and x["takes"] <= len(free)],
        )
        for key, post in sheet.get("posts", {}).items()
    ]
    leader = next(iter(leaders_of(state, character)), None)
    return Retinue(leader=leader, posts=posts, draws=draws_owed(sheet), span=_span(sheet))


def _replace_posts(key: str, sheet: Sheet, gone: Sequence[str], new: Sequence[Post]) -> list[Effect]:
    """A new post's id is above all the others, so that undoing a trade brings back its old ones untouched."""
    posts = sheet.get("posts", {})
    if len(posts) - len(gone) + len(new) > MOST_POSTS:
        raise ActionError(f"A sheet holds at most {MOST_POSTS} posts for subordinates.")
    ids: Iterator[int] = counting_from(1 + max((int(each) for each in posts if each.isdecimal()), default=0))
    changes: Iterable[tuple[str, Post | None]] = [*((x, None) for x in gone), *((str(next(ids)), x) for x in new)]
    return [Set(("characters", key, "posts", post), value) for post, value in changes]


def recruit(state: State, action: Recruit) -> Outcome:
    key, draws, method = action["character"], action["draws"], house_rules(state)["method"]
    sheet = sheet_of(state, key, Sheet)
    name, span, owed = sheet["name"], _span(sheet), draws_owed(sheet)
    if not owed:
        raise ActionError(f"{name} has no draw for subordinates to make: take the perk first.")
    if not action.get("overrule"):
        check_may_lead(state, key)
        for drawn in draws:
            COUNT_DRAWS[method, span].check(drawn)
        if len(draws) != owed:
            raise RuleError(f"This time the perk takes {count(owed, 'draw')}, not {len(draws)}.")
    counts, lost = [count_drawn(drawn, method, span) for drawn in draws], sheet.get("levels_lost", 0)
    post = Post(being=sheet["being"], level=max(0, sheet["level"] - lost - 1))
    return Outcome(
        text.RECRUITS.format(name=name, subordinates=count(sum(counts), "subordinate")),
        [*_replace_posts(key, sheet, [], [post] * sum(counts)), *adding(key, {"times_recruited": 1})],
        [*text.counts_added(counts), FromSheet(key, text.subordinates_level(sheet["level"], lost, post["level"]))],
        [text.FILL_POSTS],
        [hand(name, key, drawn) for drawn in draws],
        inputs=sheet_inputs(state, [key], "being", "level", "levels_lost"),
    )


def _post(state: State, leader: str, post: str) -> Post:
    sheet = sheet_of(state, leader, Sheet)
    if post not in sheet.get("posts", {}):
        raise ActionError(f'{sheet["name"]} has no post "{post}" for a subordinate.')
    return sheet["posts"][post]


def empty_post(state: State, serves: Serves) -> Post:
    post = _post(state, serves["character"], serves["post"])
    if holder := holder_of(state, post):
        raise ActionError(f"{name_of(state, holder)} holds that post already: choose an empty one.")
    return post


def filling(serves: Serves, holder: str) -> list[Effect]:
    post = ("characters", serves["character"], "posts", serves["post"])
    return [Set((*post, "holder"), holder), Set(("characters", holder, "serves_as"), holder)]


def enlist(state: State, action: Enlist) -> Outcome:
    """Give an empty post to someone who has a sheet already."""
    key, serves, leader = action["character"], action["serves"], action["serves"]["character"]
    sheet, post = sheet_of(state, key, Sheet), empty_post(state, serves)
    name, above = sheet["name"], [leader, *leaders_of(state, leader)]
    if key in above or leaders_of(state, key):
        raise ActionError(f"{name} {'stands above that post' if key in above else 'serves somebody already'}.")
    if not action.get("overrule"):
        if sheet["being"] != post["being"] or sheet["level"] > post["level"]:
            wanted = f"{text.kinds(1, post['being'])} of level {post['level']} at most"
            raise RuleError(f"That post of {name_of(state, leader)}’s is for {wanted}.")
        led = [sheet_of(state, x, Sheet) for each in sheet.get("posts", {}).values() if (x := holder_of(state, each))]
        if any(times(each["perks"], SUBORDINATES) for each in ([sheet] if len(above) > 1 else led)):
            raise RuleError("A subordinate’s own subordinates may have none themselves.")
    headline = text.SERVES.format(name=name, leader=name_of(state, leader))
    return Outcome(headline, filling(serves, key), inputs=sheet_inputs(state, [key, leader]))


def trade_post(state: State, action: TradePost) -> Outcome:
    """Give empty posts to another kind, or exchange one subordinate for several of lower levels."""
    key, chosen = action["character"], action["post"]
    sheet, post = sheet_of(state, key, Sheet), _post(state, key, chosen)
    if ("being" in action) == ("levels" in action):
        raise ActionError("Give either the being that the post goes to, or the levels that it is exchanged for.")
    if "being" in action:
        gone, new = _for_kind(state, sheet, chosen, action["being"])
        headline = text.TRADES.format(name=sheet["name"], posts=count(len(gone), "post"), kinds=text.kinds_of(new))
    else:
        level, holder = _level_of(state, post), holder_of(state, post)
        if sum(action["levels"]) != level and not action.get("overrule"):
            raise RuleError(f"The levels must add up to {level}, and {listed(map(str, action['levels']))} do not.")
        gone, new = [chosen], [Post(being=post["being"], level=each, traded=True) for each in action["levels"]]
        whom = name_of(state, holder) if holder else "a subordinate"
        headline = text.EXCHANGES.format(name=sheet["name"], whom=whom, kinds=text.kinds_of(new))
    return Outcome(headline, _replace_posts(key, sheet, gone, new), inputs=sheet_inputs(state, [key]))


def _for_kind(state: State, sheet: Sheet, chosen: str, being: Kind) -> tuple[list[str], list[Post]]:
    """Ruling: several posts that become one keep the lowest of their levels."""
    posts, free, rate = sheet["posts"], _tradable(state, sheet), _rate(state, being)
    if chosen not in free or posts[chosen]["being"] == being:
        raise ActionError("Only a post that is empty and as it was drawn can go to another kind.")
    if len(free) < rate["takes"]:
        raise ActionError(f"A higher being takes {rate['takes']} empty posts, and {sheet['name']} has {len(free)}.")
    gone = sorted(free, key=lambda x: (x != chosen, posts[x]["level"] != posts[chosen]["level"]))[: rate["takes"]]
    return gone, [Post(being=being, level=min(posts[x]["level"] for x in gone), traded=True)] * rate["gives"]
