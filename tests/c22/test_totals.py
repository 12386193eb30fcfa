"""Health, Recovery, levels and upgrades owed are told from each viewer's own totals, and follow corrections."""

import pytest

NOT_KILLED = "This blow was recorded as a wound: if it kills, the Dealer gives 1 more damage."


def shown(seat, entry):
    return seat.entry(entry["seq"])["outcome"]


def harm(character, amount):
    return {"kind": "harm", "character": character, "amount": amount}


@pytest.fixture
def blows(dealer):
    return [dealer.send(**harm("ann", amount)) for amount in (7, 5)]


def test_a_knock_out_follows_a_correction_and_takes_its_whole_damage(dealer, blows):
    falls = "Ann’s Health goes from 3 to 0. Ann is unconscious, and any more damage kills."
    assert blows[1]["outcome"]["explanation"] == [falls]
    dealer.send("amend", target=blows[0]["id"], action=harm("ann", 1))
    assert shown(dealer, blows[1])["explanation"] == ["Ann’s Health goes from 9 to 4."]
    assert dealer.state()["characters"]["ann"]["health"] == 4


def test_health_stops_at_0_when_an_earlier_wound_turns_out_deeper(dealer, blows):
    dealer.send("amend", target=blows[0]["id"], action=harm("ann", 12))
    assert shown(dealer, blows[1])["explanation"] == [f"Ann is already unconscious. {NOT_KILLED}"]
    assert dealer.state()["characters"]["ann"]["health"] == 0


def test_healing_follows_a_correction_and_stops_at_full_health(dealer, blows):
    healed = dealer.send("heal", character="ann", amount=8)
    assert healed["outcome"]["headline"] == "Ann heals 8: 8 Health now"
    dealer.send("undo", target=blows[0]["id"])
    assert shown(dealer, healed)["headline"] == "Ann heals 5: 10 Health now"
    assert dealer.state()["characters"]["ann"]["health"] == 10


def test_healing_counts_from_0(dealer):
    dealer.send("adjust", character="ann", counter="health", amount=-14)
    assert dealer.send("heal", character="ann", amount=3)["outcome"]["headline"] == "Ann heals 3: 3 Health now"


def test_recovery_left_follows_an_undo(dealer):
    first, second = (dealer.send("heal", character="ann", amount=1, recovery=1) for _ in range(2))
    assert second["outcome"]["explanation"] == ["1 Recovery point spent: 0 left."]
    dealer.send("undo", target=first["id"])
    assert shown(dealer, second)["explanation"] == ["1 Recovery point spent: 1 left."]


def test_levels_and_upgrades_owed_follow_an_undo(dealer):
    first, second = (dealer.send("level_up", character="ann") for _ in range(2))
    upgrade = dealer.send("upgrade", deck="ann", new="JD")
    assert second["outcome"]["headline"] == "Ann reaches level 3"
    assert upgrade["outcome"]["explanation"] == ["1 more upgrade owed."]
    dealer.send("undo", target=first["id"])
    assert (shown(dealer, second)["headline"], shown(dealer, upgrade)["explanation"]) == ("Ann reaches level 2", [])
    assert shown(dealer, first)["headline"] == "Ann gains a level"


def test_no_total_is_stored(dealer, blows):
    dealer.send("heal", character="ann", amount=20, recovery=1)
    dealer.send("level_up", character="ann")
    stored = dealer.request("GET", "/export").data.decode()
    assert [words for words in ("goes from", "unconscious", "Health now", "left.", "level 2") if words in stored] == []


def test_only_the_dealer_reads_that_a_players_blow_ends_a_secret_wound(dealer):
    dealer.send(**harm("orc", 10), audience=["gm"])
    ann = dealer.invite(characters=["ann"])
    blow = ann.send("turn", a={"character": "ann", "cards": "8S 2C"}, opponent="orc", attack={"weapon": "Sword"})
    assert "Orc loses 5 Health." in blow["outcome"]["explanation"]
    assert "Orc loses 2 Health. Orc is unconscious, and any more damage kills." in shown(dealer, blow)["explanation"]
    assert [seat.state()["characters"]["orc"]["health"] for seat in (dealer, ann)] == [0, 7]


def test_only_the_dealer_is_told_how_to_make_a_players_blow_kill_after_a_secret_knock_out(dealer):
    dealer.send(**harm("orc", 12), audience=["gm"])
    ann = dealer.invite(characters=["ann"])
    blow = ann.send("turn", a={"character": "ann", "cards": "8S 2C"}, opponent="orc", attack={"weapon": "Sword"})
    assert "unconscious" not in str(shown(ann, blow))
    assert f"Orc is already unconscious. {NOT_KILLED}" in shown(dealer, blow)["explanation"]
    assert dealer.send(**harm("orc", 1))["outcome"]["explanation"] == ["Orc was at 0 Health, and dies."]


def test_the_dealers_public_blow_and_healing_show_nobody_a_secret_total(dealer):
    dealer.send(**harm("ann", 8), audience=["gm"])
    blow, healed = dealer.send(**harm("ann", 3)), dealer.send("heal", character="ann", amount=6)
    assert healed["outcome"]["headline"] == "Ann heals 6: 6 Health now"
    for seat in (dealer.invite(), dealer.invite("display")):
        assert shown(seat, blow)["explanation"] == ["Ann’s Health goes from 10 to 7."]
        assert shown(seat, healed)["headline"] == "Ann heals 3: 10 Health now"
