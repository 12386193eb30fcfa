"""Write types/api.d.ts from the server's OpenAPI document: `python -m tools.api_types`. Needs `npm ci`."""

import json
import subprocess
from pathlib import Path

from companion.web.api import ROUTES
from companion.web.openapi import openapi_document

ROOT = Path(__file__).parents[1]
TYPES = ROOT / "types" / "api.d.ts"
GENERATOR = ROOT / "node_modules" / "openapi-typescript" / "bin" / "cli.js"


def generated() -> str:
    # The screens use only the named schemas. A field with a default may be left out of what they send.
    document = {**openapi_document(tuple(ROUTES)), "paths": {}}
    command = ["node", str(GENERATOR), "--default-non-nullable=false", "--empty-objects-unknown", "--alphabetize"]
    done = subprocess.run(command, input=json.dumps(document), stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return done.stdout


if __name__ == "__main__":
    TYPES.write_text(generated(), encoding="utf-8", newline="\n")
