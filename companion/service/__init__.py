"""What each route does, as a function from a seat and its input to an answer."""

from companion.service import catalogue, characters, entries, notes, people, prompt_journal, reviews, tables, taught

_MODULES = (catalogue, tables, entries, characters, notes, people, taught, reviews, prompt_journal)
ROUTES = [route for module in _MODULES for route in module.routes]
