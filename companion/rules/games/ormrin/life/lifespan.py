"""The lives of age. They follow from a character's age and the draws made for it, so a birthday only adds a year."""

from itertools import accumulate
from typing import TypedDict

from companion.rules.games.ormrin.sheets import ELDER_AFTER, Ageing, Sheet, stage_of

POINTS_A_YEAR = 5
ONE_LIFE_AFTER = 88


class Lifespan(TypedDict):
    """`next_loss` is the age at which a life goes. While any is left, None means that a draw is owed."""

    lives: int
    most: int
    next_loss: int | None


def ageing_of(sheet: Sheet) -> Ageing:
    return sheet.get("ageing") or Ageing(lives=max(1, sheet["max_health"]), years=[])


def last_loss(sheet: Sheet) -> int:
    """The age that the next draw counts from."""
    return ELDER_AFTER + sum(ageing_of(sheet)["years"])


def lifespan(sheet: Sheet) -> Lifespan | None:
    """Only an elder has one."""
    if stage_of(sheet) != "elder" or sheet.get("object"):
        return None
    ageing, age = ageing_of(sheet), sheet["age"]
    losses = [ELDER_AFTER + years for years in accumulate(ageing["years"])]
    # Ruling: a life that goes on the 89th birthday is taken before the rest are cut to one.
    lives = ageing["lives"] - sum(loss <= min(age, ONE_LIFE_AFTER + 1) for loss in losses)
    if age > ONE_LIFE_AFTER:
        lives = min(lives, 1) - sum(ONE_LIFE_AFTER + 1 < loss <= age for loss in losses)
    next_loss = next((loss for loss in losses if loss > age), None) if lives > 0 else None
    return Lifespan(lives=max(0, lives), most=ageing["lives"], next_loss=next_loss)


def has_died_of_age(sheet: Sheet) -> bool:
    span = lifespan(sheet)
    return span is not None and span["lives"] == 0


def owes_ageing_draw(sheet: Sheet) -> bool:
    span = lifespan(sheet)
    return span is not None and span["lives"] > 0 and span["next_loss"] is None


def points_lost(sheet: Sheet, since: int) -> int:
    """The skill points that the birthdays after the age `since` have taken."""
    return POINTS_A_YEAR * (sheet["age"] - max(since, ELDER_AFTER)) if stage_of(sheet) == "elder" else 0
