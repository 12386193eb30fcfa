"""The constants that the screen needs, so that no rule is written there."""

from dataclasses import asdict

from companion.rules.effects import Json
from companion.rules.games.ormrin import beings, creation, experience, scoring, sheets, sides, skills
from companion.rules.games.ormrin.draws import DRAWS, METHODS, WIDTHS
from companion.rules.games.ormrin.perks import PERKS

_DRAW_FACTS = ("size", "faces", "recipe", "lowest", "highest")

FACTS: Json = {
    "draws": {
        method: {width: {fact: getattr(DRAWS[method, width], fact) for fact in _DRAW_FACTS} for width in WIDTHS}
        for method in METHODS
    },
    "beings": {kind: asdict(being) for kind, being in beings.BEINGS.items()},
    "attributes": [{"name": name, "effort": beings.EFFORT[name], **more} for name, more in beings.ATTRIBUTES.items()],
    "perks": [{"name": name, "effect": perk.effect, "attribute": perk.attribute} for name, perk in PERKS.items()],
    "tiers": [{"name": tier, "worth": worth} for tier, worth in skills.WORTH.items()],
    "broad_start": skills.BROAD_START,
    "singing": beings.SINGING,
    "uses_a_day": sheets.USES_A_DAY,
    "usual_age": beings.USUAL_AGE,
    "usual_mark": creation.USUAL_MARK,
    "usual_target": scoring.USUAL_TARGET,
    "most_situation": sides.MOST_SITUATION,
    "most_defence": sides.MOST_DEFENCE,
    "most_for_session": experience.MOST_FOR_SESSION,
    "bonus_points": experience.BONUS_POINTS,
    "weapons": "unarmed 0, a stick 1, a pistol 1 or 2, a plasma cutter 4.",
    "turn": "A turn is 3 seconds: three easy actions, of which a full action costs two. Speech is free.",
}
