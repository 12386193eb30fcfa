"""What the book leaves to the table, in words to stand beside the editable numbers."""

from companion.rules.effects import Json
from companion.rules.games.ormrin import perks
from companion.rules.games.ormrin.beings import ELDER_AFTER, Person, person_of
from companion.rules.games.ormrin.perks import PERKS, SOCIALIZING, SUBORDINATES, Taken
from companion.rules.text import count

_TREATMENT = (
    "A first-aid kit heals 1, and 1 more for each full 10 over the target; nothing at 10 under. One try a person.",
    "An infirmary heals 1 to 4 (twice that for Canine People), adjusted likewise. A hospital adds its gear value.",
    "Nobody heals more than their skill. An unskilled adult counts as 1, and only with a kit.",
)


def healing(person: Person) -> str:
    if person.is_canine:
        return "Unaided, Canine People heal 2 a day from light harm (up to 2), and 2 a session from more."
    return "With some care, a human heals 1 a day from light harm (up to 2), and 1 a session from more."


def of_perks(person: Person, taken: list[Taken]) -> list[str]:
    """The perks that count only sometimes, or that the table must act on."""
    lines = [f"{name}: {PERKS[name].effect}." for name in ("Healthy", perks.GEARED) if perks.times(taken, name)]
    socializing = perks.times(taken, SOCIALIZING)
    if socializing >= 2:
        lines.append(f"{SOCIALIZING}: +{5 * (socializing // 2)} Socialization more with humans.")
    if socializing >= 3:
        lines.append(f"{SOCIALIZING}: +{5 * (socializing // 3)} Socialization more with dogs and their kin.")
    if nth := perks.times(taken, SUBORDINATES):
        followers = "1 to 4" if person.kind == "higher" else "2 to 14"
        draws = f" The latest time takes {nth} draws." if nth > 1 else ""
        lines.append(f"{SUBORDINATES}: {followers} followers, each a level lower.{draws}")
    return lines


def of_sheet(sheet: Json, allowance: int) -> dict[str, list[str]]:
    """A sheet's reminders by topic. `allowance` is 7 − d."""
    person = person_of(sheet)
    ageing = (
        f"Each year past {ELDER_AFTER} takes 5 skill points, and 1 Health goes every tight draw’s worth of years. "
        "The GM applies this."
    )
    return {
        "healing": [healing(person), *_TREATMENT],
        "perks": of_perks(person, sheet["perks"]),
        "age": [ageing] if person.stage == "elder" else [],
        "actions": [f"Cyberware or a martial art can add up to {count(allowance, 'easy action')} to a turn’s three."],
    }
