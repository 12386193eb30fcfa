"""Every benchmark that needs nothing from outside, each in a process of its own: `python -m benchmarks`."""

import subprocess
import sys

for name in ("page", "recording", "odds", "live", "characters", "camera", "review", "corrections", "device"):
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
