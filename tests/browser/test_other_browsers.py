"""What Safari and Samsung Internet do differently, with mocks of them in Chromium."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

INSTALLED_ON_IOS = """
    navigator.standalone = true;
    self.refusals = 0;
    navigator.share = async ({ files: [file] }) => {
      if (self.refusals-- > 0) throw new DOMException("The tap was too long ago.", "NotAllowedError");
      document.documentElement.dataset.shared = JSON.stringify([file.name, JSON.parse(await file.text()).format]);
    };
"""


def test_the_list_of_tables_comes_back_after_storage_is_cleared(phone):
    phone.new_table(name="Fortnightly")
    phone.page.evaluate("localStorage.clear()")
    phone.goto("/")
    phone.page.get_by_role("region", name="Your tables").get_by_role("link", name="Fortnightly").click()
    expect(phone.page.get_by_role("button", name="Menu")).to_be_visible()
    phone.goto("/")
    expect(phone.page.get_by_role("link", name="Fortnightly")).to_have_count(1)


def test_an_installed_ios_app_exports_through_the_share_sheet_even_if_the_file_is_slow(phone):
    phone.context.add_init_script(INSTALLED_ON_IOS)
    phone.new_table(name="Zoë")
    shared, page = (
        json.dumps(["Zoë.deckhand.json", "deckhand-table"], ensure_ascii=False, separators=(",", ":")),
        phone.page,
    )
    phone.tap("Menu")
    phone.tap("Export")
    expect(page.locator("html")).to_have_attribute("data-shared", shared)
    page.evaluate("delete document.documentElement.dataset.shared; self.refusals = 1")
    phone.tap("Export")
    page.get_by_role("dialog", name="Your file is ready").get_by_role("button", name="Save").click()
    expect(page.locator("html")).to_have_attribute("data-shared", shared)


def test_codes_and_cards_are_not_corrected_translated_or_recoloured(phone):
    page = phone.page
    phone.goto("/t/join")
    expect(page.get_by_role("textbox")).to_have_attribute("autocorrect", "off")
    expect(page.locator("meta[name=color-scheme]")).to_have_attribute("content", "light dark")
    phone.new_table()
    phone.tap("Menu")
    phone.tap("Invite")
    expect(page.locator("p.code")).to_have_attribute("translate", "no")


def test_a_refusal_is_shown_in_its_words_for_people(phone):
    phone.goto("/")
    phone.allow_errors("422")
    phone.page.get_by_label("Table name").fill("\u202e")
    phone.tap("Start playing")
    expect(phone.page.get_by_role("alert")).to_have_text("Name must not be empty.")


def test_no_view_sets_a_true_or_false_property_with_a_word():
    """Preact sets the property where there is one, and any word is true. Write `${false}`, or `autoCorrect`."""
    views = (Path(__file__).parents[2] / "static" / "js").rglob("*.js")
    words = re.compile(r"\b(autocorrect|translate|spellcheck|draggable)=\"(off|no|false)\"")
    assert [view.name for view in views if words.search(view.read_text(encoding="utf-8"))] == []
