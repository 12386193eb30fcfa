"""Playing a little, and reading the review of it."""

import csv
from io import StringIO
from uuid import uuid4


def get(seat, path, **query):
    answer = seat.request("GET", path, query_string=query)
    assert answer.status_code == 200, answer.json
    return answer.json if answer.is_json else answer.text


def review(seat, number=1):
    return get(seat, f"/sessions/{number}")


def moment(seat, entry, number=1):
    return next(each for each in review(seat, number)["moments"] if each["seq"] == entry["seq"])


def luck_of(seat, number=1):
    while (answer := get(seat, f"/sessions/{number}/luck"))["lacking"]:
        pass
    return answer


def rows(seat, *columns, number=1):
    """These columns of the session's CSV."""
    file = get(seat, f"/sessions/{number}/shared", form="csv", secrets=True)
    return [tuple(row[column] for column in columns) for row in csv.DictReader(StringIO(file[1:]))]


def found(seat, words):
    return [hit["moment"]["headline"] for hit in get(seat, "/search", q=words)["hits"]]


def duel(character, own, other, **more):
    sides = {"a": {"character": character, "skill": "Swords", "cards": own}, "b": {"name": "Orc", "cards": other}}
    return {"kind": "contest", "contest": uuid4().hex, **sides, **more}
