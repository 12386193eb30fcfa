// node tools/bytecode.js PYODIDE SOURCES writes SOURCES/library.zip, with the bytecode of each module in SOURCES.
// It compiles inside Pyodide, since bytecode is for one version of Python. The archive is not compressed, so that an
// import inflates nothing.
const [folder, sources] = process.argv.slice(2);
const { loadPyodide } = await import(`${folder}/pyodide.mjs`);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", sources);
pyodide.runPython(`
import marshal, zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

with zipfile.ZipFile("/sources/library.zip", "w") as archive:
    for file in sorted(Path("/sources").rglob("*.py")):
        name = str(file.relative_to("/sources"))
        # Pyodide reads its own docstrings.
        code = compile(file.read_bytes(), name, "exec", optimize=0 if "pyodide" in name else 2)
        archive.writestr(zipfile.ZipInfo(name + "c"), MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
