#!/usr/bin/env python3
"""Run Deckhand from a checkout, with nothing installed but Python.

    python3 run.py [ARGUMENTS]        the `deckhand` command; with no arguments, it serves the app
    python3 run.py test [ARGUMENTS]   the tests, on every core; the arguments are pytest's

The first run makes an environment in `.venv` and installs into it. Later ones start at once.
"""

# So that an old Python gets as far as being told that it is too old.
from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# The newest cryptography has no wheel for Intel Macs, nor OpenCV for macOS before 15, and pip would compile them.
WHEELS = ["--prefer-binary", "--only-binary=cryptography,numpy,opencv-python-headless,pillow"]


def make_environment() -> None:
    print(f"Making an environment in {ENVIRONMENT} ...", file=sys.stderr, flush=True)
    try:
        venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError, SystemExit) as error:
        # Half an environment would pass for a whole one next time.
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        sys.exit(f"Could not make the environment ({error}). On Debian or Ubuntu, install python3-venv first.")


def install(extra: str) -> None:
    """Install unless it was done before, for this folder and these dependencies."""
    stamp = ENVIRONMENT / f"installed-{extra or 'app'}"
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Deckhand and its libraries, which takes a minute or two ...", file=sys.stderr, flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, *WHEELS, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit(
            "The installation failed: see pip's message above. If it found no version of a library, then either "
            "there is no network, or none is built for this system and this Python. A Mac needs macOS 13, "
            "or 14 with an Intel processor."
        )
    stamp.write_text(wanted)


def hand_over(command: list[str]) -> None:
    """Become the command, so that Ctrl-C and other signals reach it. Windows can only wait for it."""
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Deckhand needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not PYTHON.exists():
        make_environment()
    if arguments[:1] == ["test"]:
        install("test")
        os.chdir(ROOT)
        hand_over([str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]])
    install("")
    hand_over([str(PYTHON), "-m", "companion", *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
