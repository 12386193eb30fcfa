"""Take the README's screenshots again, from a drawn photo and from the demo: `python -m tools.pictures`."""

from io import BytesIO
from pathlib import Path
from uuid import uuid4

from PIL import Image
from playwright.sync_api import Page

from benchmarks.serving import HOST, Table, phone_at, running
from recognizer.pictures import as_jpeg
from recognizer.training.plain import draw_table

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
GAP = 24
SHEETS = {
    "grog": {"name": "Grog", "abilities": {"Power": 2}, "skills": {"Armed Combat": 1}, "life": 21},
    "bandit": {"name": "Bandit", "abilities": {"Power": 2}, "life": 14},
}


def screenshot(page: Page) -> Image.Image:
    page.wait_for_timeout(1200)
    return Image.open(BytesIO(page.screenshot()))


def save_side_by_side(shots: list[Image.Image], name: str) -> None:
    width, height = shots[0].size
    sheet = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (width + GAP), 0))
    FOLDER.mkdir(exist_ok=True)
    sheet.save(FOLDER / name, quality=88)


def first_hand(table: Table, page: Page) -> list[Image.Image]:
    table.post("entries", {"id": str(uuid4()), "kind": "settings", "name": "Friday night"})
    for key, sheet in SHEETS.items():
        table.post("entries", {"id": str(uuid4()), "kind": "character", "character": key, "sheet": sheet})
    grog = {"character": "grog", "ability": "Power", "skill": "Armed Combat"}
    sides = {"a": grog, "b": {"character": "bandit", "ability": "Power"}}
    table.post("entries", {"id": str(uuid4()), "kind": "contest", "contest": "ambush", **sides})
    page.goto(f"/t/{table.id}")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Photo", exact=True).click()
    photo = as_jpeg(draw_table(["KH", "5C", "2D"]))
    chooser.value.set_files({"name": "hand.jpg", "mimeType": "image/jpeg", "buffer": photo})
    use = page.get_by_role("button", name="Use 3 cards")
    use.wait_for()
    shots = [screenshot(page)]
    use.click()
    page.wait_for_timeout(500)
    page.locator('[data-key="9S"]').click()
    shots.append(screenshot(page))
    page.locator('[data-key="3D"]').click()
    return [*shots, screenshot(page)]


def review(page: Page, port: int) -> list[Image.Image]:
    page.goto(f"http://{HOST}:{port}/demo")
    page.get_by_role("link").first.click()
    page.get_by_text("Recap", exact=True).first.wait_for()
    shots = [screenshot(page)]
    for tab in ("Timeline", "Charts"):
        page.get_by_text(tab, exact=True).first.click()
        shots.append(screenshot(page))
    return shots


def main() -> None:
    with (
        running() as server,
        running(f"companion demo --host {HOST} --port {{port}}") as demo,
        phone_at(table := Table(server.port), color_scheme="dark", device_scale_factor=1.5) as page,
    ):
        save_side_by_side(first_hand(table, page), "first-hand.webp")
        page.emulate_media(color_scheme="light")
        save_side_by_side(review(page, demo.port), "review.webp")


if __name__ == "__main__":
    main()
