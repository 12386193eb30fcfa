import pytest


@pytest.fixture
def gm(open_table):
    gm = open_table("ormrin")
    gm.send("settings", house_rules={"method": "tarot"})
    return gm


@pytest.fixture
def review(gm):
    return lambda **draft: gm.ask("creation", **draft)


def draws(*numbers):
    return [{"cards": [f"M{number}"]} for number in numbers]


def perks(*names):
    return [{"name": name} for name in names]


def test_a_human_is_made_in_five_steps(gm, sheet):
    skills = draws(9, 4, 12, 0, 7)
    skills[0] |= {"name": "Driving", "value": 14}
    gm.send(
        "create_character",
        character="anna",
        name="Anna",
        background_mark=2,
        attribute_draws=draws(3, 18, 10, 7, 12),
        attribute_order=["Strength", "Dexterity"],
        perks=[{"name": "wise", "split": "Strength"}, {"name": "Wealthy"}],
        drawn_skills=skills,
        extra_points=True,
        bought_skills=[{"name": "Guns", "tier": "concentrated", "value": 5}],
        gear=[{"name": "Pistol", "modifier": 2, "damage": 2, "description": "Her father’s"}],
    )
    anna = sheet("anna")
    assert anna["attributes"] == {"Strength": 21, "Dexterity": 18, "Motivation": 12, "Socialization": 9}
    assert [skill["value"] for skill in anna["skills"].values()] == [14, 4, 12, 0, 7, 5]
    assert anna["skill_points"] == 9 * 4 - 5 - 10
    assert anna["money"] == (14 + 21 + 21 + 2 * 5 + 4) * 3 + 3
    assert (anna["health"], anna["stamina"]) == (5, 5)


@pytest.mark.parametrize(
    ("being", "age", "attribute_draws", "age_bonus", "perk_count", "skill_draws", "gear", "health"),
    [
        ("lower", 25, 4, 0, 0, (1, 3), 0, 5),
        ("human", 17, 5, 1, 1, (3, 3), 5, 4),
        ("human", 18, 5, 2, 2, (5, 5), 5, 5),
        ("human", 28, 5, 2, 3, (5, 5), 5, 5),
        ("human", 38, 5, 2, 4, (5, 5), 5, 5),
        ("human", 39, 5, 1, 4, (5, 5), 5, 5),
        ("higher", 10, 6, 1, 1, (4, 4), 3, 8),
        ("higher", 27, 7, 2, 2, (6, 6), 3, 9),
        ("higher", 50, 6, 1, 4, (6, 6), 3, 9),
    ],
)
def test_being_and_age_decide_the_draws(
    review, being, age, attribute_draws, age_bonus, perk_count, skill_draws, gear, health
):
    found = review(being=being, age=age)
    assert (found["attributes"]["most"], found["attributes"]["age_bonus"]) == (attribute_draws, age_bonus)
    assert (found["perks"]["left"], found["gear"]["pieces"], found["sheet"]["health"]) == (perk_count, gear, health)
    assert (found["skills"]["least"], found["skills"]["most"]) == skill_draws


def test_a_missing_draw_stops_creation_unless_the_gm_overrules(gm):
    draft = {"character": "c", "name": "Cy", "attribute_draws": draws(1, 2, 3)}
    assert gm.refused("create_character", **draft) == "The attributes take 5 draws: make 2 more."
    gm.send("create_character", **draft, overrule=True)


def test_canine_people_draw_one_more_skill_for_singing(review):
    assert review(being="higher", drawn_skills=draws(1, 2, 3, 4, 5, 6))["sheet"]["skills"]["Singing"]["value"] == 6
    assert review(being="higher", canine=False)["skills"]["most"] == 5


def test_a_child_has_five_skill_points_fewer(review):
    found = review(age=12, drawn_skills=draws(5, 5, 5))
    assert found["warnings"]["skills"] == ["The skills cost 5 points too many: lower one."]


def test_weak_stacks_with_skilled(review):
    made = review(perks=perks("Weak", "Skilled"))["sheet"]
    assert (made["health"], made["max_health"], made["skill_points"]) == (4, 4, 60)


def test_every_second_socializing_counts_only_with_humans(review):
    found = review(being="higher", age=38, perks=perks(*["Socializing"] * 4))
    assert (found["sheet"]["attributes"]["Socialization"], found["warnings"]["perks"]) == (10, [])


@pytest.mark.parametrize(
    ("draft", "warning"),
    [
        ({"perks": perks("Wise", "Wise")}, "Wise can be taken only once"),
        ({"perks": perks("Socializing", "Socializing")}, "Socializing can be taken only once"),
        ({"perks": perks("Wise", "Speedy", "Strong")}, "1 perk too many"),
        ({"perks": perks("Genetic modification")}, "mark 1"),
        ({"perks": perks(*["Genetic modification"] * 2), "background_mark": 1}, "only once at the start"),
        ({"perks": perks("Strong"), "being": "lower"}, "only Genetic modification"),
    ],
)
def test_a_limit_on_perks_is_a_warning(review, draft, warning):
    [line] = review(**draft)["warnings"]["perks"]
    assert warning in line


def test_genetic_modification_is_free_and_allows_one_more_perk(review):
    found = review(being="higher", background_mark=1, perks=perks(*["Genetic modification"] * 3))
    assert (found["perks"]["left"], found["warnings"]["perks"]) == (5, [])


def test_geared_brings_three_more_pieces(review):
    assert review(perks=perks("Geared"))["gear"]["pieces"] == 8


@pytest.mark.parametrize(("value", "bonus"), [(5, 2), (7, 2), (8, 3), (20, 5)])
def test_each_ten_points_worth_in_a_full_skill_adds_one_to_its_attribute_up_to_five(review, value, bonus):
    made = review(bought_skills=[{"name": "Arms", "tier": "full", "value": value, "attribute": "Strength"}])["sheet"]
    assert (made["attributes"]["Strength"], made["skill_points"]) == (bonus, -4 * value)


@pytest.mark.parametrize(
    ("draft", "money"),
    [
        ({"being": "human", "age": 40}, 1 + 8 + 4),
        ({"being": "human"}, (2 + 8 + 4) * 3),
        ({"being": "higher"}, (2 + 4 + 4) * 2),
        ({"being": "higher", "canine": False}, 2 + 4 + 4),
    ],
)
def test_money_is_multiplied_only_for_adults(review, draft, money):
    assert review(attribute_draws=draws(0), **draft)["sheet"]["money"] == money


def test_a_copied_sheet_starts_with_its_health_and_stamina_full(sheet, write):
    write("ogre", name="Ogre", health=12, max_stamina=7)
    assert [sheet("ogre")[name] for name in ("health", "max_health", "stamina", "max_stamina")] == [12, 12, 7, 7]


def test_health_and_stamina_come_down_with_their_maxima_unless_they_are_given(gm, sheet):
    gm.send("character", character="ox", sheet={"name": "Ox", "max_health": 9, "max_stamina": 9})
    gm.send("character", character="ox", sheet={"max_health": 6, "max_stamina": 6, "stamina": 8})
    assert (sheet("ox")["health"], sheet("ox")["stamina"]) == (6, 8)
