"""Making a character in the book's five steps. A missing draw stops it; the starting limits only warn."""

from dataclasses import dataclass, field
from typing import Required, TypedDict

from companion.rules.effects import Json, Set
from companion.rules.games.ormrin import perks, reminders, skills, telling
from companion.rules.games.ormrin.beings import AGE_BONUS, ATTRIBUTES, SINGING, Person, person_of
from companion.rules.games.ormrin.draws import DRAWS, Drawn, Method, pieces_of, result_of
from companion.rules.games.ormrin.house_rules import allowance_at, method_at
from companion.rules.games.ormrin.perks import GENETIC, Taken
from companion.rules.games.ormrin.sheets import blank_sheet, check_length
from companion.rules.outcomes import ActionError, Outcome, RuleError
from companion.rules.state import State
from companion.rules.text import count, figure, listed

USUAL_MARK = 3
_CHILD_POINTS_FEWER = 5
_EXTRA_POINTS_PER_ALLOWANCE = 9


class DrawnSkill(Drawn, total=False):
    """A specialised skill, whose `value` is its draw unless points were moved to or from it."""

    name: str
    value: int


class Draft(TypedDict, total=False):
    """`attribute_order` lists the attributes as they take the best four draws, the best first."""

    name: str
    background: str
    being: str
    canine: bool
    age: int
    background_mark: int
    attribute_draws: list[Drawn]
    attribute_order: list[str]
    perks: list[Taken]
    drawn_skills: list[DrawnSkill]
    bought_skills: list[Json]
    extra_points: bool
    gear: list[Json]


class Creating(Draft, total=False):
    character: Required[str]
    overrule: bool


@dataclass
class _Making:
    """A sheet as the steps fill it in, with what each step says: its `sums`, its `warnings`, and what is `missing`."""

    draft: Draft
    person: Person
    method: Method
    allowance: int
    sheet: Json
    review: Json = field(default_factory=dict)
    sums: dict[str, str] = field(default_factory=dict)
    warnings: dict[str, list[str]] = field(default_factory=dict)
    missing: dict[str, list[str]] = field(default_factory=dict)

    def warn(self, step: str, *lines: str) -> None:
        self.warnings.setdefault(step, []).extend(lines)

    def naturals(self, step: str, draws: list[Drawn], least: int, most: int) -> list[int]:
        missing = self.missing.setdefault(step, [])
        for drawn in draws:
            try:
                DRAWS[self.method, "wide"].check(pieces_of(drawn))
            except RuleError as error:
                missing.append(str(error))
        if not least <= len(draws) <= most:
            advice = f"make {least - len(draws)} more" if len(draws) < least else f"drop {len(draws) - most}"
            wanted = count(most, "draw") if least == most else f"{least} to {most} draws"
            missing.append(f"The {step} take {wanted}: {advice}.")
        self.review[step] = {"least": least, "most": most}
        return [result_of(drawn, self.method, "wide").natural for drawn in draws]


def review(state: State, question: Draft) -> Json:
    """The sheet that a draft makes so far, and for each step what it still needs."""
    making = _make(state, question)
    told = {"sums": making.sums, "warnings": making.warnings, "missing": making.missing}
    return {"sheet": making.sheet, "stage": making.person.stage, **making.review, **told}


def create(state: State, action: Creating) -> Outcome:
    key = action["character"]
    if key in state.characters:
        raise ActionError(f"{state.characters[key]['name']} is already made: change the sheet instead.")
    if "name" not in action:
        raise ActionError("A new character needs a name.")
    making = _make(state, action)
    if (missing := [line for lines in making.missing.values() for line in lines]) and not action.get("overrule"):
        raise RuleError(missing[0])
    sheet = making.sheet
    check_length("skills", len(sheet["skills"]))
    draws: list[Drawn] = [*action.get("attribute_draws", ()), *action.get("drawn_skills", ())]
    return Outcome(
        f"{sheet['name']} joins the table with {sheet['health']} Health and {sheet['money']} EE",
        [Set(("characters", key), sheet)],
        [*making.sums.values(), *(line for lines in making.warnings.values() for line in lines)],
        reminders.of_perks(making.person, sheet["perks"]),
        [telling.hand(sheet["name"], {"character": key}, drawn) for drawn in draws],
    )


def _make(state: State, draft: Draft) -> _Making:
    person = person_of(dict(draft))
    described = {name: value for name, value in draft.items() if name in ("name", "background", "background_mark")}
    making = _Making(draft, person, method_at(state), allowance_at(state), blank_sheet(person) | described)
    for step in (_attributes, _perks, _skills, _gear, _money):
        step(making)
    return making


def _attributes(making: _Making) -> None:
    person = making.person
    draws = person.being.attribute_draws + (person.kind == "higher" and person.stage == "adult")
    bonus = AGE_BONUS[person.stage]
    naturals = making.naturals("attributes", making.draft.get("attribute_draws", []), draws, draws)
    values = [natural + bonus for natural in naturals]
    best = sorted(range(len(values)), key=lambda place: -values[place])
    order = list(dict.fromkeys((*making.draft.get("attribute_order", ()), *ATTRIBUTES)))
    taken = dict(zip(order, best, strict=False))
    making.sheet["attributes"] |= {attribute: values[place] for attribute, place in taken.items()}
    making.review["attributes"] |= {"age_bonus": bonus, "values": values, "order": order, "taken": taken}
    if values:
        assigned = listed(f"{attribute} {values[place]}" for attribute, place in taken.items())
        making.sums["attributes"] = f"Attributes: {listed(map(str, naturals))}, each + {bonus} for age; {assigned}."


def _perks(making: _Making) -> None:
    person, sheet = making.person, making.sheet
    for taken in map(perks.as_in_the_book, making.draft.get("perks", ())):
        for name, amount in perks.gains(sheet["perks"], taken).items():
            (sheet["attributes"] if name in ATTRIBUTES else sheet)[name] += amount
        sheet["perks"].append(taken)
    genetic = perks.times(sheet["perks"], GENETIC)
    allowed = perks.starting_count(person, sheet["perks"])
    left = allowed - (len(sheet["perks"]) - genetic)
    sheet["perk_choices"] = max(0, left)
    making.warn("perks", *perks.too_often(person, sheet["perks"], making.allowance, at_start=True).values())
    if left < 0:
        only = f"A lower being takes only {GENETIC}, and a perk for that."
        making.warn("perks", only if person.kind == "lower" else f"That is {count(-left, 'perk')} too many.")
    if genetic and making.draft.get("background_mark", USUAL_MARK) != 1:
        making.warn("perks", f"{GENETIC} at the start needs a background of mark 1.")
    limits = {name: perks.most_times(person, name, making.allowance, at_start=True) for name in perks.PERKS}
    making.review["perks"] = {"left": left, "limits": limits, "reminders": reminders.of_perks(person, sheet["perks"])}
    if sheet["perks"]:
        making.sums["perks"] = f"Perks: {listed(taken['name'] for taken in sheet['perks'])}."


def _skills(making: _Making) -> None:
    person, sheet, draft = making.person, making.sheet, making.draft
    most = (3 if person.stage in ("child", "ageless") else 5) + person.is_canine
    drawn = draft.get("drawn_skills", [])
    naturals = making.naturals("skills", list(drawn), 1 if person.kind == "lower" else most, most)
    named: list[Json] = []
    for place, (skill, natural) in enumerate(zip(drawn, naturals, strict=True), 1):
        sings = person.is_canine and place == most
        name = SINGING if sings else skill.get("name", f"Skill {place}")
        named.append({"name": name, "tier": "specialised", "value": skill.get("value", natural), "drawn": natural})
    extra = _EXTRA_POINTS_PER_ALLOWANCE * making.allowance
    sources = [
        ("draws", sum(naturals)),
        ("perks", sheet["skill_points"]),
        ("extra", extra if draft.get("extra_points") else 0),
        ("a child’s", -_CHILD_POINTS_FEWER if person.stage == "child" else 0),
    ]
    for learnt in (*named, *draft.get("bought_skills", ())):
        _learn(making, learnt)
    spent = sum(map(skills.worth, sheet["skills"].values()))
    left = sheet["skill_points"] = sum(points for _, points in sources) - spent
    if left < 0:
        making.warn("skills", f"The skills cost {count(-left, 'point')} too many: lower one.")
    if person.kind == "lower" and len(sheet["skills"]) > most:
        making.warn("skills", f"A lower being has at most {most} skills.")
    making.review["skills"] |= {"drawn": named, "extra": extra, "left": left}
    working = telling.summed([(name, points) for name, points in (*sources, ("spent", -spent)) if points])
    if working:
        making.sums["skills"] = f"Skill points: {working} = {figure(left)} left."


def _learn(making: _Making, skill: Json) -> None:
    name, sheet = skill["name"], making.sheet
    if skills.known_as(sheet, name):
        making.missing["skills"].append(f'Two skills are called "{name}": rename one.')
        return
    sheet["skills"][name] = {part: skill[part] for part in ("tier", "value", "attribute") if part in skill}
    if skill["tier"] != "specialised" and skill["value"] < skills.BROAD_START:
        making.warn("skills", f"A {skill['tier']} skill starts at {skills.BROAD_START}, and {name} is lower.")
    if bonus := skills.attribute_bonus(skill):
        sheet["attributes"][skill["attribute"]] += bonus


def _gear(making: _Making) -> None:
    gear = making.sheet["gear"] = making.draft.get("gear", [])
    being = making.person.being
    pieces = being.gear_pieces + perks.GEARED_PIECES * perks.times(making.sheet["perks"], perks.GEARED)
    if len(gear) > pieces:
        making.warn("gear", f"That is {count(len(gear) - pieces, 'piece')} of gear too many.")
    for item in gear:
        if item["modifier"] > being.gear_limit:
            making.warn("gear", f"Gear adds at most {being.gear_limit} to a check, and {item['name']} has more.")
    making.review["gear"] = {"pieces": pieces, "left": pieces - len(gear)}


def _money(making: _Making) -> None:
    person, sheet = making.person, making.sheet
    mark = making.draft.get("background_mark", USUAL_MARK)
    parts = [
        ("best skill", max((skill["value"] for skill in sheet["skills"].values()), default=0)),
        ("best attribute", max(sheet["attributes"].values())),
        ("Strength", sheet["attributes"]["Strength"]),
        ("background", (7 - mark) * (2 if person.kind == "human" else 1)),
        ("campaign", making.allowance),
    ]
    factor = 1
    if person.stage == "adult" and person.kind == "human":
        factor = 3
    elif person.stage == "adult" and person.is_canine:
        factor = 2
    working = telling.summed(parts)
    working = f"({working}) × {factor}" if factor > 1 else working
    wealthy = f" + Wealthy {sheet['money']}" if sheet["money"] else ""
    sheet["money"] += sum(amount for _, amount in parts) * factor
    making.sums["money"] = f"Money: {working}{wealthy} = {sheet['money']} EE."
