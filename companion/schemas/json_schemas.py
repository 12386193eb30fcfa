"""The JSON Schema of each answer's shape.

msgspec and marshmallow can each write one too, but neither can say that a field with a default is always there.
"""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, is_typeddict

from companion.rules.cards import Card
from companion.rules.effects import Json
from companion.rules.shapes import Field, fields_of
from companion.schemas.deriving import name_of_shape

_PLAIN = {str: "string", Card: "string", bytes: "string", int: "integer", float: "number", bool: "boolean"}


@dataclass(frozen=True)
class SameAs:
    """Marks plain JSON that has this shape, or that of the component of this name."""

    shape: type | str


# Each of these is one of several shapes, by the table's game.
AnySheet = Annotated[Json, SameAs("AnySheet")]
AnyTable = Annotated[Json, SameAs("AnyTable")]
AnyResult = Annotated[Json, SameAs("AnyResult")]
AnyAnswer = Annotated[Json, SameAs("AnyAnswer")]
AnyAction = Annotated[Json, SameAs("AnyAction")]
AnyQuestion = Annotated[Json, SameAs("AnyQuestion")]


class Components:
    """Collects a named schema for each TypedDict and dataclass that it meets."""

    def __init__(self) -> None:
        self.schemas: dict[str, Json] = {}
        self._shapes: dict[str, type] = {}

    def schema_of(self, hint: Any) -> Json:
        field = hint if isinstance(hint, Field) else Field.of(hint)
        same, description = field.mark(SameAs), field.mark(str)
        return self._by_type(same.shape if same else field.type) | ({"description": description} if description else {})

    def _by_type(self, shape: Any) -> Json:
        kind, parts = get_origin(shape) or shape, get_args(shape)
        if isinstance(shape, str) or is_typeddict(shape) or is_dataclass(shape):
            return {"$ref": f"#/components/schemas/{shape if isinstance(shape, str) else self._add(shape)}"}
        if kind in (Union, UnionType):
            return {"anyOf": [self.schema_of(part) for part in parts]}
        if kind is Literal:
            return {"enum": list(parts)}
        if kind is tuple and ... not in parts:
            return {"type": "array", "prefixItems": [self.schema_of(part) for part in parts], "items": False}
        if kind in (list, tuple, Sequence):
            return {"type": "array", "items": self.schema_of(parts[0])}
        if kind in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.schema_of(parts[1])}
        return {} if kind in (Any, object) else {"type": "null" if kind is NoneType else _PLAIN[kind]}

    def _add(self, shape: Any) -> str:
        name = name_of_shape(shape)
        if self._shapes.setdefault(name, shape) is not shape:
            raise TypeError(f"Two shapes are called {name}.")
        if name not in self.schemas:
            # Entered before its fields, since a shape may hold itself.
            schema = self.schemas[name] = {"type": "object"}
            # A dataclass with no docstring is given its signature as one.
            if shape.__doc__ and not shape.__doc__.startswith(f"{shape.__name__}("):
                schema["description"] = inspect.cleandoc(shape.__doc__)
            schema["properties"] = {key: self.schema_of(field) for key, field in fields_of(shape).items()}
            schema["required"] = [key for key, field in fields_of(shape).items() if field.required]
        return name
