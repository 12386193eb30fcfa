from companion.journal.sessions import sessions_of


def sessions(seat):
    with seat.in_journal() as own:
        return sessions_of(own)


def spans(seat):
    return [(session.first, session.last) for session in sessions(seat)]


def play(seat):
    return seat.send("shuffle", deck="shared")


def test_a_table_that_waited_for_its_first_evening_has_one_session(gm, clock):
    clock.wait(days=3)
    assert play(gm)["seq"] == 1
    assert spans(gm) == [(0, 1)]


def test_play_after_a_long_gap_begins_a_session_and_a_dinner_break_does_not(gm, clock):
    play(gm)
    clock.wait(hours=5)
    play(gm)
    clock.wait(hours=6)
    assert play(gm)["seq"] == 4
    play(gm)
    assert spans(gm) == [(0, 2), (3, 5)]


def test_remarks_and_corrections_the_day_after_begin_no_session(gm, clock):
    entry = play(gm)
    clock.wait(days=1)
    gm.send("note", text="What a night")
    gm.send("star", about=entry["id"])
    gm.send("name_session", about=sessions(gm)[0].id, name="The ferry")
    gm.send("undo", target=entry["id"])
    assert [session.title for session in sessions(gm)] == ["Session 1: The ferry"]


def test_a_note_that_opens_the_evening_is_part_of_it_and_last_week_s_afterthought_is_not(gm, clock):
    play(gm)
    clock.wait(days=1)
    gm.send("note", text="An afterthought")
    clock.wait(days=6)
    opening = gm.send("note", text="Rain on the road")
    clock.wait(minutes=5)
    play(gm)
    assert spans(gm) == [(0, 2), (opening["seq"], 5)]


def test_hours_of_talk_with_only_notes_are_one_session(gm, clock):
    play(gm)
    for _ in range(3):
        clock.wait(hours=3)
        gm.send("note", text="Still talking")
    play(gm)
    assert len(sessions(gm)) == 1


def test_undoing_an_evening_s_first_hand_leaves_the_evenings_apart(gm, clock):
    play(gm)
    clock.wait(days=7)
    play(gm)
    gm.send("undo")
    play(gm)
    assert spans(gm) == [(0, 1), (2, 5)]


def test_the_gm_joins_two_sessions_by_undoing_the_second_s_beginning(gm, clock):
    play(gm)
    clock.wait(hours=7)
    play(gm)
    gm.send("undo", target=sessions(gm)[1].id)
    play(gm)
    assert spans(gm) == [(0, 5)]


def test_a_session_begun_by_hand_ahead_of_the_evening_is_not_begun_again(gm, clock):
    play(gm)
    gm.send("session", name="The tower")
    clock.wait(days=4)
    play(gm)
    assert [session.title for session in sessions(gm)] == ["Session 1", "Session 2: The tower"]


def test_a_refused_action_begins_no_session(gm, clock):
    play(gm)
    clock.wait(days=7)
    gm.refused("shuffle", deck="nobody")


def test_an_archived_table_takes_remarks_but_no_play_until_the_gm_brings_it_back(gm):
    gm.invite().refused("archive", status=403)
    gm.send("archive")
    assert "archived" in gm.refused("shuffle", deck="shared")
    gm.send("note", text="The end")
    gm.send("archive", archived=False)
    play(gm)


def test_a_clock_that_read_1970_begins_no_session(gm, clock):
    today = clock.time
    for clock.time in (today, today.replace(year=1970), today):
        gm.send("shuffle", deck="shared")
    assert len(gm.request("GET", "/sessions").json["sessions"]) == 1
