"""Each command is `main` in the module of its name."""

import sys
from importlib import import_module

COMMANDS = ("play", "scan", "camera", "watch", "rounds", "still")

command, *arguments = sys.argv[1:] or ["play"]
if command not in COMMANDS:
    sys.exit(f"The commands are: {', '.join(COMMANDS)}.")
import_module(f"benchmarks.device.{command}").main(arguments)
