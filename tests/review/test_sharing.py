"""Users' text stays text in every shared form."""

import csv
from html.parser import HTMLParser
from io import StringIO

import pytest
from markdown_it import MarkdownIt

from tests.review.reading import duel, get

TEXTS = [
    "<script>alert(1)</script><img src=x onerror=alert(1)>",
    "**bold** _x_ ~~y~~ `z` [link](http://a.test) ![i](j) <b>&amp; \\",
    "# Heading",
    "1. Listed",
    "- - -",
    "> Quoted | piped",
    '=HYPERLINK("http://a.test")',
    "+1; =2",
    "@SUM(A1)",
    "שלום 🂡 Zoë",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data.replace("\u2068", "").replace("\u2069", "")


@pytest.fixture
def shared(open_table):
    """A session in which one text stands in every place that a user can write."""

    def share(text, form):
        gm = open_table(name=text)
        gm.send("name_session", about=get(gm, "/sessions")["sessions"][0]["id"], name=text)
        gm.send("scene", name=text)
        gm.send("note", text=f"{text}\n\n{text}")
        gm.send("character", character="hero", sheet={"name": text, "life": 9})
        action = duel("hero", "KH RJ", "5S", label=text)
        action["a"]["skill"] = text
        gm.send("note", about=gm.send(**action)["id"], text=text)
        return get(gm, "/sessions/1/shared", form=form)

    return share


@pytest.mark.parametrize("text", TEXTS)
def test_markdown_has_the_same_markup_whatever_users_wrote(shared, text):
    render = MarkdownIt().enable(["table", "strikethrough"]).render
    plain, page = Page(render(shared("Plain", "md"))), Page(render(shared(text, "md")))
    assert page.tags == plain.tags
    assert page.text.count(text) == plain.text.count("Plain")


def test_the_page_has_the_same_markup_whatever_users_wrote_and_needs_no_other_file(shared):
    plain, page = Page(shared("Plain", "html")), Page(shared(TEXTS[0], "html"))
    assert page.tags == plain.tags
    assert page.text.count(TEXTS[0]) == plain.text.count("Plain")
    assert "script" not in page.tags
    assert not page.attributes & {"src", "href"}


@pytest.mark.parametrize("text", TEXTS[4:])
def test_no_cell_of_the_spreadsheet_is_a_formula(shared, text):
    file = shared(text, "csv")
    assert file.startswith("\ufeff")
    hero, orc = csv.DictReader(StringIO(file[1:]))
    assert hero["Who"].removeprefix("'") == text
    assert not [cell for row in (hero, orc) for cell in row.values() if cell.startswith(("=", "+", "-", "@"))]
    assert (hero["Cards"], hero["Codes"], hero["Result"], orc["Result"]) == (
        "K♥, Red Joker",
        "KH RJ",
        "success",
        "failure",
    )


@pytest.mark.parametrize("form", ["txt", "md", "html", "csv"])
def test_a_right_to_left_name_is_set_apart_from_the_sentence_around_it(shared, form):
    assert "\u2068בת שבע\u2069 hits for" in shared("בת שבע", form)
    assert "\u2068" not in shared("Bathsheba", form)


def test_a_right_to_left_note_is_kept_whole_even_when_a_chat_cuts_it_short(gm):
    gm.send("note", text="שלום, 3 עולמות. " * 30)
    line = get(gm, "/sessions/1/shared", form="txt").splitlines()[-1]
    assert line.startswith("• \u2068שלום, 3 עולמות.")
    assert line.endswith("…\u2069")
    assert line.count("\u2068") == 1


def test_a_download_s_name_is_made_of_the_title_s_letters(open_table):
    answer = open_table(name='../Zoë’s "竜"; x').request("GET", "/sessions/1/shared?form=md")
    assert answer.headers["Content-Disposition"] == (
        "attachment; filename=\"Zoe-s-x-Session-1.md\"; filename*=UTF-8''Zo%C3%AB-s-%E7%AB%9C-x-Session-1.md"
    )
