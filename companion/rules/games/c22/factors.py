"""What counts in a check, in a draw for initiative and in a turn, for the pad to show by name."""

from collections.abc import Iterable

from companion.rules.games.c22 import text
from companion.rules.games.c22.fight.attacks import AboutTurn, Plan, Rating, plan_of
from companion.rules.games.c22.scoring import UsedSkill
from companion.rules.games.c22.sheets import Trait
from companion.rules.games.c22.sides import Actor
from companion.rules.play.factors import DrawSetUp, Factor, SetUp, trait_factors
from companion.rules.play.traits import Occasion, traits_of
from companion.rules.state import State
from companion.rules.text import figure, plus


def _joined(parts: Iterable[object]) -> str:
    return ", ".join(str(part) for part in parts if part)


def of_skill(skill: UsedSkill, *, with_colour: bool = True) -> list[Factor]:
    """A skill, or the colour and bonus that stand in for one, and this draw's modifier."""
    colour, found = skill.colour if with_colour else None, []
    if skill.name:
        found.append(Factor(skill.name, _joined([colour, plus(skill.bonus), skill.symbols]), "sheet"))
    elif colour or skill.bonus or skill.symbols:
        name = f"{colour.title()} skill" if colour else "Skill"
        found.append(Factor(name, _joined([plus(skill.bonus), skill.symbols]), "choice"))
    return [*found, Factor("Modifier", plus(skill.modifier), "choice")] if skill.modifier else found


def of_initiative(actor: Actor) -> SetUp:
    order = Factor("Initiative", "spades, clubs, diamonds, hearts; then by number", "rule")
    return {"sides": [_side("a", actor.name, actor.character, [order])]}


def of_turn(state: State, turn: AboutTurn) -> SetUp:
    """Side `b` is the opponent, who draws nothing."""
    plan = plan_of(state, turn)
    actor, defence = plan.actor, plan.defence

    def worn(character: str | None, occasion: Occasion) -> list[Factor]:
        return trait_factors(traits_of(state, character), occasion, Trait)

    attack = [*_means(plan), *of_skill(actor.skill, with_colour=False), *worn(actor.character, actor.occasion)]
    defences = [_rated(name, rating) for name, rating in defence.ratings.items()]
    defences += worn(defence.character, defence.occasion)
    opponent = _side("b", defence.name or "The target", defence.character, defences)
    return {"sides": [_side("a", actor.name, actor.character, attack), opponent]}


def _means(plan: Plan) -> list[Factor]:
    value, maneuver, found = plan.value, plan.maneuver, []
    effect = _joined(
        [value and f"value {value.base}", plan.weapon_accuracy and f"Accuracy {plus(plan.weapon_accuracy)}"]
    )
    if plan.weapon or effect:
        found.append(Factor(plan.weapon or "Attack", effect, "choice" if value and value.is_stated else "sheet"))
    needs = f"better with {text.needs_of(maneuver)}" if plan.has_better_effect else ""
    if "name" in maneuver or needs:
        found.append(Factor(maneuver.get("name", "Maneuver"), needs, "choice"))
    return found


def _rated(name: str, rating: Rating) -> Factor:
    return Factor(name, figure(rating.base), "choice" if rating.is_stated else "sheet")


def _side(key: str, name: str, character: str | None, factors: list[Factor]) -> DrawSetUp:
    return {"key": key, "name": name, "character": character, "hand_size": None, "factors": factors}
