"""Random play, for the journal's property test."""

from companion.rules.games.ormrin.draws import DRAWS, METHODS
from companion.rules.games.ormrin.life.counts import COUNT_DRAWS
from companion.rules.games.ormrin.perks import PERKS
from companion.rules.games.ormrin.play.gear import USUAL_TRAITS
from companion.rules.games.ormrin.sheets import ATTRIBUTES, BEINGS

CAST = {"rex": "higher", "anna": "human", "fido": "lower"}


def setup(rng):
    skills = {name: {"tier": "concentrated", "value": 6} for name in ("Shooting", "Brawling")} | {
        "Singing": {"value": 4}
    }
    sheet = {"skills": skills, "gear": [{"name": "Stick", "damage": 1}], "skill_points": 20}
    sheet |= {"age": 39, "perks": [{"name": "Subordinates"}]}
    characters = [
        {"kind": "character", "character": key, "sheet": {"name": key.title(), "being": being, **sheet}}
        for key, being in CAST.items()
    ]
    return [*characters, {"kind": "settings", "house_rules": {"method": rng.choice(list(METHODS))}}]


def next_action(rng, state):
    method, characters = state["table"]["house_rules"]["method"], state["characters"]
    first, second = rng.sample([*CAST], 2)
    contest = f"c{rng.getrandbits(32)}"

    def drawn(width="wide"):
        draw = DRAWS[method, width]
        return {"dice" if method == "dice" else "cards": rng.choices(draw.faces, k=draw.size)}

    def counted(span):
        draw = COUNT_DRAWS[method, span]
        return {"dice" if method == "dice" else "cards": rng.choices(list(draw.values), k=draw.size)}

    def drawn_by(character):
        return drawn(BEINGS[characters.get(character, {}).get("being", "human")].width)

    def side(character):
        choices = {"skill": "Shooting", "gear": ["Stick"], "tiring": True, "songs": 1, "effort": True}
        chosen = {name: value for name, value in choices.items() if rng.random() < 0.2}
        return {"character": character, "attribute": rng.choice(list(ATTRIBUTES)), **chosen, **drawn_by(character)}

    check = {"kind": "check", "contest": contest}
    fighters = [{"key": key, "character": key, **(drawn() if rng.random() < 0.8 else {})} for key in CAST]
    new = {"name": "New", "attribute_draws": [drawn() for _ in range(5)], "drawn_skills": [drawn() for _ in range(5)]}
    plays = [
        lambda: {**check, "a": side(first), "target": 20},
        lambda: {**check, "a": side(first), "b": side(second), "harm": "both"},
        lambda: {**check, "a": side(first), "b": {"character": second, "resists": False}, "harm": "a"},
        lambda: {**check, "a": side(first), "b": {"character": second}},
        lambda: {"kind": "initiative", "contest": contest, "fighters": fighters},
        lambda: {**check, "a": side(first), "b": side(second), "harm": "a", "in_turn": True},
        lambda: {"kind": "initiative", "contest": contest, "fighters": fighters[:1], "joins": True},
        lambda: {"kind": rng.choice(["easy_action", "end_turn"]), "character": first},
        lambda: {"kind": "switch", "character": first, "trait": "gear-0", "on": rng.random() < 0.7},
        lambda: {"kind": "trait", "character": first, "trait": "usual", "changes": rng.choice(USUAL_TRAITS)},
        lambda: {"kind": "end_conflict"},
        lambda: {"kind": "rest", "length": rng.choice(["short", "long"])},
        lambda: {"kind": "new_day", "long_rest": True},
        lambda: {"kind": "create_character", "character": contest, **new},
        lambda: {"kind": "award", "source": "learning", "amount": rng.randint(1, 60)},
        lambda: {"kind": "lose_level", "character": first},
        lambda: {"kind": "train", "character": first, "skill": rng.choice(["Shooting", "Cooking", "Fighting"])},
        lambda: {"kind": "take_perk", "character": first, "perk": {"name": rng.choice(list(PERKS))}},
        lambda: {
            "kind": "merge_skills",
            "character": first,
            "skill": "Fighting",
            "parts": ["Shooting", "Brawling"],
            "attribute": "Strength",
        },
        lambda: {"kind": "treatment", "contest": contest, "a": side(first), "patient": {"character": second}},
        lambda: {
            "kind": "treatment",
            "contest": contest,
            "a": side(first),
            "patient": {"character": second},
            "means": "hospital",
        },
        lambda: {"kind": "pass_time", "days": rng.choice([1, 7, 336]), "work": {first: "base"}},
        lambda: {"kind": "earn", "character": first, "amount": 3, "reason": "A bet"},
        lambda: {"kind": "pay", "character": first, "amount": 2, "reason": "A loan", "to": {"character": second}},
        lambda: {"kind": "lose_level", "character": "anna", "cause": "song"},
        lambda: {"kind": "draw_for_age", "character": first, "draw": drawn("tight")},
        lambda: {"kind": "recruit", "character": first, "draws": [counted("few" if first == "rex" else "many")]},
        lambda: {"kind": "trade_post", "character": first, "post": "1", "being": "lower"},
        lambda: {"kind": "enlist", "character": "fido", "serves": {"character": first, "post": "3"}},
    ]
    for key, waiting in state["contests"].items():
        if waiting["kind"] == "check":
            rest = {"b": drawn_by(waiting["b"].get("character"))}
        elif waiting["kind"] == "treatment":
            rest = {"b": counted("few")}
        else:
            rest = {"fighters": [{"key": fighter, **drawn(), "second_draw": drawn()} for fighter in waiting["waiting"]]}
        finish = {"kind": waiting["kind"], "contest": key, **rest}
        plays += [lambda finish=finish: finish] * 3 + [lambda key=key: {"kind": "abandon", "contest": key}]
    return rng.choice(plays)()
