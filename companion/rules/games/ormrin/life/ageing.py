"""The tight draw for the years until an elder loses a life."""

from collections.abc import Sequence
from typing import Annotated

from companion.rules.actions import OnCharacter
from companion.rules.effects import Set
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, DRAWS, Drawn, Method, draw_made, pieces_of
from companion.rules.games.ormrin.life import text
from companion.rules.games.ormrin.life.lifespan import ageing_of, has_died_of_age, last_loss, owes_ageing_draw
from companion.rules.games.ormrin.play.sides import hand
from companion.rules.games.ormrin.sheets import ELDER_AFTER, LISTED, Ageing, Sheet, house_rules
from companion.rules.outcomes import ActionError, Outcome, RuleError, Total
from companion.rules.play.sheets import sheet_inputs, sheet_of
from companion.rules.state import State


class DrawForAge(OnCharacter):
    draw: Annotated[Drawn, CARDS_OR_DICE]


def aged(sheet: Sheet, drawn: Drawn, method: Method, *, overrule: bool = False) -> Ageing:
    """The sheet's ageing after one more draw. One that would have killed by now is made again."""
    name, old = sheet["name"] or "The character", ageing_of(sheet)
    if not owes_ageing_draw(sheet):
        raise ActionError(f"{name} owes no draw for age: one comes after {ELDER_AFTER}, and with each life lost.")
    if len(old["years"]) >= LISTED.most:
        raise ActionError(f"A sheet holds at most {LISTED.most} draws for age.")
    draw = draw_made(drawn, method, "tight")
    years = max(1, draw.read(pieces_of(drawn)).natural)

    def after(more: int) -> Sheet:
        return {**sheet, "ageing": {**old, "years": [*old["years"], more]}}

    if overrule:
        return after(years)["ageing"]
    DRAWS[method, "tight"].check(pieces_of(drawn))
    # Ruling: where no draw could be survived, it counts from the present age.
    if has_died_of_age(after(draw.highest)):
        years += sheet["age"] - last_loss(sheet)
    if has_died_of_age(after(years)):
        raise RuleError(f"{name} would have died of age at {last_loss(sheet) + years}: draw again.")
    return after(years)["ageing"]


def age_by(sheet: Sheet, draws: Sequence[Drawn], method: Method) -> list[str]:
    """Age a new sheet in place, and return what is wrong with the draws. Any that it does not need are unused."""
    for drawn in draws:
        if not owes_ageing_draw(sheet):
            break
        try:
            sheet["ageing"] = aged(sheet, drawn, method)
        except ActionError as error:
            return [str(error)]
    return ["Age takes one more tight draw."] if owes_ageing_draw(sheet) else []


def draw_for_age(state: State, action: DrawForAge) -> Outcome:
    key, drawn, method = action["character"], action["draw"], house_rules(state)["method"]
    sheet = sheet_of(state, key, Sheet)
    ageing = aged(sheet, drawn, method, overrule=action.get("overrule", False))
    return Outcome(
        text.DRAWS_FOR_AGE.format(name=sheet["name"]),
        [Set(("characters", key, "ageing"), ageing)],
        [text.TIGHT.format(sum=draw_made(drawn, method, "tight").in_words(pieces_of(drawn)))],
        [Total("lifespan", key, "age")],
        [hand(sheet["name"], key, drawn)],
        inputs=sheet_inputs(state, [key], "age", "being", "max_health"),
    )
