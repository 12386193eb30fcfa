"""Every route of the app, from its url map, so that a new one is tested without anyone remembering to."""

import re


def routes(app):
    """Each route's method and rule, with arguments written as `<name>`."""
    return sorted(
        (method, re.sub(r"<[^>]*:", "<", rule.rule))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    )


def table_routes(app):
    """Those about one table, by what follows its id."""
    prefix = "/api/tables/<table_id>"
    return [(method, rule.removeprefix(prefix)) for method, rule in routes(app) if rule.startswith(prefix)]


def filled(rule, **values):
    """A rule as a path. Arguments that are not given are 1."""
    return re.sub(r"<(\w+)>", lambda argument: str(values.get(argument[1], 1)), rule)
