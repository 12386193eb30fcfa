"""Cards known from one picture each: a pack's own Jokers, an odd deck, or tarot."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from recognizer.classes import CODES, JOKERS
from recognizer.frames import Frame
from recognizer.order import laid_order
from recognizer.pixels import Pixels
from recognizer.scan import FoundCard, Outline, Scan
from recognizer.taught.landmarks import Atlas, landmarks_of_card
from recognizer.taught.likeness import WHOLE, Array, Likeness, Thumbnail, corners_in, face_at, fitted, likeness, snugged

# The longer sides at which a photo is searched and compared. SIFT's memory is what keeps the first two low.
_SEARCH_SIDE, _QUICK_SEARCH_SIDE, _COMPARE_SIDE = 640, 480, 1000
_TRIED_AT_A_PLACE = 3
_MOST_PLACES = 20
# Shares of a taught drawing. A part of a tarot card is enough to know it by, but playing cards are too alike.
_GLIMPSED, _PLAIN, _NEARLY_ALL = 0.33, 0.4, 0.8
_FLAWLESS = 0.04
_SAME_TINT, _OTHER_TINT = 0.3, 0.55
_CLEAR_LEAD = 0.06
_TWIN_SUIT = {"H": "D", "D": "H", "S": "C", "C": "S"}
_OTHER_JOKER = dict(zip(JOKERS, reversed(JOKERS), strict=True))


@dataclass(frozen=True)
class _Lesson:
    """What is kept of one taught picture."""

    card: str
    face: Pixels


@dataclass
class _Match:
    card: str
    looks: Likeness
    rivals: list["_Match"] = field(default_factory=list)
    """Other cards that fit the same place less well, best first."""

    @property
    def is_tarot(self) -> bool:
        return self.card not in CODES

    @property
    def is_flawless(self) -> bool:
        return self.looks.unlike < _FLAWLESS and self.looks.tint < _SAME_TINT

    @property
    def merit(self) -> float:
        """Tarot is printed in many colourings, so only playing cards are judged by theirs."""
        return 1 - self.looks.unlike - (0 if self.is_tarot else self.looks.tint / 2)

    def lies_at(self, outline: Outline | Array) -> bool:
        return bool(np.abs(self.looks.places_of(np.mean(outline, axis=0)) - 0.5).max() < 0.16)

    def explains(self, found: FoundCard) -> bool:
        """Whether the general reader's card is this one, or something read into its drawing."""
        if self.looks.shows_at(found.index) or (self.looks.seen > _NEARLY_ALL and self.lies_at(found.outline)):
            return True
        return self.is_tarot and not found.sure and self.looks.covers(found.index)


class TaughtDeck:
    """Adds taught cards to the general reader's. Not to be shared between threads."""

    def __init__(self, pictures: Iterable[tuple[str, Pixels]]) -> None:
        """Takes each card's code with its picture, as `cut_out` gives it. A card may have several."""
        learnt = [(_Lesson(card, face_at(picture, WHOLE)), landmarks_of_card(picture)) for card, picture in pictures]
        self._lessons = [lesson for lesson, _ in learnt]
        self._cards = {lesson.card for lesson in self._lessons}
        self._gists = np.array([Thumbnail(lesson.face).gist() for lesson in self._lessons])
        self._atlas = Atlas([landmarks for _, landmarks in learnt])

    def unload(self) -> None:
        """Free most of its memory for other work. Nothing has to be learnt again."""
        self._atlas.unload()

    def improve(self, scan: Scan, picture: Pixels, *, quick: bool = False) -> Scan:
        """The general reader's scan of a picture with the taught cards in it, still one item for each physical card."""
        if not self._cards:
            return scan
        cards, unread = list(scan.cards), list(scan.unread)
        taught: list[FoundCard] = []
        for match in _best_at_each_place(self._matches(scan, picture, quick)):
            readings = [found for found in cards if match.explains(found)]
            general = max(readings, key=lambda found: found.confidence, default=None)
            if naming := self._naming(match, general):
                taught.append(_found(match, general, *naming))
                cards = [found for found in cards if found not in readings]
                unread = [outline for outline in unread if not match.lies_at(outline)]
        if not taught:
            return scan
        if all(found.card not in CODES for found in taught) and not any(found.sure for found in cards):
            # Among tarot cards, what passes for a doubtful playing card is more likely one that was not taught.
            cards, unread = [], [*unread, *(found.outline for found in cards)]
        laid = _in_order([*cards, *_doubting_twins(taught, self._cards)], picture)
        return replace(scan, cards=laid, unread=tuple(unread))

    def _matches(self, scan: Scan, picture: Pixels, quick: bool) -> list[_Match]:
        """By landmarks anywhere; then, for cards too small or too plain to have any, by their whole face."""
        picture = fitted(picture, min(_COMPARE_SIDE, max(picture.shape[:2])))
        open_places = [*scan.unread, *(found.outline for found in scan.cards if found.card in JOKERS)]
        if quick and self._cards <= set(JOKERS):
            # Most tables teach only their Jokers, and video is quicker for not searching when each of those is plain.
            faces = [self._by_face(picture, np.array(place)) for place in open_places[:_MOST_PLACES]]
            if all(faces):
                return list(chain(*faces))
        open_places += [found.outline for found in scan.cards if not found.sure and found.card not in JOKERS]
        placings = self._atlas.search(picture, _QUICK_SEARCH_SIDE if quick else _SEARCH_SIDE)
        matches = [_match(self._lessons[number], picture, outline) for number, outline in placings]
        matches = [match for match in matches if match.looks.seen > _GLIMPSED]
        settled = _best_at_each_place(replace(match, rivals=[]) for match in matches)
        places = [match.looks.outline for match in settled if not match.is_tarot]
        places += [np.array(place) for place in open_places if not any(match.lies_at(place) for match in settled)]
        return matches + [match for place in places[:_MOST_PLACES] for match in self._by_face(picture, place)]

    def _by_face(self, picture: Pixels, place: Array) -> list[_Match]:
        turns = (place, np.roll(place, 2, axis=0))
        fits = np.array([self._gists @ Thumbnail(face_at(picture, outline)).gist() for outline in turns])
        likeliest = np.argsort(-fits.max(axis=0))[:_TRIED_AT_A_PLACE]
        matches = [_match(self._lessons[number], picture, turns[fits[:, number].argmax()]) for number in likeliest]
        return [match for match in matches if match.looks.seen > _NEARLY_ALL]

    def _naming(self, match: _Match, general: FoundCard | None) -> tuple[str, bool] | None:
        """A match's card and whether it is sure, given what the general reader saw there. None leaves that as it is."""
        card, looks = match.card, match.looks
        sure = looks.seen > _PLAIN and all(match.merit - rival.merit > _CLEAR_LEAD for rival in match.rivals)
        disputed = general.card if general and general.sure and general.card not in (card, *JOKERS) else None
        if match.is_tarot:
            return card, sure and (not disputed or looks.seen > _NEARLY_ALL)
        if disputed and not match.is_flawless:
            return None
        if card in JOKERS:
            is_other = looks.tint > _OTHER_TINT and not match.rivals
            return _OTHER_JOKER[card] if is_other else card, sure and looks.tint < _SAME_TINT
        if general and general.card == card:
            return card, general.sure or (sure and match.is_flawless)
        # Cards of one rank and colour may differ in little but their pips, so only a taught one can be ruled out.
        twin = card[:-1] + _TWIN_SUIT[card[-1]]
        if looks.seen < _NEARLY_ALL or (disputed == twin and not (sure and twin in self._cards)):
            return None
        return card, sure and match.is_flawless and {twin, disputed or twin} <= self._cards


def _found(match: _Match, general: FoundCard | None, card: str, sure: bool) -> FoundCard:
    if match.is_tarot:
        general = None
    choices = [match.card, *(rival.card for rival in match.rivals)]
    choices += [_OTHER_JOKER[card]] if card in JOKERS else []
    choices += [general.card, *general.choices] if general else []
    outline = tuple((float(x), float(y)) for x, y in match.looks.outline)
    return FoundCard(
        card,
        confidence=round(0.9 + match.looks.seen / 10 if sure else 0.4 + match.looks.seen * 0.4, 3),
        sure=sure,
        outline=outline,
        choices=tuple(choice for choice in dict.fromkeys(choices) if choice != card)[:4],
        index=general.index if general else _near_first_corner(outline),
    )


def _match(lesson: _Lesson, picture: Pixels, outline: Array) -> _Match:
    """Fitting closer helps a card that shows whole, and misleads where part of it is covered."""
    taught = Thumbnail(lesson.face)
    looks = likeness(taught, picture, outline)
    if looks.unlike > _FLAWLESS:
        closer = likeness(taught, picture, snugged(taught, picture, outline))
        looks = min(looks, closer, key=lambda each: each.unlike)
    return _Match(lesson.card, looks)


def _best_at_each_place(matches: Iterable[_Match]) -> list[_Match]:
    """Only one card shows at any point, so a match that rests on a better one's pixels is no card of its own."""
    best: list[_Match] = []
    for match in sorted(matches, key=lambda match: -match.merit):
        outline, evidence = match.looks.outline, match.looks.evidence
        winner = next((other for other in best if other.lies_at(outline) or other.looks.shows_at(evidence)), None)
        if winner is None:
            best.append(match)
        elif match.card not in (winner.card, *(rival.card for rival in winner.rivals)):
            winner.rivals.append(match)
    return best


def _doubting_twins(taught: list[FoundCard], known: set[str]) -> list[FoundCard]:
    """Some packs' Jokers are just alike. Two of one colour, where the other was never taught, may be such a pair."""
    named = [found.card for found in taught]
    twins = {joker for joker in JOKERS if named.count(joker) > 1 and _OTHER_JOKER[joker] not in known}
    return [replace(found, sure=False, confidence=0.5) if found.card in twins else found for found in taught]


def _near_first_corner(outline: Outline) -> tuple[float, float]:
    (x, y), (far_x, far_y) = outline[0], outline[2]
    return 0.88 * x + 0.12 * far_x, 0.88 * y + 0.12 * far_y


def _in_order(cards: list[FoundCard], picture: Pixels) -> tuple[FoundCard, ...]:
    frames = [Frame.of([complex(x, y) for x, y in corners_in(picture, found.outline)]) for found in cards]
    return tuple(cards[number] for number in laid_order([_right_way_up(frame) for frame in frames]))


def _right_way_up(frame: Frame) -> Frame:
    """A reversed card keeps its place in its row."""
    return frame.turned() if frame.down.imag < 0 else frame
