"""What skills are worth."""

from companion.rules.effects import Json

# What one point of a skill costs in skill points.
WORTH = {"specialised": 1, "concentrated": 2, "full": 4}
# Where a concentrated or a full skill starts.
BROAD_START = 5
_WORTH_PER_ATTRIBUTE_POINT = 10
_MOST_ATTRIBUTE_POINTS = 5


def worth(skill: Json) -> int:
    return int(skill["value"]) * WORTH[skill["tier"]]


def attribute_bonus(skill: Json) -> int:
    """What a full skill adds to its attribute."""
    if skill["tier"] != "full" or not skill.get("attribute"):
        return 0
    return max(0, min(_MOST_ATTRIBUTE_POINTS, worth(skill) // _WORTH_PER_ATTRIBUTE_POINT))


def known_as(sheet: Json, name: str) -> str | None:
    """The sheet's own spelling of a skill, or None if the character lacks it."""
    return next((str(known) for known in sheet.get("skills", {}) if known.casefold() == name.casefold()), None)


def value_of(sheet: Json, name: str) -> int:
    known = known_as(sheet, name)
    return 0 if known is None else int(sheet["skills"][known]["value"])
