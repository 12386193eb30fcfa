"""The static site, written once, and devices that have the engine."""

from types import SimpleNamespace

import pytest

from benchmarks.device.hosting import Host
from companion.site.writing import write_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    write_site(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def visitors(devices):
    """Makes devices for a host of the static site."""
    return lambda host, *size, **options: devices(
        *size, server=SimpleNamespace(local_url=host.url), secure=True, engine=True, **options
    )


@pytest.fixture
def phone(visitors, host):
    """With no service worker, which would fetch the whole app for each test."""
    return visitors(host, service_workers="block")
