"""A contest between two sides, which may be set up, drawn and finished in separate entries."""

from dataclasses import asdict, dataclass
from typing import Literal, TypedDict, cast

from companion.rules.effects import Add, Effect, Json, Move, Set
from companion.rules.games.gcs import magic, settling, sides, telling
from companion.rules.games.gcs.scoring import score
from companion.rules.games.gcs.sides import Side, Working
from companion.rules.games.gcs.telling import Told
from companion.rules.outcomes import Outcome
from companion.rules.play.letters import LETTERS, Letter
from companion.rules.play.sheets import sheet_inputs
from companion.rules.state import State
from companion.rules.text import count, listed

_SETUP = ("label", "harm", "shooting", "declared", "spell")


class Contest(TypedDict, total=False):
    contest: str
    overrule: bool
    label: str
    a: Side
    b: Side
    harm: bool
    shooting: Literal["a", "b", "both"]
    declared: str
    spell: magic.Spell


@dataclass(frozen=True)
class Setup:
    """A contest with all that earlier entries said of it, and each side's name and hand size."""

    contest: Contest
    names: dict[Letter, str]
    workings: dict[Letter, Working]

    @property
    def sides(self) -> list[Side]:
        return [self.contest["a"], self.contest["b"]]

    def size(self, letter: Letter) -> int | None:
        return sides.hand_size(self.workings[letter])

    def is_difficulty(self, letter: Letter) -> bool:
        return "difficulty" in self.contest[letter] or (letter == "b" and "spell" in self.contest)

    def harms(self, letter: Letter) -> bool:
        """Whether this side's margin is damage. One who is shot at and does not shoot back does none."""
        harm = self.contest.get("harm", not any(map(self.is_difficulty, LETTERS)))
        return harm and self.contest.get("shooting", letter) in (letter, "both")


def set_up(state: State, action: Contest) -> Setup:
    earlier = state.contests.get(action.get("contest", ""), {})
    merged = cast(Contest, {key: value for key, value in {**earlier, **action}.items() if key in _SETUP})
    for letter in LETTERS:
        merged[letter] = _merged_side(state, earlier.get(letter, {}), action.get(letter, {}))
    a, b = merged["a"], merged["b"]
    workings: dict[Letter, Working]
    if spell := merged.get("spell"):
        workings = {"a": magic.caster_working(state, a, spell), "b": magic.difficulty_working(state, a, b, spell)}
    else:
        workings = {"a": sides.working_for(state, a), "b": sides.working_for(state, b)}
    b_name = sides.name_of(state, b, "Difficulty" if spell else "Opponent")
    return Setup(merged, {"a": sides.name_of(state, a, "Player"), "b": b_name}, workings)


def _merged_side(state: State, earlier: Side, news: Side) -> Side:
    side = cast(Side, {key: value for key, value in (earlier | news).items() if value is not None})
    # Cards that are already on the table go back to the deck that they came from.
    on_table = "cards" in earlier and "cards" not in news
    side["deck"] = sides.deck_for(state, earlier if on_table else side)
    return side


def draws(state: State, question: Contest) -> Json:
    setup = set_up(state, question)
    working = {letter: sides.in_words(setup.workings[letter]) for letter in LETTERS}
    return {"a": setup.size("a"), "b": setup.size("b"), "working": working}


def contest(state: State, action: Contest) -> Outcome:
    """Lay the hands that the action brings, and score the contest once both are on the table."""
    setup = set_up(state, action)
    fresh = [letter for letter in LETTERS if "cards" in action.get(letter, {})]
    if not action.get("overrule"):
        if "spell" in action:
            magic.check_spell(state, setup.contest["a"], action["spell"])
        for letter in fresh:
            sides.check_hand(setup.names[letter], action[letter]["cards"], setup.size(letter))
    earlier = state.contests.get(action["contest"], {})
    replaced = settling.by_deck(state, (earlier[letter] for letter in fresh if letter in earlier))
    taken_back = [Move(deck, cards, "table", "draw") for deck, cards in replaced.items()]
    laying, ran_out = settling.lay(state.after(taken_back) if taken_back else state, (setup.contest[x] for x in fresh))
    finish = _score if all("cards" in side for side in setup.sides) else _wait
    return finish(state, action["contest"], setup, [*taken_back, *laying], ran_out)


def _inputs(state: State, setup: Setup) -> Json:
    return sheet_inputs(state, (side.get("character") for side in setup.sides), "abilities", "skills", "castings")


def _skill(setup: Setup, letter: Letter) -> str | None:
    return "Magic" if letter == "a" and "spell" in setup.contest else None


def _wait(state: State, key: str, setup: Setup, laying: list[Effect], ran_out: list[str]) -> Outcome:
    drawn = [letter for letter in LETTERS if "cards" in setup.contest[letter]]
    waiting = [letter for letter in LETTERS if letter not in drawn]
    names = setup.names
    return Outcome(
        f"{names[drawn[0]]} has drawn against {names[waiting[0]]}" if drawn else f"{names['a']} faces {names['b']}",
        [*laying, Set(("contests", key), {**setup.contest, "laid": settling.by_deck(state, setup.sides)})],
        ran_out,
        [f"{names[x]} draws {'now' if (size := setup.size(x)) is None else count(size, 'card')}." for x in waiting],
        [telling.hand(names[letter], setup.contest[letter], None, _skill(setup, letter)) for letter in drawn],
        {"setup": setup.contest},
        _inputs(state, setup),
    )


def _score(state: State, key: str, setup: Setup, laying: list[Effect], ran_out: list[str]) -> Outcome:
    a_side, b_side = setup.sides
    forces = [sides.force_of_side(side) for side in setup.sides]
    a, b = (
        Told(setup.names[letter], scored, setup.harms(letter), setup.is_difficulty(letter))
        for letter, scored in zip(LETTERS, score(*forces), strict=True)
    )
    wounds, life = settling.wound(state, [(b_side, a.score.margin * a.harms), (a_side, b.score.margin * b.harms)])
    clearing, instructions = settling.clear(state, setup.sides)
    effects = [*laying, *wounds, *clearing]
    if "spell" in setup.contest and "character" in a_side:
        effects.append(Add(("characters", a_side["character"], "castings"), 1))
    if key in state.contests:
        effects.append(Set(("contests", key), None))
    jokers = sides.count_jokers(setup.sides)
    explanation = [
        *life,
        *_sizes(setup),
        telling.arithmetic(a.name, a_side),
        telling.arithmetic(b.name, b_side),
        *telling.aces(a, b, forces[0].aces + forces[1].aces),
        *_missiles(setup, a, b),
        *ran_out,
    ]
    return Outcome(
        telling.headline(a, b),
        effects,
        explanation,
        [*telling.unexpected(jokers), *instructions],
        [telling.hand(a.name, a_side, a.score, _skill(setup, "a")), telling.hand(b.name, b_side, b.score)],
        {"setup": setup.contest, "a": asdict(a.score), "b": asdict(b.score), "jokers": jokers},
        _inputs(state, setup),
    )


def _sizes(setup: Setup) -> list[str]:
    lines = [f"The spell uses {listed(setup.contest['spell']['skills'])}."] if "spell" in setup.contest else []
    return lines + [
        f"{setup.names[letter]} draws {sides.in_words(setup.workings[letter])} = {setup.size(letter)}."
        for letter in LETTERS
        if len(setup.workings[letter]) > 1
    ]


def _missiles(setup: Setup, a: Told, b: Told) -> list[str]:
    if setup.contest.get("shooting") not in LETTERS:
        return []
    shooter, defender = (a, b) if setup.contest["shooting"] == "a" else (b, a)
    lines = [f"{shooter.name} is shooting, and takes no damage."] if defender.score.success else []
    if declared := setup.contest.get("declared"):
        lines.append(f"{defender.name}’s action {'comes off' if defender.score.success else 'fails'}: {declared}.")
    return lines
