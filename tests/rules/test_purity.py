import ast
import sys
from pathlib import Path

import companion.rules


def test_the_rules_import_only_each_other_and_the_standard_library():
    imported = set()
    for file in Path(companion.rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"companion"}
