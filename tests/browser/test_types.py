"""The screens' types are those of the server."""

from tests.browser.conftest import missing
from tools.api_types import GENERATOR, TYPES, generated


def test_the_generated_types_are_up_to_date():
    if not GENERATOR.exists():
        missing("openapi-typescript is not installed: run `npm ci`.")
    is_current = TYPES.read_text(encoding="utf-8") == generated()
    assert is_current, "types/api.d.ts is stale: run `python -m tools.api_types`."
