"""What every store promises. The journal's own tests run on both stores too."""

from dataclasses import dataclass, replace
from typing import ClassVar

import msgspec
import pytest

from companion.journal.models import Chances, Device, Entry, EntryHead, Table, TaughtCard, TaughtPicture, new_id
from companion.journal.store import NOT_NULL, NotFoundError, Version
from companion.storage.memory import MemoryStore
from companion.storage.sql.database import store_of


@pytest.fixture(params=["memory", "sql"])
def store(request):
    if request.param == "memory":
        yield MemoryStore()
    else:
        with (app := request.getfixturevalue("app")).app_context():
            yield store_of(app)


def entry(table, seq, target=None):
    return Entry(
        **{"seq": seq, "id": f"e{seq}", "kind": "note", "at": "", "position": seq, "target": target, "contest": None},
        **{"audience": None, "effects": [], "table_id": table, "format": 1, "device": "d", "author": {}},
        **{"about": None, "action": {"text": "Zoë 🂡"}, "outcome": {}},
    )


def new_table(store):
    table = Table(new_id(), "gcs", last_seq=4)
    with store.writing():
        store.add([table])
        store.add([entry(table.id, seq, "e1" if seq == 3 else None) for seq in range(5)])
        store.add([Device(new_id(), table.id, new_id(), "gm", "GM", [])])
        store.put([TaughtPicture("p", "RJ", "", table.id, b"\0\xff")])
    return table.id


@pytest.fixture
def table(store):
    new_table(store)
    return new_table(store)


def seqs(store, table, **where):
    return sorted(each.seq for each in store.find(EntryHead, table_id=table, **where))


@pytest.mark.parametrize(
    ("where", "found"),
    [
        ({}, [0, 1, 2, 3, 4]),
        ({"id": "e2"}, [2]),
        ({"seq": range(1, 3)}, [1, 2]),
        ({"seq": range(3, 1)}, []),
        ({"seq": {0, 4, 9}}, [0, 4]),
        ({"seq": set()}, []),
        ({"seq": set(range(3, 70_000))}, [3, 4]),
        ({"position": {2, 3}, "target": NOT_NULL}, [3]),
    ],
)
def test_records_are_found_within_their_table(store, table, where, found):
    assert seqs(store, table, **where) == found


def test_a_record_comes_back_whole_or_in_part_and_as_a_copy(store, table):
    store.find(Entry, table_id=table, seq=2)[0].action["text"] = "Changed"
    assert store.find(Entry, table_id=table, seq=2) == [entry(table, 2)]
    assert store.find(TaughtCard, table_id=table) == [TaughtCard("p", "RJ", "")]
    assert store.find(TaughtPicture, table_id=table)[0].picture == b"\0\xff"


def test_json_can_be_read_undecoded(store, table):
    @dataclass
    class Undecoded:
        kept_in: ClassVar = "entries"
        action: msgspec.Raw

    [found] = store.find(Undecoded, table_id=table, seq=2)
    assert msgspec.json.decode(found.action) == {"text": "Zoë 🂡"}


def test_the_latest_come_first(store, table):
    assert [each.seq for each in store.latest(EntryHead, 2, table_id=table, seq=range(4))] == [3, 2]


def test_put_replaces_the_record_with_the_same_key(store, table):
    first, other = Chances(table, 1, "", [0.5]), Chances(table, 1, "gm", [None])
    with store.writing():
        store.put([first, other])
        store.put([replace(first, by_hand=[1.0])])
    assert {each.heard: each.by_hand for each in store.find(Chances, table_id=table)} == {"": [1.0], "gm": [None]}


def test_a_transaction_that_fails_leaves_nothing(store, table):
    with pytest.raises(ZeroDivisionError), store.locked(table) as locked:
        locked.last_seq += 1
        store.add([entry(table, 5)])
        store.delete(Entry, table_id=table, seq=0)
        raise ZeroDivisionError
    assert (seqs(store, table), seqs(store, table, id="e0")) == ([0, 1, 2, 3, 4], [0])
    assert store.find(Table, id=table)[0].last_seq == 4


def test_a_taken_seq_is_refused_and_the_first_entry_stays(store, table):
    with pytest.raises(Exception, match=r"(?i)taken|unique"), store.writing():
        store.add([replace(entry(table, 4), id="other")])
    assert store.find(Entry, table_id=table, seq=4) == [entry(table, 4)]


def test_a_locked_table_is_saved_with_its_transaction(store, table):
    with store.locked(table) as locked:
        locked.seating, locked.join_code = 7, table[:6]
    found, [device] = store.seats(table)
    assert (found.seating, device.name, store.find(Table, join_code=table[:6])) == (7, "GM", [found])


def test_deleting_a_table_deletes_its_records_and_no_others(store, table):
    other = new_table(store)
    with store.locked(table):
        store.delete(Table, id=table)
    assert [len(store.find(kind, table_id=table)) for kind in (Entry, Device, TaughtCard)] == [0, 0, 0]
    assert [len(store.find(kind, table_id=other)) for kind in (Entry, Device, TaughtCard)] == [5, 1, 1]
    assert store.seats(table) is None
    with pytest.raises(NotFoundError), store.locked(table):
        pass


def test_the_memory_store_tells_its_notifier_of_each_new_version():
    heard = []
    store = MemoryStore(type("Notifier", (), {"notify": lambda _, *news: heard.append(news)})())
    table = new_table(store)
    for seating in (0, 1):
        with store.locked(table) as locked:
            locked.seating = seating
    assert heard == [(table, Version(4, 1))]
