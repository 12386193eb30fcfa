import pytest

FIREBALL = {"skills": ["Fire", "Create", "Control"], "base": 2}
CASTER = {"character": "mira", "ability": "Smarts"}
SKILLS = {"Fire": 3, "Create": 1, "Control": 2, "Wind": 1, "Water": 1, "Summon": 1}


@pytest.fixture(autouse=True)
def mira(gm):
    gm.send("character", character="mira", sheet={"name": "Mira", "abilities": {"Smarts": 3}, "skills": SKILLS})


def cast(gm):
    gm.send("contest", contest="c", spell=FIREBALL, a={**CASTER, "cards": "2H"}, b={"cards": "2S"}, overrule=True)


def test_a_fireball_as_the_second_spell_since_a_rest_faces_six_cards(gm):
    cast(gm)
    answer = gm.ask("draws", spell=FIREBALL, a=CASTER)
    assert (answer["b"], answer["working"]["b"]) == (6, "base 2 + combined skills 3 + earlier castings 1")


def test_the_first_casting_after_a_rest_adds_nothing(gm):
    cast(gm)
    gm.send("rest", character="mira")
    assert gm.ask("draws", spell=FIREBALL, a=CASTER)["b"] == 5


@pytest.mark.parametrize(("used", "added"), [(2, 1), (3, 3), (4, 6), (5, 10), (6, 15)])
def test_each_skill_used_makes_a_spell_harder(gm, used, added):
    assert gm.ask("draws", spell={"skills": list(SKILLS)[:used], "base": 1}, a=CASTER)["b"] == 1 + added


@pytest.mark.parametrize(("rule", "draws"), [("sum", 9), ("lowest", 4), ("highest", 6)])
def test_the_spell_skills_house_rule(gm, rule, draws):
    gm.send("settings", house_rules={"spell_skills": rule})
    assert gm.ask("draws", spell=FIREBALL, a=CASTER)["a"] == draws


@pytest.mark.parametrize(
    ("skills", "told"),
    [
        (["Fire", "Wind"], "needs an ability skill"),
        (["Create"], "needs an area skill"),
        (["Earth", "Create"], "no rank in Earth"),
    ],
)
def test_a_spell_needs_a_trained_area_skill_and_a_trained_ability_skill(gm, skills, told):
    spell = {"skills": skills, "base": 1}
    assert told in gm.refused("contest", contest="c", spell=spell, a=CASTER)
    warning = gm.ask("setup", spell=spell, a=CASTER)["sides"][0]["factors"][0]
    assert (warning["name"], warning["effect"]) == ("Cannot be cast", told)


def test_a_skill_counts_once_in_a_spell(gm):
    spell = {"skills": ["Fire", "fire", "Create"], "base": 1}
    assert '"Fire" is named more than once' in gm.refused("contest", contest="c", spell=spell, a=CASTER)


def test_a_spell_counts_as_cast_whatever_the_gm_rules(gm):
    sides = {"a": {**CASTER, "cards": "2H"}, "b": {"cards": "2S"}}
    gm.send("contest", contest="c", spell=FIREBALL, **sides, overrule=True, ruling="it fizzles")
    assert gm.state()["characters"]["mira"]["castings"] == 1


def aimed(gm, lives, **more):
    for key, life in lives.items():
        gm.send(
            "character", character=key, sheet={"name": key.title(), "life": life, "max_life": 10, "npc": key != "pip"}
        )
    return {"skills": ["Fire", "Create"], "base": 1, "targets": [{"character": key} for key in lives], **more}


def cast_by_17(seat, spell):
    return seat.send(
        "contest", contest="c", spell=spell, a={"character": "mira", "cards": "KH 9D"}, b={"cards": "2S 3S"}
    )


def test_a_spells_one_target_takes_the_whole_margin(gm):
    outcome = cast_by_17(gm, aimed(gm, {"orc": 9}))["outcome"]
    assert (outcome["lead"]["text"], outcome["headline"].split(". ")[1]) == ("Orc is down", "The spell hits Orc for 17")


def test_the_caster_shares_the_margin_among_several_targets(gm):
    mira, spell = gm.invite(characters=["mira"]), aimed(gm, {"orc": 9, "rat": 3, "imp": 6})
    assert cast_by_17(mira, spell)["outcome"]["headline"] == "Mira’s spell succeeds by 17"
    sharing = mira.ask("sharing", contest="c")
    assert sharing["portions"] == {"orc": 8, "rat": 3, "imp": 6}
    assert sharing["lead"]["text"] == "Rat and Imp are down; Orc has 1 life"
    assert "Share the whole margin of 17" in mira.refused("contest", contest="c", portions={"orc": 9, "mira": 8})
    gm.invite(characters=["orc"]).refused("contest", 403, contest="c", portions={"rat": 17})
    mira.send("contest", contest="c", portions={"orc": 9, "imp": 8})
    characters = gm.state()["characters"]
    assert [characters[key]["life"] for key in ("orc", "rat", "imp")] == [0, 3, -2]
    assert characters["mira"]["castings"] == 1


def test_a_player_heals_anothers_character_up_to_full_but_only_the_gm_harms_one(gm):
    mira, spell = gm.invite(characters=["mira"]), aimed(gm, {"pip": 2}, heals=True)
    assert cast_by_17(mira, spell)["outcome"]["lead"]["text"] == "Pip has 10 life"
    sides = {"a": {"character": "mira", "cards": "QH"}, "b": {"cards": "4S 5S 2C"}}
    assert "You do not play Pip" in mira.refused("contest", 403, contest="d", spell=spell | {"heals": False}, **sides)
