import os, re
from io import BytesIO
from PIL import Image
from tests.browser.test_gcs_fights import *

del (
    test_one_against_five_takes_few_taps_and_its_next_round_two,
    test_players_draw_and_pool_on_their_own_phones_and_the_ogre_shares_its_damage,
    test_a_spell_is_shared_among_the_targets_that_were_tapped,
)
import pytest, copy


@pytest.mark.parametrize("size,scheme", [("phone", "dark"), ("small", "light"), ("tablet", "light")])
def test_shots(devices, size, scheme):
    d = devices(size, color_scheme=scheme)
    shots = []

    def shot():
        d.page.wait_for_timeout(500)
        shots.append(Image.open(BytesIO(d.page.screenshot())))

    b = copy.deepcopy(BRENNA)
    b["sheet"]["traits"]["arm"] = {"name": "Good armour", "in_combat": True, "black": 5}
    d.new_table(actions=[b, PIP, *BAND])
    try:
        if size == "tablet":
            d.tap("Several")
            d.top.get_by_role("button", name="Brenna").first.tap()
            d.tap("Goblin 1")
            d.tap("Goblin 2")
            shot()
            d.tap("Contest")
            shot()
        d.tap("Fight")
        d.tap("Goblins 5")
        d.tap("Start the fight")
        token(d, "Brenna").tap()
        token(d, "Goblin 2").tap()
        shot()
        if size != "tablet":
            d.tap("Draw")
            shot()
            d.tap("Back to the fight")
        token(d, "Goblin 2").tap()
        d.tap("Against all")
        expect_hand(d, "Brenna", 5)
        d.tap_cards("KH QH")
        shot()
        d.tap_cards(" ".join(["7D AC 7C", *GOBLINS.values()]))
        expect(foreseen(d)).to_be_visible()
        shot()
        d.tap("Score")
        expect(lead(d)).to_be_visible()
        shot()
    finally:
        w, h = shots[0].size
        n = 2 if size == "tablet" else len(shots)
        s = Image.new("RGB", ((w + 10) * n, (h + 10) * -(-len(shots) // n)), "grey")
        for i, x in enumerate(shots):
            s.paste(x, ((w + 10) * (i % n), (h + 10) * (i // n)))
        s.save(f"/tmp/wt/gcs_{size}.png")

def test_two(devices):
    gm, p, tv = devices("tablet", color_scheme="dark"), devices("phone"), devices("tablet", color_scheme="dark"); shots=[]
    def shot(d):
        d.page.wait_for_timeout(500); shots.append(Image.open(BytesIO(d.page.screenshot())))
    fight = {"kind": "start_fight", "camps": {"brenna": "friends", "pip": "friends", "g1": "foes", "g2": "foes", "g3": "foes"}}
    gm.new_table(actions=[{"kind":"settings","veil":True}, BRENNA, PIP, *BAND[:3], fight])
    try:
        p.join(gm, "P", "brenna"); tv.open_table(gm.table, gm.token); tv.goto(f"/t/{gm.table}/display")
        token(p,"Goblin 1").tap(); token(p,"Goblin 2").tap(); token(p,"Goblin 3").tap(); shot(p); p.tap("Draw"); expect_hand(p,"Brenna",5)
        p.tap_cards("KH QH 7D 6C 7C"); expect_hand(gm,"Goblin 1",2); shot(p); shot(gm)
        for n in (1,2,3):
            expect_hand(gm,f"Goblin {n}",2); gm.tap_cards(GOBLINS[f"g{n}"])
        expect(foreseen(p)).to_be_visible(); shot(p)
        gm.page.get_by_text("Pool totals").tap(); gm.page.get_by_role("group", name="Pooling opponents").get_by_role("button", name="All").tap(); shot(gm)
        p.tap("Score"); expect(lead(p)).to_be_visible(); shot(p); shot(tv)
        gm.tap("Correct"); gm.top.get_by_text("Who drew, and modifiers").tap(); gm.tap("Take Goblin 3 out"); shot(gm); gm.tap("Save"); gm.tap("Score"); gm.tap(re.compile("^As corrected")); expect(gm.page.locator(".played-hand")).to_have_count(3)
    finally:
        s=Image.new("RGB",(2060,2400),"grey"); x=0; k=0
        for i in shots:
            if i.size[0]<500: s.paste(i,(x,0)); x+=400
            else: s.paste(i,(1030*(k%2),850+775*(k//2))); k+=1
        s.save("/tmp/wt/gcs_two.png")
