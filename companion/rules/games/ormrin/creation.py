"""Making a character in the book's five steps. A missing draw stops it; the starting limits only warn."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from companion.rules.actions import OnCharacter
from companion.rules.effects import Set
from companion.rules.games.ormrin import experience, perks, sheets, text
from companion.rules.games.ormrin.draws import CARDS_OR_DICE, DRAWS, Drawn, draw_made, pieces_of
from companion.rules.games.ormrin.life import ageing, subordinates
from companion.rules.games.ormrin.life import text as life_text
from companion.rules.games.ormrin.life.lifespan import Lifespan, lifespan, points_lost
from companion.rules.games.ormrin.perks import GENETIC, SUBORDINATES
from companion.rules.games.ormrin.play.sides import hand
from companion.rules.games.ormrin.sheets import ATTRIBUTES, BEINGS, BROAD_START, LISTED, Attribute, Sheet, Skill
from companion.rules.outcomes import ActionError, Outcome, RuleError
from companion.rules.play.sheets import TokenColour, name_of
from companion.rules.shapes import Count, Name
from companion.rules.state import State
from companion.rules.text import count, figure, listed

Step = Literal["attributes", "perks", "skills", "age", "gear", "money"]

USUAL_MARK = 3
_CHILD_POINTS_FEWER = 5
_EXTRA_POINTS_PER_ALLOWANCE = 9


class DrawnSkill(Drawn, total=False):
    """A specialised skill, whose `value` is its draw unless points were moved to or from it."""

    name: Name
    value: Count


class BoughtSkill(Skill):
    name: Name


class Draft(sheets.Background, total=False):
    name: Name
    being: sheets.Kind
    canine: sheets.Canine
    age: Count
    attribute_draws: Annotated[list[Annotated[Drawn, CARDS_OR_DICE]], LISTED]
    attribute_order: Annotated[list[Attribute], LISTED, "Best draw first."]
    perks: Annotated[list[sheets.TakenPerk], LISTED]
    drawn_skills: Annotated[list[Annotated[DrawnSkill, CARDS_OR_DICE]], LISTED]
    bought_skills: Annotated[list[BoughtSkill], LISTED]
    extra_points: bool
    ageing_draws: Annotated[list[Annotated[Drawn, CARDS_OR_DICE]], LISTED, "Without this field an elder is not aged."]
    serves: Annotated[subordinates.Serves, "The post that a subordinate fills, which decides their being and level."]
    gear: Annotated[list[sheets.Item], LISTED]


class CreateCharacter(Draft, OnCharacter, total=False):
    colour: TokenColour


class AttributeStep(TypedDict):
    """It takes from `least` to `most` draws. `taken` has the place in `values` of each attribute's."""

    least: int
    most: int
    age_bonus: int
    values: list[int]
    order: list[Attribute]
    taken: dict[Attribute, int]


class PerkStep(TypedDict):
    left: int
    limits: dict[str, int | None]
    reminders: list[str]


class SkillFromDraw(BoughtSkill):
    drawn: int


class SkillStep(TypedDict):
    least: int
    most: int
    drawn: list[SkillFromDraw]
    extra: int
    left: int


class GearStep(TypedDict):
    pieces: int
    left: int


class Review(TypedDict):
    """The sheet that a draft makes so far, with each step's arithmetic, its warnings, and what it is `missing`."""

    sheet: Sheet
    stage: sheets.Stage
    attributes: AttributeStep
    perks: PerkStep
    skills: SkillStep
    lifespan: Lifespan | None
    gear: GearStep
    sums: dict[Step, str]
    warnings: dict[Step, list[str]]
    missing: dict[Step, list[str]]


def review(state: State, draft: Draft) -> Review:
    making = _Making(state, draft)
    # Each step builds on the sheet as the ones before it left it.
    return Review(
        sheet=making.sheet,
        stage=making.stage,
        attributes=making.attributes(),
        perks=making.perks(),
        skills=making.skills(),
        lifespan=making.age(),
        gear=making.gear(),
        sums=making.sums | {"money": making.money()},
        warnings=making.warnings,
        missing=making.missing,
    )


def create(state: State, action: CreateCharacter) -> Outcome:
    key = action["character"]
    if key in state.characters:
        raise ActionError(f"{name_of(state, key)} is already made: change the sheet instead.")
    if "name" not in action:
        raise ActionError("A new character needs a name.")
    made = review(state, action)
    if (missing := [line for lines in made["missing"].values() for line in lines]) and not action.get("overrule"):
        raise RuleError(missing[0])
    sheet = made["sheet"]
    if "colour" in action:
        sheet["colour"] = action["colour"]
    sheets.check_length("skills", len(sheet["skills"]))
    draws: list[Drawn] = [*action.get("attribute_draws", ()), *action.get("drawn_skills", ())]
    draws += action.get("ageing_draws", ())
    return Outcome(
        text.JOINS.format_map(sheet),
        [
            Set(("characters", key), sheet),
            *(subordinates.filling(action["serves"], key) if "serves" in action else []),
        ],
        [*made["sums"].values(), *(line for lines in made["warnings"].values() for line in lines)],
        made["perks"]["reminders"],
        [hand(sheet["name"], key, drawn) for drawn in draws],
    )


class _Making:
    """A sheet as the steps fill it in."""

    def __init__(self, state: State, draft: Draft) -> None:
        self.draft, self.method = draft, sheets.house_rules(state)["method"]
        self.allowance, self.mark = sheets.allowance_at(state), draft.get("background_mark", USUAL_MARK)
        post = subordinates.empty_post(state, draft["serves"]) if "serves" in draft else None
        being = post["being"] if post else draft.get("being")
        sheet = sheets.new_sheet(draft.get("name", ""), being, draft.get("age"), draft.get("canine", True))
        self.risen = experience.rise(state, sheet, post["level"] if post else 0)
        sheet["level"], sheet["free_subordinates"] = self.risen["level"], self.risen["free_subordinates"]
        self.may_lead = not (post and subordinates.leaders_of(state, draft["serves"]["character"]))
        leader = state.characters[draft["serves"]["character"]] if post else {}
        if leader.get("npc"):
            sheet["npc"] = True
        if leader.get("offstage"):
            sheet["offstage"] = True
        if "background" in draft:
            sheet["background"] = draft["background"]
        if "background_mark" in draft:
            sheet["background_mark"] = self.mark
        self.sheet, self.being, self.stage = sheet, BEINGS[sheet["being"]], sheets.stage_of(sheet)
        self.sums: dict[Step, str] = {}
        self.warnings: dict[Step, list[str]] = {}
        self.missing: dict[Step, list[str]] = {"attributes": [], "skills": []}

    def _warn(self, step: Step, warning: str, **parts: object) -> None:
        self.warnings.setdefault(step, []).append(warning.format_map(parts))

    def _naturals(self, step: Step, draws: Sequence[Drawn], least: int, most: int) -> list[int]:
        for drawn in draws:
            try:
                DRAWS[self.method, "wide"].check(pieces_of(drawn))
            except RuleError as error:
                self.missing[step].append(str(error))
        if not least <= len(draws) <= most:
            advice = f"make {least - len(draws)} more" if len(draws) < least else f"drop {len(draws) - most}"
            wanted = count(most, "draw") if least == most else f"{least} to {most} draws"
            self.missing[step].append(f"The {step} take {wanted}: {advice}.")
        return [draw_made(drawn, self.method, "wide").read(pieces_of(drawn)).natural for drawn in draws]

    def attributes(self) -> AttributeStep:
        draws = self.being.attribute_draws + (self.sheet["being"] == "higher" and self.stage == "adult")
        bonus = sheets.AGE_BONUS[self.stage]
        naturals = self._naturals("attributes", self.draft.get("attribute_draws", []), draws, draws)
        values = [natural + bonus for natural in naturals]
        order = list(dict.fromkeys((*self.draft.get("attribute_order", ()), *ATTRIBUTES)))
        taken = dict(zip(order, sorted(range(len(values)), key=lambda place: -values[place]), strict=False))
        self.sheet["attributes"] |= {attribute: values[place] for attribute, place in taken.items()}
        if values:
            given = listed(f"{attribute} {values[place]}" for attribute, place in taken.items())
            self.sums["attributes"] = text.ATTRIBUTE_SUM.format(drawn=listed(map(str, naturals)), bonus=bonus, to=given)
        return AttributeStep(least=draws, most=draws, age_bonus=bonus, values=values, order=order, taken=taken)

    def perks(self) -> PerkStep:
        sheet, self.warnings["perks"] = self.sheet, []
        for taken in map(perks.as_in_the_book, self.draft.get("perks", ())):
            for counter, amount in perks.perk_of(taken).gains.items():
                sheet[counter] += amount
            for attribute, amount in perks.boosts(sheet["perks"], taken).items():
                sheet["attributes"][attribute] += amount
            sheet["perks"].append(taken)
        names, left = [taken["name"] for taken in sheet["perks"]], perks.left_to_choose(sheet)
        left += self.risen["perk_choices"]
        sheet["perk_choices"] = max(0, left)
        for name in dict.fromkeys(names):
            most = perks.most_times(sheet, name, self.allowance, at_start=True)
            if most is not None and names.count(name) > most:
                self._warn("perks", text.TOO_OFTEN, perk=name, often=text.how_often(most))
        if left < 0:
            warning = text.ONLY_GENETIC if sheet["being"] == "lower" else text.TOO_MANY_PERKS
            self._warn("perks", warning, perks=count(-left, "perk"))
        if GENETIC in names and self.mark != 1:
            self._warn("perks", text.NEEDS_BACKGROUND)
        if SUBORDINATES in names and not self.may_lead:
            self.missing["perks"] = [life_text.TOO_DEEP.format_map(sheet)]
        if names:
            self.sums["perks"] = text.PERK_SUM.format(perks=listed(names))
        limits = {name: perks.most_times(sheet, name, self.allowance, at_start=True) for name in perks.PERKS}
        return PerkStep(left=left, limits=limits, reminders=life_text.next_steps(sheet["name"], names))

    def skills(self) -> SkillStep:
        sheet, drawn = self.sheet, self.draft.get("drawn_skills", [])
        most = (3 if self.stage in ("child", "ageless") else 5) + sheet["canine"]
        least = 1 if sheet["being"] == "lower" else most
        naturals = self._naturals("skills", drawn, least, most)
        named = []
        for place, (skill, natural) in enumerate(zip(drawn, naturals, strict=True), 1):
            name = sheets.SINGING if sheet["canine"] and place == most else skill.get("name", f"Skill {place}")
            named.append(SkillFromDraw(name=name, tier="specialised", value=skill.get("value", natural), drawn=natural))
        for learnt in (*named, *self.draft.get("bought_skills", ())):
            self._learn(learnt)
        extra = _EXTRA_POINTS_PER_ALLOWANCE * self.allowance
        lost_to_age = points_lost(sheet, 0) if "ageing_draws" in self.draft else 0
        steps = [
            ("draws", sum(naturals)),
            ("perks", sheet["skill_points"]),
            ("extra", extra if self.draft.get("extra_points") else 0),
            ("a child’s", -_CHILD_POINTS_FEWER if self.stage == "child" else 0),
            ("levels", self.risen["skill_points"]),
            ("age", -lost_to_age),
            ("spent", -sum(map(sheets.worth, sheet["skills"].values()))),
        ]
        left = sheet["skill_points"] = sum(points for _, points in steps)
        if left < 0:
            warning = text.TOO_DEAR_FOR_AGE if lost_to_age else text.TOO_DEAR
            self._warn("skills", warning, points=count(-left, "point"), lost=lost_to_age)
        if sheet["being"] == "lower" and len(sheet["skills"]) > most:
            self._warn("skills", text.TOO_MANY_SKILLS, most=most)
        if working := text.summed([(name, points) for name, points in steps if points]):
            self.sums["skills"] = text.SKILL_SUM.format(working=working, left=figure(left))
        return SkillStep(least=least, most=most, drawn=named, extra=extra, left=left)

    def _learn(self, learnt: BoughtSkill) -> None:
        name, skill = learnt["name"], Skill(tier=learnt["tier"], value=learnt["value"])
        if sheets.known_as(self.sheet, name):
            self.missing["skills"].append(f'Two skills are called "{name}": rename one.')
            return
        self.sheet["skills"][name] = skill
        if skill["tier"] != "specialised" and skill["value"] < BROAD_START:
            self._warn("skills", text.TOO_LOW, tier=skill["tier"], skill=name)
        if "attribute" in learnt:
            skill["attribute"] = learnt["attribute"]
            self.sheet["attributes"][learnt["attribute"]] += sheets.attribute_bonus(skill)

    def age(self) -> Lifespan | None:
        if "ageing_draws" in self.draft:
            self.missing["age"] = ageing.age_by(self.sheet, self.draft["ageing_draws"], self.method)
        if "ageing" in self.sheet:
            self.sums["age"] = life_text.lives_left(self.sheet)
        return lifespan(self.sheet)

    def gear(self) -> GearStep:
        gear = self.sheet["gear"] = self.draft.get("gear", [])
        pieces = self.being.gear_pieces + perks.GEARED_PIECES * perks.times(self.sheet["perks"], perks.GEARED)
        if len(gear) > pieces:
            self._warn("gear", text.TOO_MUCH_GEAR, pieces=count(len(gear) - pieces, "piece"))
        for item in gear:
            if item["modifier"] > self.being.gear_limit:
                self._warn("gear", text.TOO_GOOD, limit=self.being.gear_limit, item=item["name"])
        return GearStep(pieces=pieces, left=pieces - len(gear))

    def money(self) -> str:
        sheet, is_human = self.sheet, self.sheet["being"] == "human"
        steps = [
            ("best skill", max((skill["value"] for skill in sheet["skills"].values()), default=0)),
            ("best attribute", max(sheet["attributes"].values())),
            ("Strength", sheet["attributes"]["Strength"]),
            ("background", (7 - self.mark) * (2 if is_human else 1)),
            ("campaign", self.allowance),
        ]
        factor = (3 if is_human else 1 + sheet["canine"]) if self.stage == "adult" else 1
        wealthy = sheet["money"]
        sheet["money"] += sum(amount for _, amount in steps) * factor
        return text.money(steps, factor, wealthy, sheet["money"])
