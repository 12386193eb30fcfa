import os
import shutil

import pytest

from tests.reader.node_reader import NodeReader


@pytest.fixture(scope="session")
def reader():
    if not shutil.which("node") and os.environ.get("CI") != "true":
        pytest.skip("The browser's reader is tested under Node.js, which is not installed.")
    with NodeReader() as running:
        yield running
