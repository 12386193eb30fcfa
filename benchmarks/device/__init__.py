"""Tables on the device, in Chromium, from the static site: `python -m benchmarks.device [COMMAND [ARGUMENT...]]`."""
