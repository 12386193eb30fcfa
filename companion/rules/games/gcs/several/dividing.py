"""What a screen asks while totals are divided: the suggestion, what is just enough, and what would come of it."""

from collections.abc import Mapping, Sequence, Set
from typing import Annotated, TypedDict

from companion.rules.cards import Card
from companion.rules.games.gcs import sides
from companion.rules.games.gcs.life import foreseen, known_life, likely_life, wound
from companion.rules.games.gcs.scoring import score
from companion.rules.games.gcs.several.bands import Band, Camp, Share, blows_of, forces_of, rivals_of, share_of
from companion.rules.games.gcs.several.portions import shared_out
from companion.rules.games.gcs.several.skirmishes import AboutSkirmish, Skirmish
from companion.rules.games.gcs.several.suggesting import Foe, defence, suggest, to_block
from companion.rules.outcomes import ActionError
from companion.rules.play.changes import Lead
from companion.rules.state import State


class Facing(TypedDict):
    """An opposing band, as the division stands."""

    red: Annotated[int, "What it sets against this one, less the cards that a live Ace wipes out."]
    black: int
    aces: list[Card]
    enough: Annotated[int | None, "The red that just fells all of it. Null if its life is not known, or none can."]
    block: Annotated[int | None, "The black that stops it. Null if it has a live Ace."]
    deals: Annotated[int, "The margin against it."]
    takes: Annotated[int, "Its margin."]


class Offer(TypedDict):
    key: str
    camp: Camp
    name: str
    members: list[str]
    red: int
    black: int
    aces: list[Card]
    chooses: Annotated[bool, "Whether it has anything to divide or to share."]
    chosen: bool
    shares: Annotated[dict[str, Share], "Its choice, or else the suggestion."]
    facing: dict[str, Facing]


class Fate(TypedDict):
    name: str
    character: str | None
    enough: Annotated[int | None, "The damage that fells them, if that is known."]
    down: Annotated[bool, "Whether they are down already."]


class Division(TypedDict):
    bands: list[Offer]
    fighters: dict[str, Fate]
    harm: bool
    lead: Annotated[Lead | None, "What would change."]


def division(state: State, question: AboutSkirmish) -> Division:
    """Each band that has not chosen gets the best answer to the others' shares. The opponents' is found first."""
    contest = Skirmish.of(state, question)
    if not contest.has_all_hands:
        raise ActionError("Totals are divided once everyone has drawn.")
    contest.check_veiled_draws()
    bands, sheets = contest.bands, {key: sides.sheet_for(state, each) for key, each in contest.fighters.items()}
    # With no damage at stake, to fell someone is to succeed against them.
    lives = {key: likely_life(sheet) if contest.harm else 1 for key, sheet in sheets.items()}
    known = {key: known_life(sheet) if contest.harm else None for key, sheet in sheets.items()}
    guessed = {key for key, life in known.items() if life is None}
    undecided = [band for band in bands if not contest.chosen(band)]
    edited = {key for key, fighter in contest.sides_in(question).items() if fighter.get("shares")}
    divisions = _suggested(contest, undecided, edited, lives, guessed)
    blows = blows_of(bands, divisions)

    def facing(band: Band, rival: Band) -> Facing:
        ours, theirs = blows[band.key, rival.key], blows[rival.key, band.key]
        black, needs = defence(ours.force.aces, theirs.force), [known[key] for key in rival.members]
        life = None if None in needs else sum(filter(None, needs))
        return Facing(
            red=theirs.score["red"],
            black=theirs.score["black"],
            aces=list(theirs.force.aces),
            enough=black + life if black is not None and life else None,
            block=to_block(ours.force.aces, theirs.force),
            deals=ours.score["margin"],
            takes=theirs.score["margin"],
        )

    offers = [
        Offer(
            key=band.key,
            camp=band.camp,
            name=band.name,
            members=list(band.members),
            red=band.force.totals.red,
            black=band.force.totals.black,
            aces=list(band.force.aces),
            chooses=contest.chooses(band),
            chosen=band not in undecided,
            shares=divisions[band.key],
            facing={rival.key: facing(band, rival) for rival in rivals_of(band, bands)},
        )
        for band in bands
    ]
    fates = {
        key: Fate(
            name=contest.name_of(key),
            character=each.get("character"),
            enough=known[key],
            down=not likely_life(sheets[key]),
        )
        for key, each in contest.fighters.items()
    }
    wounds, _ = wound(state, contest.damage_in(blows))
    return Division(bands=offers, fighters=fates, harm=contest.harm, lead=foreseen(state, wounds))


def _suggested(
    contest: Skirmish, undecided: Sequence[Band], edited: Set[str], lives: Mapping[str, int], guessed: Set[str]
) -> dict[str, dict[str, Share]]:
    """Every band's division. Each finds its rivals as those before it leave them, so that no two fell the same one."""
    bands = sorted(contest.bands, key=undecided.__contains__)
    divisions = {band.key: contest.division_of(band) for band in bands}

    def take(left: dict[str, int], hits: Mapping[str, int]) -> None:
        left |= {key: max(0, left[key] - points) for key, points in hits.items() if contest.harm}

    for camp in ("opponents", "allies"):
        met, left = (
            {x.key: forces_of(x, contest.bands, divisions) for x in contest.bands if x.camp != camp},
            dict(lives),
        )
        for band in (band for band in bands if band.camp == camp):
            rivals = rivals_of(band, contest.bands)
            if band in undecided:
                foes = [
                    Foe(
                        met[x.key][band.key],
                        [left[key] for key in x.members if left[key]],
                        not guessed.isdisjoint(x.members),
                    )
                    for x in rivals
                ]
                divisions[band.key] = dict(zip(met, map(share_of, suggest(band.force, foes)), strict=True))
            for rival, force in zip(rivals, forces_of(band, contest.bands, divisions).values(), strict=True):
                margin = score(force, met[rival.key][band.key])[0]["margin"]
                take(left, _with_damage(divisions[band.key][rival.key], margin, rival, left)["damage"])

    # The margins are only known once both camps have divided.
    blows, left = blows_of(contest.bands, divisions), dict(lives)
    for band in bands:
        shares = divisions[band.key] = dict(divisions[band.key])
        for rival in rivals_of(band, contest.bands):
            blow = blows[band.key, rival.key]
            is_open = band in undecided or not edited.isdisjoint(band.members)
            if is_open:
                shares[rival.key] = _with_damage(shares[rival.key], blow.score["margin"], rival, left)
            take(left, shares[rival.key]["damage"] if is_open else blow.hits)
    return divisions


def _with_damage(share: Share, margin: int, rival: Band, lives: dict[str, int]) -> Share:
    """The suggestion stands in for a sharing of some other margin."""
    if sum(share["damage"].values()) == margin and margin:
        return share
    return {**share, "damage": shared_out(margin, {key: lives[key] for key in rival.members})}
