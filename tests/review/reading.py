"""Playing a little, and reading the review of it."""

from uuid import uuid4


def get(seat, path, **query):
    answer = seat.request("GET", path, query_string=query)
    assert answer.status_code == 200, answer.json
    return answer.json if answer.is_json else answer.text


def review(seat, number=1):
    return get(seat, f"/sessions/{number}")


def moment(seat, entry, number=1):
    return next(each for each in review(seat, number)["moments"] if each["seq"] == entry["seq"])


def duel(character, own, other, **more):
    sides = {"a": {"character": character, "skill": "Swords", "cards": own}, "b": {"name": "Orc", "cards": other}}
    return {"kind": "contest", "contest": uuid4().hex, **sides, **more}
