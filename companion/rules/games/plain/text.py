"""The words of a flip: what counts for it, its headline and its working."""

from collections.abc import Sequence

from companion.rules.cards import SUIT_NAMES
from companion.rules.games.plain.scoring import ScoredSide, Scorer
from companion.rules.headlines import Headline, figures, sentence
from companion.rules.outcomes import FromSheet
from companion.rules.play.contests import Participant
from companion.rules.play.factors import Factor
from companion.rules.text import count, figure, labels, signed


def factors(scorer: Scorer, bonus: int, *, from_hand: bool) -> list[Factor]:
    named = [("Bonus", signed(bonus))] if bonus else []
    if scorer.extra and not from_hand:
        named.append((_keeping(scorer).title(), f"of {1 + abs(scorer.extra)}"))
    if scorer.needs:
        named.append(("Needs", _suit(scorer.needs)))
    if scorer.favours and (favoured := scorer.rules["favoured"]) != "none":
        effect = "its value, others 1" if favoured == "only" else signed(scorer.rules["suit_bonus"])
        named.append((_suit(scorer.favours).title(), effect))
    return [Factor(name, effect, "choice") for name, effect in named]


def waiting_headline(participants: Sequence[Participant], target: int | None) -> str:
    a, *b = participants
    against = f" against {b[0].name}" if b else "" if target is None else f" against {figure(target)}"
    return f"{a.name} is to flip{against}" if a.awaited else f"{a.name} has flipped{against}"


def to_flip(who: Participant) -> str:
    if who.hand_size:
        return f"{who.name} flips {count(who.hand_size, 'card')}."
    return f"{who.name} plays from their hand."


def headline(sides: Sequence[ScoredSide], against: int | None, *, success: bool | None) -> Headline:
    a, *b = sides
    name, total = a.who.name, figure(a.score.total)
    replaced = ", after a replacement" if any(side.replacement for side in sides) else ""
    if a.scorer.needs and not a.score.fits:
        return sentence(f"{name} fails", figures(f"{total}, but no {_suit(a.scorer.needs)}{replaced}"))
    if against is None:
        return sentence(f"{name} scores {total}{replaced}")
    if b and not success:
        return sentence(f"{b[0].who.name} beats {name}", figures(f"{figure(against)} against {total}{replaced}"))
    news = f"beats {b[0].who.name}" if b else "succeeds" if success else "fails"
    return sentence(f"{name} {news}", figures(f"{total} against {figure(against)}{replaced}"))


def working(side: ScoredSide) -> list[str]:
    who, scorer, cards, lines = side.who, side.scorer, side.counted, []
    if len(side.kept) < len(who.cards):
        lines.append(f"{who.name} keeps the {_keeping(scorer)} of {labels(who.cards)}: {labels(side.kept)}.")
    if side.replacement:
        lines.append(f"{who.name} replaces {labels(side.kept)} with {labels(cards)} from their hand.")
    bonuses = [("bonus", side.bonus), *((trait["name"], trait.get("bonus")) for trait in side.traits)]
    steps = [" + ".join(f"{figure(scorer.points(card))} for {card.label}" for card in cards) or "0"]
    steps += [f"{signed(amount)} {name}" for name, amount in bonuses if amount]
    total = f" = {figure(side.score.total)}" if steps[1:] or cards[1:] else ""
    sums = [
        f"{who.name}: {' '.join(steps)}{total}.",
        *(f"{trait['name']} changes how many cards {who.name} flips." for trait in side.traits if trait.get("extra")),
    ]
    return [*lines, *(FromSheet(who.character, line) if side.traits else line for line in sums)]


def reasons(a: ScoredSide, against: int | None) -> list[str]:
    """The suits and the tie, where they decide something."""
    scorer, rules, lines = a.scorer, a.scorer.rules, []
    if scorer.favours and rules["favoured"] == "only":
        lines.append(f"{_suit(scorer.favours).title()} count their value, and other suits 1.")
    if scorer.favours and rules["favoured"] == "adds":
        lines.append(f"{_suit(scorer.favours).title()} count {signed(rules['suit_bonus'])}.")
    if scorer.needs:
        lines.append(f"{a.who.name} needs {_suit(scorer.needs)}, and has {'that suit' if a.score.fits else 'none'}.")
    if a.score.fits and a.score.total == against:
        lines.append(f"On a tie, {a.who.name} {rules['ties']}s.")
    return lines


def instructions(sides: Sequence[ScoredSide], refilling: Sequence[Participant]) -> list[str]:
    is_one_card = sum(len(side.who.cards) + bool(side.replacement) for side in sides) == 1
    discarding = "Discard the card." if is_one_card else "Discard the cards."
    return [discarding, *(f"{who.name} refills their hand." for who in refilling)]


def _suit(suit: str) -> str:
    return SUIT_NAMES.get(suit, suit)


def _keeping(scorer: Scorer) -> str:
    return "worst" if scorer.extra < 0 else "best"
