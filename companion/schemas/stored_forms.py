"""Whether a value is just as its schema would load it.

An import asks this of every action. Loading visits each field of a schema, most of which an action leaves out, so
this visits only those that are there, and remembers the words and numbers that it has seen.
"""

from functools import cache, lru_cache
from typing import Any

from marshmallow import Schema, ValidationError, fields, missing

_LONGEST_REMEMBERED = 100


def is_stored_form(schema: Schema, value: object) -> bool:
    known = schema.load_fields
    if not isinstance(value, dict) or not _always_stored(schema) <= value.keys() <= known.keys():
        return False
    for name, each in value.items():
        field = known[name]
        if isinstance(each, int) or (isinstance(each, str) and len(each) <= _LONGEST_REMEMBERED):
            is_sound = _remembered(field, each)
        elif type(field) is fields.Nested and each is not None and not field.validators:
            is_sound = is_stored_form(field.schema, each)
        else:
            is_sound = _loads_unchanged(field, each)
        if not is_sound:
            return False
    return True


@cache
def _always_stored(schema: Schema) -> set[str]:
    return {name for name, field in schema.load_fields.items() if field.required or field.load_default is not missing}


def _loads_unchanged(field: fields.Field[Any], value: object) -> bool:
    try:
        return bool(field.deserialize(value) == value)
    except ValidationError:
        return False


_remembered = lru_cache(1000, typed=True)(_loads_unchanged)
