"""A fight of several, drawn and divided on several devices."""

import pytest

GOBLINS = {"g1": "2S 3H", "g2": "3S 2D", "g3": "4S 4H", "g4": "9S 5H", "g5": "10S 2H"}


@pytest.fixture(autouse=True)
def party(gm):
    for key, life in {"brenna": 20, "pip": 10}.items():
        gm.send("character", character=key, sheet={"name": key.title(), "life": life})
    gm.send("character", character="ogre", sheet={"name": "Ogre", "life": 30, "npc": True})
    for key in GOBLINS:
        gm.send("character", character=key, sheet={"name": f"Goblin {key[1]}", "life": 8, "npc": True})


def fighter(key, cards=None, **more):
    camp = "allies" if key in ("brenna", "pip") else "opponents"
    return {"key": key, "camp": camp, "character": key, **({} if cards is None else {"cards": cards}), **more}


def send(seat, *fighters, **more):
    return seat.send("skirmish", contest="c", fighters=list(fighters), **more)


def awaited(seat):
    return [side["key"] for side in seat.state()["calls"]["c"]["sides"] if side["awaited"]]


def offer(seat, key, *changes):
    answer = seat.ask("division", contest="c", fighters=list(changes))
    return next(band for band in answer["bands"] if band["key"] == key) | {"lead": answer["lead"]}


def life(gm, *keys):
    return [gm.state()["characters"][key]["life"] for key in keys]


def one_against_five(gm, **more):
    return send(
        gm, fighter("brenna", "KH QH 9D 6C 7C"), *(fighter(key, cards, **more) for key, cards in GOBLINS.items())
    )


def test_the_suggestion_fells_three_goblins_and_shows_its_outcome_before_it_is_scored(gm):
    gm.send("start_fight", camps={"brenna": "friends"} | dict.fromkeys(GOBLINS, "foes"))
    one_against_five(gm)
    assert awaited(gm) == ["brenna"]
    brenna = offer(gm, "brenna")
    assert [share["red"] for share in brenna["shares"].values()] == [10, 11, 12, 1, 0]
    assert [(x["enough"], x["block"]) for x in brenna["facing"].values()] == [
        (10, 3),
        (11, 2),
        (12, 4),
        (17, 5),
        (18, 2),
    ]
    assert brenna["lead"]["text"] == "Goblin 1, 2 and 3 are down; Brenna has 17 life"
    assert life(gm, "g1", "brenna") == [8, 20]
    outcome = send(gm, {"key": "brenna", "shares": brenna["shares"]})["outcome"]
    assert outcome["lead"] == brenna["lead"]
    assert outcome["headline"] == "Brenna hits Goblin 1, 2 and 3 for 8 each. Goblin 4 hits Brenna for 3"
    assert (gm.state()["fight"]["round"], gm.place("table"), len(gm.place("discard"))) == (2, [], 15)
    [point] = gm.request("GET", "/sessions/1").json["recap"]["turning_points"]
    assert "Goblin 1, 2 and 3 go down." in point["text"]


def test_each_player_draws_and_divides_on_their_own_device(gm):
    brenna, pip = (gm.invite(characters=[key]) for key in ("brenna", "pip"))
    send(gm, fighter("brenna"), fighter("pip"), fighter("g1", "2S 6H"), fighter("g2", "3S"))
    send(brenna, {"key": "brenna", "cards": "KH 4S"})
    assert "once everyone has drawn" in brenna.refused(
        "skirmish", contest="c", fighters=[{"key": "brenna", "shares": {"g1": {}}}]
    )
    brenna.refused("skirmish", 403, contest="c", fighters=[{"key": "pip", "cards": "2C"}])
    send(pip, {"key": "pip", "cards": "9D"})
    assert awaited(gm) == ["brenna", "pip", "g1", "g2"]
    for key, change in [
        ("g1", {"pooled": True}),
        ("g1", {"gone": True}),
        ("pip", {"shares": offer(gm, "pip")["shares"]}),
    ]:
        brenna.refused("skirmish", 403, contest="c", fighters=[{"key": key, **change}])
    foes = {"g1": {"brenna": {"red": 1}, "pip": {"red": 5, "black": 2}}, "g2": {"brenna": {"black": 3}, "pip": {}}}
    send(gm, *({"key": key, "shares": shares} for key, shares in foes.items()))
    send(brenna, {"key": "brenna", "shares": {"g1": {"red": 8, "black": 4}, "g2": {"red": 5}}})
    assert awaited(gm) == ["pip"]
    send(pip, {"key": "pip", "shares": {"g1": {}, "g2": {"red": 9}}})
    assert life(gm, "brenna", "pip", "g1", "g2") == [20, 5, 0, -3]


@pytest.mark.parametrize("pooled", [False, True])
def test_two_heroes_are_not_told_to_fell_the_same_goblins(gm, pooled):
    goblins = (fighter(key, [], pooled=pooled) for key in GOBLINS)
    send(gm, fighter("brenna", "9H 7H"), fighter("pip", "10D 6D"), *goblins)
    assert offer(gm, "pip")["lead"]["text"] == "Goblin 1 to 4 are down"
    chosen = {"g1": {"red": 16, "damage": {"g5": 12, "g1": 4}}}
    if not pooled:
        chosen = {"g1": {"red": 4}, "g2": {}, "g3": {}, "g4": {}, "g5": {"red": 12}}
    send(gm, {"key": "pip", "shares": chosen})
    brenna = offer(gm, "brenna")
    send(gm, {"key": "brenna", "shares": brenna["shares"]})
    assert life(gm, *GOBLINS) == [0, 0, 4, 8, -4]


def test_a_lone_ogre_shares_its_red_between_two_heroes(gm):
    send(gm, fighter("brenna", "5H 2S"), fighter("pip", "6D 3C"), fighter("ogre", "KH 4H 9S"))
    assert awaited(gm) == ["ogre"]
    send(gm, {"key": "ogre", "shares": {"brenna": {"red": 10, "black": 5}, "pip": {"red": 7, "black": 4}}})
    assert life(gm, "brenna", "pip", "ogre") == [12, 6, 28]


def test_whoever_deals_damage_to_a_pooled_group_shares_it_out(gm):
    send(gm, fighter("brenna", "5H 2S"), fighter("pip", "6D 3C"), fighter("ogre", "KH 4H 9S"))
    for key in ("brenna", "pip"):
        send(gm.invite(characters=[key]), {"key": key, "pooled": True})
    suggested = offer(gm, "ogre")["shares"]["brenna"]
    assert suggested["damage"] == {"brenna": 2, "pip": 10}
    outcome = send(gm, {"key": "ogre", "shares": {"brenna": suggested | {"damage": {"brenna": 7, "pip": 5}}}})[
        "outcome"
    ]
    assert outcome["headline"] == "Brenna and Pip hit Ogre for 2. Ogre hits Brenna for 7 and Pip for 5"
    assert life(gm, "brenna", "pip", "ogre") == [13, 5, 28]


@pytest.mark.parametrize(
    ("shares", "told"),
    [
        ({"g1": {"red": 14}, "g2": {"aces": "AS"}}, "Brenna must divide red 13 and black 0"),
        ({"g1": {"red": 13}, "g2": {}}, "Give each Ace to one opponent: A♠"),
        ({"g1": {"red": 13, "aces": "AS"}}, "Give one share for each"),
        ({"g1": {"red": 13, "aces": "AS", "damage": {"pip": 3}}, "g2": {}}, '"pip" is not in the band'),
    ],
)
def test_a_division_that_does_not_add_up_is_refused_even_to_the_gm(gm, shares, told):
    send(gm, fighter("brenna", "KH AS"), fighter("g1", "2S"), fighter("g2", "3S"))
    assert told in gm.refused("skirmish", contest="c", fighters=[{"key": "brenna", "shares": shares}], overrule=True)


@pytest.mark.parametrize(
    ("fighters", "told"),
    [
        ([fighter("brenna"), fighter("pip")], "allies and opponents"),
        ([fighter("brenna"), fighter("g1"), fighter("g1") | {"key": "twin"}], "more than once"),
        ([fighter("brenna"), *({"key": f"k{n}", "camp": "opponents"} for n in range(21))], "at most 20"),
    ],
)
def test_a_set_up_that_makes_no_sense_is_refused(gm, fighters, told):
    assert told in gm.refused("skirmish", contest="c", fighters=fighters)


def test_a_division_is_asked_for_again_when_the_other_camp_regroups(gm):
    send(gm, fighter("brenna", "KH"), fighter("pip", "5D"), fighter("g1", "2S"), fighter("g2", "3S"))
    send(gm, {"key": "brenna", "shares": offer(gm, "brenna")["shares"]})
    assert "brenna" not in awaited(gm)
    send(gm, {"key": "g1", "pooled": True}, {"key": "g2", "pooled": True})
    assert awaited(gm) == ["brenna", "pip", "g1", "g2"]


def test_it_is_corrected_undone_and_called_off(gm):
    one_against_five(gm)
    entry = send(gm, {"key": "brenna", "shares": offer(gm, "brenna")["shares"]})
    brenna, *goblins = entry["outcome"]["result"]["setup"]["fighters"]
    shares = {"g1": {"red": 34}, "g2": {}, "g3": {}, "g4": {"black": 15}}
    fighters = [brenna | {"black_bonus": 2, "shares": shares}, *goblins[:4], {"key": "g5", "gone": True}]
    gm.send("amend", target=entry["id"], action={"kind": "skirmish", "contest": "c", "fighters": fighters})
    assert life(gm, "brenna", "g1", "g2") == [11, -24, 8]
    assert (gm.place("table"), "10S" in gm.place("draw"), gm.state()["strays"]) == ([], True, [])
    gm.send("undo", target=entry["id"])
    assert (life(gm, "brenna", "g1"), awaited(gm)) == ([20, 8], ["brenna"])
    gm.send("abandon", contest="c")
    assert (gm.state()["calls"], gm.place("table")) == ({}, [])
    late = [{"key": "brenna", "shares": shares}]
    assert "called off" in gm.refused("skirmish", contest="c", fighters=late)


def test_a_veiled_foes_life_and_gear_stay_unknown_to_the_player_who_divides(gm):
    gm.send("settings", veil=True)
    gm.send("trait", character="g1", trait="mail", changes={"name": "Mithril", "in_combat": True, "black": 3})
    player = gm.invite(characters=["brenna"])
    one_against_five(gm)
    answer = player.ask("division", contest="c")
    assert [each["enough"] for each in answer["bands"][0]["facing"].values()] == [None] * 5
    assert [answer["fighters"][key]["enough"] for key in GOBLINS] == [None] * 5
    gm.send("adjust", character="g5", counter="life", amount=30, audience=["gm"])
    assert player.ask("division", contest="c") == answer
    shares = answer["bands"][0]["shares"]
    assert [share["red"] for share in shares.values()] == [0, 17, 17, 0, 0]
    entry = send(player, {"key": "brenna", "shares": shares})
    assert entry["outcome"]["lead"]["text"].startswith("Goblin 2 and 3 are down")
    assert "Mithril" not in str([answer, entry])


def test_a_veiled_foe_who_falls_during_a_division_is_said_to_be_down(gm):
    gm.send("settings", veil=True)
    one_against_five(gm)
    gm.send("character", character="g1", sheet={"life": 0})
    fighters = gm.invite(characters=["brenna"]).ask("division", contest="c")["fighters"]
    assert [key for key, each in fighters.items() if each["down"]] == ["g1"]


def test_a_draw_that_a_player_makes_up_tells_nothing_of_a_veiled_foes_gear(gm):
    gm.send("settings", veil=True)
    gm.send("trait", character="g1", trait="cloak", changes={"name": "Cloak", "skills": ["Stealth"], "black": 3})
    player = gm.invite(characters=["brenna"])
    fighters = [fighter("brenna", "KH"), fighter("g1", "2S"), fighter("g2", "3S")]

    def is_answered(question, **body):
        return player.request("POST", f"/questions/{question}", json=body).status_code == 200

    assert not is_answered("division", fighters=fighters)
    assert not is_answered("sharing", a={"cards": "KH"}, b={"character": "g1", "skill": "Stealth", "cards": []})
    send(gm, *fighters)
    assert is_answered("division", fighters=fighters)
    assert not is_answered("division", contest="c", fighters=[{"key": "g1", "skill": "Stealth"}])
    assert not is_answered("division", contest="c", harm=False)
    assert not is_answered("division", contest="c", fighters=[fighter("ogre", [])])

    entry = send(player, {"key": "brenna", "shares": offer(player, "brenna")["shares"]})
    asked = player.request("POST", f"/questions/division?amending={entry['seq']}", json={"fighters": fighters})
    assert asked.status_code == 200


def test_a_foe_who_meets_a_live_ace_is_shown_with_only_its_flat_modifiers(gm):
    send(gm, fighter("brenna", "KH AS"), fighter("g1", "9S 8H", black_bonus=2), fighter("g2", "3S 2H"))
    facing = offer(gm, "brenna", {"key": "brenna", "shares": {"g1": {"red": 13, "aces": "AS"}, "g2": {}}})["facing"]
    assert [(each["red"], each["black"]) for each in facing.values()] == [(0, 2), (2, 3)]


def test_each_entry_of_a_skirmish_says_how_far_it_has_come(gm):
    entries = [
        send(gm, fighter("brenna", "2S"), fighter("pip", "3S"), fighter("g1", "4S"), fighter("g2", "5S")),
        send(gm, {"key": "brenna", "pooled": True}),
        send(gm, {"key": "g1", "shares": offer(gm, "g1")["shares"]}),
        send(gm, *({"key": key, "shares": offer(gm, key)["shares"]} for key in ("brenna", "pip", "g2"))),
    ]
    assert [entry["outcome"]["headline"] for entry in entries] == [
        f"Brenna and Pip face Goblin 1 and 2, and {news}"
        for news in ("all have drawn", "Brenna will pool", "Goblin 1 has divided", "nobody is hurt")
    ]


def test_the_caller_cannot_switch_damage_off_once_a_foe_has_drawn(gm):
    brenna = gm.invite(characters=["brenna"])
    send(brenna, fighter("brenna", "2H"), fighter("g1"), fighter("g2"), harm=False)
    send(brenna, harm=True)
    send(gm, {"key": "g1", "cards": "KH"}, {"key": "g2", "cards": "QH"})
    assert "only the GM" in brenna.refused("skirmish", 403, contest="c", harm=False)
    entry = send(brenna, {"key": "brenna", "shares": offer(brenna, "brenna")["shares"]})
    brenna.refused("amend", 403, target=entry["id"], action=entry["action"] | {"harm": False})
    assert life(gm, "brenna") == [-5]
    gm.send("amend", target=entry["id"], action=entry["action"] | {"harm": False})
    assert life(gm, "brenna") == [20]


@pytest.mark.parametrize(
    "term", [{"harm": False}, {"shooting": "a"}, {"spell": {"skills": ["Fire", "Create"], "base": 1}}]
)
def test_the_caller_cannot_change_what_is_at_stake_against_one_foe(gm, term):
    brenna = gm.invite(characters=["brenna"])
    gm.send("character", character="brenna", sheet={"skills": {"Fire": 1, "Create": 1}})
    brenna.send("contest", contest="c", a={"character": "brenna"}, b={"character": "ogre"})
    gm.send("contest", contest="c", b={"cards": "KH"})
    assert "only the GM" in brenna.refused("contest", 403, contest="c", **term)
