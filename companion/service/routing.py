"""How a function becomes a route. Flask serves these, and `dispatch` runs them with no server.

A function's parameters say what it takes: a `seat`, a `query`, a `body` or a `form` of the annotated shape, and the
arguments in its rule. Its return annotation is the shape of its answer.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar, get_type_hints, is_typeddict

import msgspec
from marshmallow import EXCLUDE, RAISE

from companion.journal.permissions import ForbiddenError
from companion.journal.store import NotFoundError
from companion.journal.viewers import Seat
from companion.rules.actions import LARGEST_SEQ
from companion.schemas.deriving import load

Function = TypeVar("Function", bound=Callable[..., Any])
Body = TypeVar("Body")

TABLE = "/api/tables/<table_id>"


class Reply(NamedTuple, Generic[Body]):
    """An answer with a status of its own."""

    status: int
    body: Body


@dataclass(frozen=True)
class Route:
    """`statuses` are those of success. `media` are the types of an answer that is not JSON."""

    method: str
    rule: str
    run: Callable[..., Any]
    statuses: tuple[int, ...] = (200,)
    gm_only: bool = False
    media: tuple[str, ...] = ()

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.run, include_extras=True)

    @cached_property
    def arguments(self) -> list[str]:
        return [name for name in re.findall(r"<(\w+)>", self.rule) if name in self.hints]

    def match(self, method: str, path: str) -> dict[str, str] | None:
        """The arguments in the path, or None if this is not its route."""
        parts, given = self.rule.split("/"), path.split("/")
        if method != self.method or len(parts) != len(given):
            return None
        pairs = list(zip(parts, given, strict=True))
        if not all(text if part.startswith("<") else part == text for part, text in pairs):
            return None
        return {part[1:-1]: text for part, text in pairs if part.startswith("<")}

    def call(
        self, seat: Seat | None, arguments: Mapping[str, str], sent: Mapping[str, Callable[[], Any]]
    ) -> Reply[Any]:
        """`sent` has a reader for each kind of input, so that nothing is read for a refused seat."""
        if self.gm_only and not (seat and seat.viewer.is_gm):
            raise ForbiddenError("Only the GM can do that.")
        given: dict[str, Any] = {name: self._argument(name, arguments[name]) for name in self.arguments}
        for name in (name for name in sent if name in self.hints):
            shape, value = self.hints[name], sent[name]()
            given[name] = (
                load(shape, value, unknown=RAISE if name == "body" else EXCLUDE) if is_typeddict(shape) else value
            )
        answer = self.run(seat, **given) if "seat" in self.hints else self.run(**given)
        return answer if isinstance(answer, Reply) else Reply(self.statuses[0], answer)

    def _argument(self, name: str, text: str) -> str | int:
        if self.hints[name] is not int:
            return text
        if not re.fullmatch("[0-9]{1,10}", text) or int(text) > LARGEST_SEQ:
            raise NotFoundError(f"The address’s {name} must be a whole number up to {LARGEST_SEQ}.")
        return int(text)


class Routes:
    """A module's routes, with decorators that add to them. A rule follows `TABLE` where its function takes a seat."""

    def __init__(self) -> None:
        self._routes: list[Route] = []

    def __iter__(self) -> Iterator[Route]:
        return iter(self._routes)

    def add(
        self, method: str, rule: str, *statuses: int, gm_only: bool = False, media: Iterable[str] = ()
    ) -> Callable[[Function], Function]:
        def register(run: Function) -> Function:
            whole = TABLE + rule if "seat" in run.__annotations__ else rule
            self._routes.append(Route(method, whole, run, statuses or (200,), gm_only, tuple(media)))
            return run

        return register


def dispatch(
    routes: Iterable[Route],
    seat: Seat | None,
    method: str,
    path: str,
    query: Mapping[str, object],
    body: object,
    **more: Callable[[], object],
) -> Reply[Any]:
    """Answer a request as the server would. Raises whatever `errors.refusal_of` knows.

    `more` has a reader for each other parameter that a route may take.
    """
    for route in routes:
        if (arguments := route.match(method, path)) is not None:
            return route.call(seat, arguments, {"query": lambda: query, "body": lambda: body, **more})
    raise NotFoundError(f"There is no route {method} {path}.")


def as_json(answer: object) -> bytes:
    """msgspec writes dataclasses as they are. The only class that it does not know is Card."""
    return msgspec.json.encode(answer, enc_hook=str)
