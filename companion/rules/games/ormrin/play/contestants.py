"""A side with its sheet: what it adds to its draw and why, and what that costs it."""

from dataclasses import dataclass, replace
from functools import cached_property

from companion.rules.effects import Add, Effect
from companion.rules.games.ormrin import perks, sheets
from companion.rules.games.ormrin.draws import Draw, Result, Working, draw_made, pieces_of
from companion.rules.games.ormrin.play import gear, text
from companion.rules.games.ormrin.play.fights import EASY_ACTION, FULL_ACTION
from companion.rules.games.ormrin.play.scoring import Score
from companion.rules.games.ormrin.play.sides import MOST_DEFENCE, MOST_SITUATION, Side, hand
from companion.rules.games.ormrin.sheets import BEINGS, EFFORT, SINGING, Attribute, Sheet, Trait
from companion.rules.games.ormrin.text import exhausted
from companion.rules.outcomes import ActionError, Hand, RuleError, Total
from companion.rules.play.factors import Factor, trait_factors
from companion.rules.play.traits import Occasion, effect_of, is_active, is_used_up
from companion.rules.text import count, listed, plus

_Step = tuple[str, int, str | None]


@dataclass(frozen=True)
class Contestant:
    """The one who `acts` started the check. A side that is `attacked` may be harmed, and one that `harms` may do so."""

    side: Side
    sheet: Sheet
    rules: sheets.HouseRules
    acts: bool
    attacked: bool
    harms: bool = False

    def __post_init__(self) -> None:
        if "veiled" in self.sheet:
            return
        carried = {each["name"].casefold() for each in self.traits.values() if each["kind"] == "gear"}
        for item in self.side.get("gear", ()):
            if item.casefold() not in carried:
                raise ActionError(f'{self.name} has no gear called "{item}".')
        if self.side.get("effort") and "attribute" not in self.side:
            raise ActionError(f"Say which attribute {self.name} spends effort on.")
        for perk in self.side.get("perks", ()):
            if perk not in perks.sometimes(self.sheet, self.side.get("attribute")):
                raise ActionError(f'{self.name} has no switch "{perk}" on this attribute.')

    @property
    def draws(self) -> bool:
        return self.acts or self.side.get("resists", True)

    @property
    def name(self) -> str:
        return self.sheet["name"]

    @property
    def draw(self) -> Draw:
        return draw_made(self.side, self.rules["method"], BEINGS[self.sheet["being"]].width)

    @property
    def result(self) -> Result:
        return self.draw.read(pieces_of(self.side))

    @property
    def skill(self) -> str | None:
        return sheets.known_as(self.sheet, self.side.get("skill", ""))

    @property
    def attribute_is_free(self) -> bool:
        return self.rules["unskilled"] == "free" and self.skill is None

    @property
    def spends_effort(self) -> bool:
        return self.side.get("effort", False) and not self.attribute_is_free

    @property
    def attribute(self) -> Attribute | None:
        """The one that is added."""
        return self.side.get("attribute") if self.spends_effort or self.attribute_is_free else None

    @property
    def actions(self) -> int:
        """The easy actions that the check takes. Each song is one, and songs alone take no more."""
        songs = self.side.get("songs", 0)
        if self.harms:
            return FULL_ACTION + songs
        return songs or (EASY_ACTION if self.side.get("easy") else FULL_ACTION)

    # Gear and conditions.

    @cached_property
    def traits(self) -> dict[str, Trait]:
        return gear.all_traits(self.sheet)

    @property
    def occasion(self) -> Occasion:
        uses = [self.side.get("skill"), self.side.get("attribute"), SINGING if self.side.get("songs") else None]
        return Occasion(self.harms or self.attacked, [name for name in uses if name], self._numbers)

    @property
    def _numbers(self) -> list[str]:
        """Those of a trait that this side's part in the check uses."""
        uses = {"modifier": self.draws, "damage": self.harms, "armour": self.attacked or not self.draws}
        return [number for number, is_used in uses.items() if is_used]

    def _bears(self, trait: Trait) -> bool:
        return any(map(trait.get, self._numbers))

    def _is_named(self, trait: Trait) -> bool:
        return trait["kind"] == "gear" and trait["name"].casefold() in map(str.casefold, self.side.get("gear", ()))

    def _has_switch(self, key: str, trait: Trait) -> bool:
        """Whether it counts by being on. Any other gear counts only when it is named for this draw.

        Ruling: a weapon is no help to someone who only defends. A listed piece has no scope unless it is a weapon.
        """
        is_idle_weapon = trait["kind"] == "gear" and trait.get("damage") and self.attacked and not self.harms
        is_scoped = key in self.sheet.get("traits", {}) or trait["in_combat"]
        return is_scoped and self.occasion.is_within(trait) and not (is_idle_weapon or self._is_named(trait))

    @cached_property
    def counted(self) -> dict[str, Trait]:
        """One weapon does the harm, so another that adds nothing else is neither named nor used up."""
        in_use = {
            key: trait
            for key, trait in self.traits.items()
            if self._bears(trait) and (self._is_named(trait) or (self._has_switch(key, trait) and is_active(trait)))
        }
        weapons = [key for key, trait in in_use.items() if trait["kind"] == "gear" and trait.get("damage")]
        spare = sorted(weapons, key=lambda key: -in_use[key]["damage"])[1:]
        others = [number for number in self._numbers if number != "damage"]
        return {key: trait for key, trait in in_use.items() if key not in spare or any(map(trait.get, others))}

    @property
    def _harming(self) -> list[Trait]:
        """The best weapon, and the conditions that add to it."""
        harming = [each for each in self.counted.values() if each.get("damage")]
        best = max((each for each in harming if each["kind"] == "gear"), key=lambda each: each["damage"], default=None)
        return [each for each in harming if each is best or each["kind"] == "condition"]

    @property
    def damage(self) -> int:
        return self.side.get("damage", sum(each["damage"] for each in self._harming))

    @property
    def armour(self) -> int:
        worn = sum(each.get("armour", 0) for each in self.counted.values())
        return self.side.get("armour", max(0, self.sheet["armour"] + worn))

    def unnamed_traits(self) -> list[str]:
        """Lines for those that count as damage or armour."""
        stated = {"damage": "damage" in self.side, "armour": "armour" in self.side or "defence" in self.side}
        sources = {"damage": self._harming, "armour": list(self.counted.values())}
        damage, armour = (
            [each["name"] for each in sources[number] if each.get(number)]
            if number in self._numbers and not is_stated
            else []
            for number, is_stated in stated.items()
        )
        return text.also_counted(self.name, damage, armour)

    # The sum.

    @cached_property
    def _steps(self) -> list[_Step]:
        """Each has the side's field that chooses it, if one does."""
        side, skills, skill, attribute = self.side, self.sheet["skills"], self.skill, self.attribute
        defence = side.get("defence", min(self.armour, MOST_DEFENCE) if self.attacked else 0)
        steps: list[_Step] = [("situation", side.get("situation", 0), "situation"), *self._from_traits()]
        steps.append(("passive defence", defence, None))
        singing = sheets.known_as(self.sheet, SINGING) if side.get("songs") else None
        if skill and skill != singing:
            steps.append((skill, skills[skill]["value"], "skill"))
        if attribute:
            steps.append((attribute, self.sheet["attributes"].get(attribute, 0), "attribute"))
            steps += [(name, 1, None) for name in gear.raising(self.sheet, attribute)]
            switches = perks.sometimes(self.sheet, attribute).items()
            steps += [(name, amount, "perks") for name, amount in switches if name in side.get("perks", ())]
        if singing:
            steps += [("singing", skills[singing]["value"], "songs")] * side["songs"]
        steps.append(("bonus", side.get("bonus", 0), "bonus"))
        return [step for step in steps if step[1]]

    def _from_traits(self) -> list[_Step]:
        """Gear from the sheet stops at the limit. More than that is stated only with the GM's leave."""
        stated, counted = self.side.get("other_gear", 0), self.counted.values()
        of_gear = stated + sum(each.get("modifier", 0) for each in counted if each["kind"] == "gear")
        over = max(0, of_gear - max(stated, BEINGS[self.sheet["being"]].gear_limit))
        steps: list[_Step] = [(each["name"], each.get("modifier", 0), "gear") for each in counted]
        return [*steps, ("gear", stated, "other_gear"), (text.OVER_THE_LIMIT, -over, None)]

    @property
    def working(self) -> Working:
        return [(name, amount) for name, amount, _ in self._steps]

    @property
    def bonus(self) -> int:
        return sum(amount for _, amount in self.working)

    def factors(self) -> list[Factor]:
        """All that counts, and then what could be made to count with one tap."""
        if not self.draws:
            own = [Factor("Armour", str(self.armour), "sheet")]
            own += [
                Factor("Situation", plus(n), "choice", field="situation") for n in [self.side.get("situation")] if n
            ]
        else:
            own = [
                Factor(name[0].upper() + name[1:], plus(amount), "choice" if field else "sheet", field=field)
                for name, amount, field in self._steps
                if field not in ("gear", "perks")
            ]
            own += [Factor("Damage", str(self.damage), "rule")] if self.harms else []
            own += [Factor(reason.capitalize(), "1 Stamina", "rule") for reason in self._tiring()]
        return sorted([*self._switches(), *own], key=lambda factor: not factor.counts)

    def _switches(self) -> list[Factor]:
        chosen, switches = self.side.get("perks", ()), []
        for name, amount in perks.sometimes(self.sheet, self.attribute).items():
            switches.append(Factor(name, plus(amount), "choice", counts=name in chosen, field="perks"))
        for key, trait in self.traits.items():
            if self._has_switch(key, trait):
                switches += trait_factors({key: trait}, self.occasion, Trait)
            elif self._bears(trait) and trait["kind"] == "gear" and not is_used_up(trait):
                offer = Factor(trait["name"], effect_of(trait, Trait, self._numbers), "choice", field="gear")
                switches.append(replace(offer, counts=key in self.counted))
        return switches

    def hand(self, score: Score | None = None) -> Hand:
        skill = self.skill or self.side.get("skill") or self.side.get("attribute")
        return hand(self.name, self.side.get("character"), self.side, skill, score)

    def check(self) -> None:
        """Raise a RuleError for the first thing that the side may not add, or cannot pay for."""
        side, name, sheet = self.side, self.name, self.sheet
        if abs(side.get("situation", 0)) > MOST_SITUATION:
            raise RuleError(f"The situation counts from −{MOST_SITUATION} to +{MOST_SITUATION}: bring it within that.")
        if side.get("other_gear", 0) > (limit := BEINGS[sheet["being"]].gear_limit):
            raise RuleError(f"Gear adds at most {limit} for {name}: lower it.")
        if side.get("defence", 0) > MOST_DEFENCE:
            raise RuleError(f"Passive defence adds at most {MOST_DEFENCE}: lower it.")
        if side.get("songs") and not sheet["canine"]:
            raise RuleError(f"Only Canine People sway others by singing: leave the song out for {name}.")
        if self.spends_effort and sheet[EFFORT[side["attribute"]]] <= 0:
            raise RuleError(f"{name} has no {side['attribute']} effort left today: go without, or start a new day.")
        if side.get("songs", 0) > max(0, sheet["songs"]):
            raise RuleError(f"{name} has {count(sheet['songs'], 'song')} left today: sing less, or start a new day.")
        for trait in self.counted.values():
            if is_used_up(trait):
                raise RuleError(f"{name}’s {trait['name']} has no use left: recharge it, or go without.")

    def check_able(self) -> None:
        """Raise a RuleError if the side is in no state to draw."""
        if self.acts and self.sheet["stamina"] <= 0:
            raise RuleError(f"{exhausted(self.sheet)}: take a long rest first.")
        if self.draws and sheets.is_down(self.sheet):
            cannot = "cannot act" if self.acts else "does not resist: leave that draw out"
            raise RuleError(f"{text.is_down(self.sheet)}, and {cannot}.")

    @property
    def _goes_on_unrested(self) -> bool:
        """Ruling: resisting is not an action of one's own. A single song takes an easy one."""
        return self.sheet["strain"] > 0 and not self.side.get("easy", not self.acts or self.actions == EASY_ACTION)

    def _tiring(self) -> list[str]:
        """What costs Stamina whatever is drawn."""
        costs = {"a tiring check": self.side.get("tiring"), "going on without a short rest": self._goes_on_unrested}
        return [reason for reason, applies in costs.items() if applies and "character" in self.side]

    def pay(self) -> tuple[list[Effect], list[Total]]:
        """The effort, songs and Stamina that the draw costs."""
        side, character, songs = self.side, self.side.get("character"), self.side.get("songs", 0)
        if character is None:
            return [], []
        effects, totals = [], []
        if self.spends_effort:
            effects += sheets.adding(character, {EFFORT[side["attribute"]]: -1})
            totals.append(Total("effort", character, EFFORT[side["attribute"]], side["attribute"]))
        if songs:
            effects += sheets.adding(character, {"songs": -songs})
            totals.append(Total("songs", character, "songs", text.SINGING_TAKES[min(songs, 3)]))
        is_fatal, strain = self.result.luck == "fatal_failure", self.sheet["strain"]
        if reasons := ["a fatal failure"] * is_fatal + self._tiring():
            effects += sheets.adding(character, {"stamina": -len(reasons)})
            # With limits, so that it stays 0 or 1 whatever is undone or kept secret before it.
            path = ("characters", character, "strain")
            is_strained = is_fatal or side.get("tiring")
            effects.append(Add(path, max(1, 1 - strain), at_most=1) if is_strained else Add(path, -strain, at_least=0))
            totals.append(Total("stamina", character, "stamina", listed(reasons)))
        return effects, totals
