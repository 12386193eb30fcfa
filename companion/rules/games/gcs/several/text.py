"""A skirmish's blows in words."""

from collections.abc import Callable, Iterator, Sequence

from companion.rules.games.gcs import text
from companion.rules.games.gcs.several.bands import Band, Blows
from companion.rules.headlines import Headline, sentence
from companion.rules.text import listed, together


def hits(band: Band, rivals: Sequence[Band], blows: Blows, name_of: Callable[[str], str]) -> Headline:
    """`Brenna hits Goblin 1 and 2 for 8 each, and Goblin 3 for 5`."""
    alike: dict[int, list[str]] = {}
    for key, damage in (hit for rival in rivals for hit in blows[band.key, rival.key].hits.items() if hit[1]):
        alike.setdefault(damage, []).append(name_of(key))
    parts = [f"{together(names)} for {damage}{' each' * (len(names) > 1)}" for damage, names in alike.items()]
    return _sentence(band, "hits", "hit", parts)


def successes(band: Band, rivals: Sequence[Band], blows: Blows) -> Headline:
    """`Brenna succeeds against Goblin 1 by 8`, where no damage is at stake."""
    scores = [(rival, blows[band.key, rival.key].score) for rival in rivals]
    parts = [f"{rival.name} by {score['margin']}" for rival, score in scores if score["success"]]
    return _sentence(band, "succeeds against", "succeed against", parts)


def _sentence(band: Band, singular: str, plural: str, parts: Sequence[str]) -> Headline:
    verb = singular if len(band.members) == 1 else plural
    return sentence(f"{band.name} {verb} {listed(parts)}") if parts else Headline()


def exchange(ally: Band, opponent: Band, blows: Blows) -> Iterator[str]:
    """The arithmetic between two bands, unless neither attacked."""
    ours, theirs = blows[ally.key, opponent.key], blows[opponent.key, ally.key]
    a, b = text.Told(ally.name, ours.score), text.Told(opponent.name, theirs.score)
    aces = ours.force.aces + theirs.force.aces
    if aces or ours.score["red"] or theirs.score["red"]:
        yield text.exchange(a, b)
        yield from text.aces(a, b, aces)
