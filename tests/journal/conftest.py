import pytest


@pytest.fixture(params=["memory", "sql"])
def store_kind(request):
    """The journal's tests run on both stores."""
    return request.param
