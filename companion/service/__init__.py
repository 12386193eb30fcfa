"""What each route does, as a function from a seat and its input to an answer."""

from companion.service import catalogue, entries, people, reviews, tables, taught

ROUTES = [route for module in (catalogue, tables, entries, people, taught, reviews) for route in module.routes]
