"""One name for each character: the latest. An entry's words were stored with the names of their day."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from companion.journal.sessions import NOT_PLAY
from companion.review.moments import Told
from companion.rules.cards import Card

# After these, a word such as Jack or Ace is a card.
_NOT_A_CARD = r"(?<!\b[Aa] )(?<!\b[Aa]n )(?<!live )"


def rename(told: Collection[Told], names: Mapping[str, str], former: Iterable[tuple[str, str]] = ()) -> None:
    """Put `names` into these moments. `former` has (character, name) for names that the entries may not show."""
    borne = [*former, *(pair for each in told for pair in _names_in(each))]
    latest = dict(borne) | dict(names)
    if all(latest[character] == name for character, name in borne):
        return
    bearers = defaultdict(set)
    for character, name in (*borne, *latest.items()):
        bearers[name].add(character)
    for each in told:
        renames = any(effect.get("path", [])[2:] == ["name"] for effect in each.outcome.get("effects", ()))
        if each.action and each.moment.kind not in NOT_PLAY and not renames:
            _rename(each, bearers, latest)


def _names_in(told: Told) -> list[tuple[str, str]]:
    sheets = told.outcome.get("inputs", {}).get("characters", {})
    named = [(character, sheet["name"]) for character, sheet in sheets.items() if "name" in sheet]
    return [*named, *((hand["character"], hand["name"]) for hand in told.outcome.get("hands", ()) if hand["character"])]


def _rename(told: Told, bearers: Mapping[str, set[str]], latest: Mapping[str, str]) -> None:
    """A name is left where it may be somebody else's, or a part of what a user wrote."""
    moment, own = told.moment, set(_names_in(told))
    words = {}
    for name, characters in bearers.items():
        meant = {key for key in characters if (key, name) in own} or characters & {*moment.characters} or characters
        now = {latest[character] for character in meant}
        # One letter or a number could be anything in a sentence.
        words[name] = now.pop() if len(now) == 1 and not re.fullmatch(r"[A-Za-z]|[\W\d]+", name) else name
    kept = [moment.label, told.action.get("ruling")]
    for hand in moment.hands:
        kept += [hand["skill"], not hand["character"] and hand["name"], *(Card(code).label for code in hand["cards"])]
    words |= {text: text for text in kept if text}
    any_word = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w){_NOT_A_CARD}(?:{any_word})(?!\w)")

    def renamed(text: str) -> str:
        return pattern.sub(lambda match: words[match[0]], text)

    moment.headline, moment.explanation = renamed(moment.headline), list(map(renamed, moment.explanation))
    moment.hands = [hand | {"name": latest.get(hand["character"], hand["name"])} for hand in moment.hands]
    if moment.sentences:
        moment.sentences = [[{**part, "text": renamed(part["text"])} for part in parts] for parts in moment.sentences]
    # Unless it is the name that was corrected.
    if moment.first_headline and renamed(moment.first_headline) != moment.headline:
        moment.first_headline = renamed(moment.first_headline)
