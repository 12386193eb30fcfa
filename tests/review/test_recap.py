import pytest

from companion.review import luck
from tests.review.reading import duel, get, luck_of, review, rows


def test_the_recap_tells_the_scene_the_star_the_fall_and_how_everyone_came_out(party, clock):
    party.send("scene", name="The bridge")
    party.send("note", text="An orc wants a toll")
    party.send("star", about=party.send(**duel("grog", "AH 7D", "5S", label="First blood"))["id"])
    party.send(**duel("grog", "3C", "2S"))
    clock.wait(minutes=95)
    party.send(**duel("zoe", "2C", "KH 4D"))
    assert get(party, "/sessions/1/shared", form="txt", utc_offset=360).splitlines() == [
        "Friday · Session 1",
        "Saturday 7 March 2026 · Grog and Zoë · 3 draws in 1 h 35 min",
        "",
        "The bridge",
        "• An orc wants a toll.",
        "★ First blood. Grog hits for 7: a live Ace, red 7 against black 0.",
        "• Orc hits for 15: red 17 against black 2. Zoë goes down.",
        "",
        "Live Ace: Grog.",
        "",
        "Grog: succeeded in 1 of 2 draws; life 20",
        "Zoë: succeeded in 0 of 1 draw; life 12 → −3",
    ]


def test_a_hand_drawn_before_its_contest_was_finished_counts_once(party):
    party.send("contest", contest="c", label="The toll", a={"character": "grog", "cards": "9H"}, b={"draws": 1})
    finished = party.send("contest", contest="c", b={"cards": "5S"})
    assert review(party)["recap"]["draws"] == 1
    assert len(get(party, "/sessions/1/shared", form="csv").splitlines()) == 1 + 2
    assert review(party)["moments"][-1] | {"seq": finished["seq"], "label": "The toll"} == review(party)["moments"][-1]


def test_luck_uses_the_odds_that_the_table_had_before_each_draw(party):
    expected = 0
    for own, other in (("KH", "2S"), ("3C", "QD"), ("9D 8D", "4C")):
        sizes = {"a": {"draws": len(own.split())}, "b": {"draws": 1}}
        expected += party.ask("odds", **sizes)["a"]
        party.send(**duel("grog", own, other))
    assert review(party)["lacking"] == 3
    [grog] = luck_of(party)["luck"]
    assert (grog["successes"], grog["tries"], grog["verdict"]) == (2, 3, "Too few draws to tell.")
    assert grog["expected"] == pytest.approx(expected)


def test_odds_are_kept_until_a_correction_outdates_them(party):
    entries = [party.send(**duel("grog", own, other)) for own, other in (("KH", "2S"), ("QH", "3S"), ("JH", "4S"))]
    first = luck_of(party)["luck"]
    assert (review(party)["lacking"], review(party)["luck"]) == (0, first)
    party.send("amend", target=entries[1]["id"], action=duel("grog", "AH", "AS"))
    assert review(party)["lacking"] == 2
    assert luck_of(party)["luck"][0]["expected"] != first[0]["expected"]


def test_odds_come_a_few_at_a_time_when_they_are_slow(party, monkeypatch):
    monkeypatch.setattr("companion.service.reviews._SECONDS_FOR_LUCK", 1e-9)
    for own, other in (("KH", "2S"), ("QH", "3S")):
        party.send(**duel("grog", own, other))
    assert [get(party, "/sessions/1/luck")["lacking"] for _ in range(2)] == [1, 0]


def test_a_player_s_odds_do_not_betray_cards_drawn_in_secret(party):
    player = party.invite()
    party.send(**duel("zoe", "KH QH JH", "KD QD JD", audience=["gm"]))
    known = player.ask("odds", a={"draws": 1}, b={"draws": 1})["a"]
    party.send(**duel("grog", "9H", "2S"))
    assert luck_of(party)["luck"][1]["expected"] < known
    assert luck_of(player)["luck"][0]["expected"] == pytest.approx(known)


def test_the_longest_shot_is_the_least_likely_success(party):
    party.send(**duel("grog", "KH QH JH", "2S"))
    shot = party.send(**duel("zoe", "KD", "2C 3C 4S"))
    party.send(**duel("grog", "5C", "6C 7C 8C 9C 10C"))
    assert luck_of(party)["recap"]["long_shot"]["seq"] == shot["seq"]


def test_a_hand_of_a_character_who_was_undone_has_no_odds_and_breaks_nothing(party):
    party.send(**duel("grog", "KH", "2S"))
    party.send("undo", target=party.entry(1)["id"])
    assert luck_of(party)["luck"] == []


@pytest.mark.parametrize(
    ("tries", "successes", "verdict"),
    [
        (5, 5, "Too few draws to tell."),
        (20, 11, "About what the odds promised."),
        (20, 13, "A little lucky, but well within chance."),
        # Exactly, 15 or more of 20 even chances come once in 48.
        (20, 15, "Lucky: about one evening in 50 goes this well."),
        (20, 2, "Unlucky: not one evening in 100 goes this badly."),
    ],
)
def test_a_run_of_even_chances_is_called_luck_only_when_chance_hardly_explains_it(tries, successes, verdict):
    assert luck._verdict(successes - tries / 2, tries / 4)[1] == verdict


def test_the_recap_does_not_tell_how_much_the_gms_own_have_left(gm):
    for key, npc, blow in (("grog", False, -2), ("ogre", True, -15)):
        gm.send("character", character=key, sheet={"name": key.title(), "life": 20, "npc": npc})
        gm.send("adjust", character=key, counter="life", amount=blow)
    told = str(gm.request("GET", "/sessions/1").json["recap"])
    assert "Grog has 18 life left" in told
    assert "Ogre has" not in told


@pytest.mark.parametrize("veil", [False, True])
def test_the_gms_numbered_characters_are_told_as_one(party, veil):
    party.send("settings", veil=veil)
    goblin = {"name": "Goblin", "life": 5, "max_life": 5, "npc": True}
    party.send("add_characters", batch="g", characters=[{"sheet": goblin, "count": 5}])
    for number, (own, other) in enumerate([("KH", "2S"), ("QH", "3S"), ("6H", "4S"), ("5S", "9H")], 1):
        party.send(**duel("grog", own, other) | {"b": {"character": f"g-{number}", "cards": other}})
    player = party.invite()
    lines = get(player, "/sessions/1/shared", form="txt").splitlines()
    assert "Grog and Goblin ×4 · 4 draws" in lines[1]
    assert lines[-2].startswith("Grog: ")
    assert lines[-1] == "Goblin ×4: succeeded in 1 of 4 draws; 2 down; 1 hurt"
    assert [(each["name"], each["tries"]) for each in luck_of(player)["luck"]] == [("Grog", 4), ("Goblin ×4", 4)]
    assert ("Goblin 3",) in rows(player, "Who")


def test_a_spell_at_a_veiled_foe_counts_in_a_players_luck(party):
    party.send("settings", veil=True)
    party.send("character", character="ogre", sheet={"name": "Ogre", "life": 30, "npc": True})
    spell = {"skills": ["Fire", "Create"], "base": 1, "targets": [{"character": "ogre"}]}
    party.send(**duel("grog", "KH", "2S", spell=spell, overrule=True))
    assert luck_of(party.invite())["luck"] == luck_of(party)["luck"] != []


def test_a_joker_beside_a_live_ace_counts_as_both(party):
    party.send(**duel("grog", "AH RJ", "5S"))
    party.send(**duel("zoe", "BJ", "6S"))
    rarities = {each["name"]: each["who"] for each in review(party)["recap"]["rarities"]}
    assert rarities == {"Joker": "Grog and Zoë", "Live Ace": "Grog"}
