import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules.card_parser import (
    AmbiguousCardError,
    CardError,
    ImpossibleCardError,
    MalformedCardError,
    parse_card,
    parse_cards,
)
from companion.rules.cards import PACK, TAROT_PACK


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("as 10h Qd 7C", "AS 10H QD 7C"),
        ("TH", "10H"),
        ("10♥ ♥10 10♡ 10 ♥", "10H 10H 10H 10H"),
        ("K♥️ A♠️", "KH AS"),
        ("🂾🂡🃍🃛🂿", "KH AS QD JC RJ"),
        ("red 🃏, 🃏 (black), black 🃏️", "RJ BJ BJ"),
        ("a king of hearts and the red joker", "KH RJ"),
        ("An ace of spades, an 8 of clubs, a 7 of diamonds, a black joker", "AS 8C 7D BJ"),
        ("a seven of clubs a deuce of hearts a 10 spades", "7C 2H 10S"),
        ("a of hearts, a spades, a d, A♣", "AH AS AD AC"),
        ("the KH, then the 5♣ plus the RJ!", "KH 5C RJ"),
        ("a page of cups, a wheel of fortune, the M3", "cups-11 M10 M3"),
        ('“KH”, ‘5C’ (9S) ["7D"]', "KH 5C 9S 7D"),
        ("king–of–hearts red‑joker", "KH RJ"),
        ("h10 sA", "10H AS"),
        ("king of hearts, Two of Clubs; 7 of diamonds", "KH 2C 7D"),
        ("king of hearts ace of spades", "KH AS"),
        ("king-of-hearts queen_of_spades kingofclubs", "KH QS KC"),
        ("red joker black joker", "RJ BJ"),
        ("Joker (black), rj", "BJ RJ"),
        ("kh5c", "KH 5C"),
        ("10h10sbj", "10H 10S BJ"),
        ("h10s5", "10H 5S"),
        ("KH,5C;\t9S\n7D and 2D", "KH 5C 9S 7D 2D"),
        ("ＫＨ，５Ｃ", "KH 5C"),
        ("\u2068KH\u2069 \u202a5C\u202c", "KH 5C"),
        ("the tower, M0 Strength the hanged man judgment", "M16 M0 M8 M12 M20"),
        ("the star the sun death", "M17 M19 M13"),
        ("page of cups wands-1 Swords 14 ten of coins", "cups-11 wands-1 swords-14 pentacles-10"),
        ("queen of cups queen of clubs", "cups-13 QC"),
        ("", ""),
    ],
)
def test_cards_are_read_as_people_type_them(typed, codes):
    assert parse_cards(typed) == codes.split()


@pytest.mark.parametrize("card", PACK + TAROT_PACK)
def test_a_card_is_read_from_its_code_and_from_its_label(card):
    assert parse_card(card) == parse_card(card.label) == parse_card(card.swapcase()) == card


@pytest.mark.parametrize(
    ("typed", "error", "quoted"),
    [
        ("KH 5X 9S", MalformedCardError, "5X"),
        ("kh5x9s", MalformedCardError, "kh5x9s"),
        ("KH,Banana", MalformedCardError, "Banana"),
        ("kings", MalformedCardError, "kings"),
        ("5 dogs", MalformedCardError, "5"),
        ("5\tdogs", MalformedCardError, "5"),
        ("KH 7", MalformedCardError, "7"),
        ("king of harts", MalformedCardError, "king of harts"),
        ("K♥️ Z♠️", MalformedCardError, "Z♠️"),
        ("🂼", MalformedCardError, "🂼"),
        ("11H", ImpossibleCardError, "11H"),
        ("page of hearts", ImpossibleCardError, "page of hearts"),
        ("M22", ImpossibleCardError, "M22"),
        ("cups-15", ImpossibleCardError, "cups-15"),
        ("KH Joker", AmbiguousCardError, "Joker"),
        ("KH 🃏", AmbiguousCardError, "🃏"),
        ("a joker", AmbiguousCardError, "joker"),
        ("A KH", MalformedCardError, "A"),
        ("A KH queen of spades", MalformedCardError, "A"),
        ("A 10♥", MalformedCardError, "A"),
        ("A K Q of hearts", MalformedCardError, "A"),
        ("KH the", MalformedCardError, "the"),
        ("a king of harts", MalformedCardError, "king of harts"),
        ("1H", AmbiguousCardError, "1H"),
    ],
)
def test_a_refusal_tells_its_kind_and_quotes_the_whole_word(typed, error, quoted):
    with pytest.raises(error, match=f'"{quoted}"'):
        parse_cards(typed)


def test_a_rank_alone_is_asked_for_its_suit():
    with pytest.raises(MalformedCardError, match='"a" needs a suit: write it like AH'):
        parse_cards("a kh")


@pytest.mark.parametrize("typed", ["joker", "a joker", "the Joker", "🃏"])
def test_a_bare_joker_passes_where_its_colour_does_not_matter(typed):
    assert parse_card(typed, any_joker=True).is_joker


@given(st.lists(st.sampled_from(PACK + TAROT_PACK)), st.sampled_from([" ", ",", "; ", "\n"]), st.booleans())
def test_any_hand_survives_being_written_down(hand, separator, as_labels):
    assert parse_cards(separator.join(card.label if as_labels else card for card in hand)) == hand


@given(st.lists(st.sampled_from(PACK)))
def test_playing_cards_need_no_separator(hand):
    assert parse_cards("".join(hand)) == hand


@given(st.text() | st.text("0123456789ajqktshdcrbm ,-♥️ofİ"))
def test_any_text_gives_real_cards_or_a_card_error(text):
    with contextlib.suppress(CardError):
        assert set(parse_cards(text)) <= {*PACK, *TAROT_PACK}
