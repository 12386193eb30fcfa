"""The hands-free view's decisions, which are plain JavaScript, under Node.js with a clock of their own."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest


def test_the_watcher_decides_rightly():
    if not shutil.which("node") and os.environ.get("CI") != "true":
        pytest.skip("The watcher is tested under Node.js, which is not installed.")
    cases = Path(__file__).with_name("watcher.test.js")
    run = subprocess.run(["node", cases], capture_output=True, text=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout + run.stderr
