"""Health, Stamina, effort, songs and experience are told to each viewer as they know them, after any correction."""

import pytest


def blow(damage):
    sides = {"a": {"name": "Guard", "cards": "5H 7H", "damage": damage}, "b": {"character": "anna", "resists": False}}
    return {"kind": "check", "contest": f"blow-{damage}", "harm": "a", "target": 10, **sides}


def check(character, contest="c", **side):
    return {"kind": "check", "contest": contest, "a": {"character": character, "cards": "5H 7H", **side}}


def told(seat, entry, part="explanation"):
    return seat.entry(entry["seq"])["outcome"][part]


@pytest.fixture
def player(gm):
    return gm.invite(characters=["rex"])


def test_health_follows_a_correction(gm):
    first, second = gm.send(**blow(4)), gm.send(**blow(2))
    assert told(gm, second)[-1] == "Anna’s Health: 1 − 2 = −1. Anna has none left."
    gm.send("amend", target=first["id"], action=blow(1))
    assert told(gm, second)[-1] == "Anna’s Health: 4 − 2 = 2."


def test_a_secret_hit_counts_only_for_those_who_know_of_it(gm, player):
    gm.send(**blow(4), audience=["gm"])
    day, public = gm.send("new_day"), gm.send(**blow(2))
    assert told(gm, public)[-1] == "Anna’s Health: 1 − 2 = −1. Anna has none left."
    assert told(player, public)[-1] == "Anna’s Health: 5 − 2 = 3."
    assert told(gm, day, "instructions")[0].startswith("Anna is hurt. With some care")
    assert told(player, day, "instructions") == []


def test_effort_songs_and_stamina_follow_an_undo(gm):
    costly = {"attribute": "Strength", "effort": True, "songs": 1, "tiring": True}
    first, second = gm.send(**check("rex", "c", **costly)), gm.send(**check("rex", "d", **costly))
    lines = (
        "Rex spends effort on Strength: {} left today.",
        "Rex sings for an easy action: {} left today.",
        "Rex’s Stamina: {}, for a tiring check.",
    )
    assert told(gm, second)[1:] == list(map(str.format, lines, (1, "1 song", "4 − 1 = 3")))
    gm.send("undo", target=first["id"])
    assert told(gm, second)[1:] == list(map(str.format, lines, (2, "2 songs", "5 − 1 = 4")))


def test_only_the_gm_reads_that_stamina_lost_in_secret_has_run_out(gm, player):
    gm.send("adjust", character="anna", counter="stamina", amount=-5, audience=["gm"])
    over = gm.send("end_conflict", characters=["anna"])
    assert told(gm, over) == ["Anna’s Stamina: 0 − 1 = −1, for the conflict. Anna is unconscious."]
    assert told(player, over) == ["Anna’s Stamina: 5 − 1 = 4, for the conflict."]


@pytest.mark.parametrize(("length", "line"), [("short", ": 4 + 1 = 5."), ("long", " is back to 5.")])
def test_a_rest_stops_at_full_when_the_loss_before_it_is_undone(gm, sheet, length, line):
    tiring, rest = gm.send(**check("anna", tiring=True)), gm.send("rest", length=length)
    assert told(gm, rest) == [f"Anna’s Stamina{line}"]
    gm.send("undo", target=tiring["id"])
    assert (told(gm, rest), sheet("anna")["stamina"]) == ([], 5)


def test_a_short_rest_gives_back_what_a_correction_takes_before_it(gm, sheet):
    entry, rest = gm.send(**check("anna")), gm.send("rest", length="short")
    gm.send("amend", target=entry["id"], action=check("anna", tiring=True))
    assert (told(gm, rest), sheet("anna")["stamina"]) == (["Anna’s Stamina: 4 + 1 = 5."], 5)


def test_experience_levels_and_skills_follow_an_undo(gm):
    first, second = (gm.send("award", characters=["anna"], source="learning", amount=10) for _ in range(2))
    earlier, later = (gm.send("train", character="anna", skill="Brawling", by=2) for _ in range(2))
    lost = gm.send("lose_level", character="anna")

    def story():
        rise = [*told(gm, second), *told(gm, second, "instructions")]
        return [*rise, told(gm, later, "headline"), *told(gm, lost), *told(gm, lost, "instructions")]

    assert story() == [
        "Anna: 1 + 10 − 9 for 1 level = 2, of 9 for the next level.",
        "Anna reaches level 2, with 5 more skill points.",
        "Anna raises Brawling by 2: 11 now",
        "Skill points: 6 − 9 = −3.",
        "Anna lowers skills by 3 points’ worth.",
    ]
    for entry in (first, earlier):
        gm.send("undo", target=entry["id"])
    assert story() == [
        "Anna: 0 + 10 − 9 for 1 level = 1, of 9 for the next level.",
        "Anna reaches level 1, with 5 more skill points.",
        "Anna raises Brawling by 2: 9 now",
        "Skill points: 3 − 9 = −6.",
        "Anna lowers skills by 6 points’ worth.",
    ]


def test_no_total_is_stored(gm):
    gm.send(**blow(5))
    gm.send(**check("rex", attribute="Strength", effort=True, songs=1, tiring=True))
    gm.send("new_day", long_rest=True)
    stored = str([entry["outcome"] for entry in gm.request("GET", "/export").json["entries"]])
    assert [
        words for words in ("’s Health", "’s Stamina", "left today", "none left", "is hurt") if words in stored
    ] == []
