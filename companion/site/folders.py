"""Where the app's files lie. The wheel carries them inside the package, and a checkout has them at its root."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]

_HOME = PACKAGE / "web" if (PACKAGE / "web" / "static").is_dir() else PACKAGE.parent
STATIC, TEMPLATES, RUNTIME = _HOME / "static", _HOME / "templates", _HOME / "runtime"
