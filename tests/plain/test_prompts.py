import pytest

from companion.rules.outcomes import ActionError
from companion.rules.prompts.parser import parse_prompts, write_prompts
from tests.device.test_engine import Tab, known_to, told, with_id

TEXT = 'A storm: wind, rain; "hail" | café'
QUOTED = '"' + TEXT.replace('"', '""') + '"'
TWO_CARDS = {"KH": TEXT, "2S": "=1+1"}


@pytest.mark.parametrize(
    "text",
    [
        f"King of hearts: {TEXT}\n2 of spades: =1+1",
        f"\ufeffMy game\r\n\r\nKING OF HEARTS - {TEXT}\r\n\r\n2♠️ — =1+1\r\n",
        f"# Prompts\n- **King of Hearts:** {TEXT}\n- **Two of Spades**: =1+1",
        f"Hearts\nKing: {TEXT}\n\nSPADES:\n2. =1+1",
        f"```tsv\nKH\t{TEXT}\n2S\t=1+1\n```",
        f"KH,{TEXT}\n2S,=1+1",
        f"K;hearts;{QUOTED}\n2;spades;=1+1",
        f"Card,Prompt\nKH,{QUOTED}\n,\n2S,=1+1\nAS,",
        f"Card, Prompt\nKH, {QUOTED}\n2S, =1+1",
        f"sep=;\nMy game;;\n;;\nPROMPT;SUIT;RANK\n{QUOTED};Hearts;King\n=1+1;♠;2",
        f"\t#\tCard\tPrompt\tNotes\n\t1\tkh\t{TEXT}\tdull\n\t2\t2s\t=1+1",
        f"\tHearts\tSpades\nK\t{TEXT}\n2\t\t=1+1",
        f"Suit,2,King\nSpades,=1+1\nHearts,,{QUOTED}",
        f"1. King of hearts: {TEXT}\n2. Two of spades: =1+1",
        f"My game\n\n## King of Hearts\n\n{TEXT}\n\n## 2 of Spades\n=1+1",
    ],
)
def test_a_table_reads_the_same_however_it_is_written(text):
    assert parse_prompts(text).prompts == TWO_CARDS


@pytest.mark.parametrize(
    ("text", "prompts"),
    [
        ("Suit,Rank,Prompt\nHearts,Ace,a\n,2,b\nSpades,Ace,c\n,2,d", {"AH": "a", "2H": "b", "AS": "c", "2S": "d"}),
        ("Suit,Rank,Prompt\nHearts,,a\n,2,b", {"Hearts": "a", "2": "b"}),
        ("K♥ A storm: run\nTwo of spades   Rain", {"KH": "A storm: run", "2S": "Rain"}),
        ("KH: a, Queen of spades, b", {"KH": "a, Queen of spades, b"}),
        ("1. Death: who?\n2. Rain", {"Ace": "Death: who?", "2": "Rain"}),
        ("0. The Fool: a\nI. The Magician: b", {"M0": "a", "M1": "b"}),
        (
            "Ace\nKing of hearts or not,\nyou wake.\n2 – 10:30 at night",
            {"Ace": "King of hearts or not,\nyou wake.", "2": "10:30 at night"},
        ),
    ],
)
def test_merged_cells_numbers_and_cards_within_a_text_are_told_apart(text, prompts):
    assert parse_prompts(text).prompts == prompts


def test_quotes_that_are_not_the_files_own_stay():
    assert parse_prompts('KH\t"Halt," she says\n2S\t"Who\n3S\tb').prompts == {
        "KH": '"Halt," she says',
        "2S": '"Who',
        "3S": "b",
    }


def test_ranks_suits_jokers_and_tarot_are_subjects_and_what_is_left_out_is_told():
    reading = parse_prompts(
        "My game\n| Card | Prompt | Page |\n|---|---|---|\n| Kings | a |\n| ♥ Hearts | b |\n| Joker | c |"
    )
    assert reading.prompts == {"King": "a", "Hearts": "b", "Joker": "c"}
    assert reading.left_out == ['Line 1, "My game"', 'The column "Page"']
    assert list(parse_prompts("The Tower: a\nPage of cups: b\nCoins: c\nAny six: d").prompts) == [
        "M16",
        "cups-11",
        "Pentacles",
        "6",
    ]


@pytest.mark.parametrize("prompts", [TWO_CARDS | {"Hearts": "a", "King": "b", "RJ": "c", "M8": "d"}, {"Ace": "a\n\tb"}])
def test_a_table_is_written_for_editing_and_reads_back(prompts):
    assert parse_prompts(write_prompts(prompts)).prompts == prompts


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("KH: a\n\nKng of clubs: b", 'Line 3, "Kng of clubs b", names no card'),
        ("KH: a\nthat goes on", "Line 2"),
        ("KH: a\nKing of hearts: b", "Lines 1 and 2 are both for King of Hearts"),
        ('Card,Prompt\nKH,"a\nb"\n15H,c', "Line 4"),
        ("Card,Day,Night\nKH,a,b", "Line 1.* several columns"),
        ("Card,Prompt,Notes\nKH,a,b,c", "Line 2.* more cells"),
        ("Aces: a\n2s: b", "Line 2.* a rank or a spade"),
        ("Dear diary", "Line 1"),
        ("Ace: a\n2–5: b", "Line 2.* names no card"),
        ("KH\nRain\n\nKng of clubs\nSnow", "Line 4"),
        ("Hearts,,Spades,\nAce,a,Ace,b", "Line 1.* side by side"),
        ("AH\tRain\tAS\tSnow", "Line 1.* side by side"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(text, message):
    with pytest.raises(ActionError, match=message):
        parse_prompts(text)


def test_a_day_shows_its_prompts_sets_kings_aside_and_goes_into_the_journal(gm, set_up):
    set_up("Prompt journal")
    result = gm.send("prompts", deck="shared", text="KH: <b>Who</b> *calls*?\nHearts: A visitor.")["outcome"]["result"]
    assert len(result["lacking"]) == 39
    state = gm.request("GET")
    assert (state.json["decks"]["shared"]["prompt_count"], "visitor" in state.text) == (2, False)
    first = gm.send("day", deck="shared", cards="2C KH")
    assert first["outcome"]["explanation"][:2] == ["K♥: <b>Who</b> *calls*?", "K♥: A visitor."]
    assert first["outcome"]["instructions"] == ["Set K♥ aside.", "That makes 1 set aside."]
    assert (gm.place("stored"), gm.place("discard")) == (["KH"], ["2C"])
    gm.send("undo", target=gm.send("day", deck="shared", cards="3C")["id"])
    gm.send("day", deck="shared", cards="4H")
    gm.send("note", text="Rain.")
    gm.send("note", about=first["id"], text="# One\nline\n\n<script>")
    gm.send("note", text="Kept back", audience=["gm"])
    gm.send("note", text="Kept back: the house rules", pinned=True)
    days = gm.request("GET", "/journal").json["days"]
    assert [([x["card"] for x in day["prompts"]], len(day["writing"])) for day in days] == [
        (["2C", "KH"], 1),
        (["4H"], 2),
    ]
    markdown, page = (gm.request("GET", f"/journal/shared?form={form}").text for form in ("md", "html"))
    assert (
        "> **K♥** \\<b\\>Who\\</b\\> \\*calls\\*?  \n> A visitor.\n\n\\# One  \nline\n\n\\<script\\>\n\n## Day 2"
        in markdown
    )
    assert page.index("&lt;b&gt;Who") < page.index("&lt;script&gt;") < page.index("Rain.")
    assert "Kept back" not in markdown + page


def test_prompts_have_limits(gm):
    assert "King of Hearts is longer than 2,000" in gm.refused("prompts", deck="shared", text="KH: " + "a" * 2001)
    text = "\n".join(f"{card}: {'a' * 1200}" for card in gm.place("draw"))
    assert "at most 60,000" in gm.refused("prompts", deck="shared", text=text)


def test_a_day_is_scored_offline_with_the_prompts_that_the_device_kept_and_else_waits(gm, set_up):
    set_up("Prompt journal")
    gm.send("prompts", deck="shared", text="Hearts: A visitor.")
    day, path = with_id({"kind": "day", "deck": "shared", "cards": ["KH"]}), f"/api/tables/{gm.table}"
    known = known_to(gm, [day])
    assert Tab({}).ask("POST", f"{path}/provisional", known=known)["entries"] == []
    assert "on the server" in Tab({}).ask("POST", f"{path}/questions/set_up_file", {}, known)["message"]
    known["state"]["decks"]["shared"]["prompts"] = gm.ask("prompts", deck="shared")["prompts"]
    [entry] = Tab({}).ask("POST", f"{path}/provisional", known=known)["entries"]
    assert told(entry) == told(gm.send(**day))
