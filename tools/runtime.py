"""Rebuild `runtime/` from the registries: `python -m tools.runtime [BUNDLE...]`. It needs npm and Node.js.

The results are committed, since installing Deckhand takes only Python, which can neither ask npm for a package nor
compile bytecode for another Python. Run this only to change a version.
"""

import gzip
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.reader import write_models

TOOLS = Path(__file__).parent
RUNTIME = TOOLS.parent / "runtime"

PYODIDE = ("pyodide@314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
WHEELS = {
    "msgspec==0.23.0": "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    "marshmallow==4.4.0": "03a882ff2eabb9a4e24b433c2949f359ef4d172a12fdc14cde10375fd55328b4",
    "jinja2==3.1.6": "85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67",
    # It has no build for Pyodide, and works without its compiled part.
    "markupsafe==3.0.4": "a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300",
}
ONNX_RUNTIME = ("onnxruntime-web@1.31.1", "bdccdb9fbb9ab537247c0c734e9b1d2b1b338b4f2a09faa58f0dc1cfa27c312c")
# Only for its licence, of which the package on npm has no copy.
ONNX_RUNTIME_WHEEL = {"onnxruntime==1.32.0": "48b878f9551d465aa79ee94ecaf49a1f6b5d27f2975efa775ded374db14d0af1"}
PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
# Parts of the standard library that neither the core nor its libraries can want.
UNWANTED = re.compile(
    r"(_pyrepl|_pydatetime|_pyio|_pydecimal|bdb|cProfile|cmd|compileall|configparser|ctypes|dbm|doctest|ftplib|html"
    r"/(parser)|http|imaplib|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile"
    r"|pstats|pydoc|smtplib|socketserver|sqlite3|tarfile|tomllib|trace|unittest|wave|wsgiref|xml|xmlrpc"
    r"|encodings/(cp(?!437)|iso|mac_|euc|gb|big5|shift|koi|hz|johab|kz|ptcp|tis|palm|hp_)\w*)[./]"
)


def from_npm(package: str, digest: str, work: Path) -> Path:
    """The folder of an unpacked package."""
    name = subprocess.check_output(["npm", "pack", "--silent", package], cwd=work, text=True).strip()
    if (found := sha256((work / name).read_bytes()).hexdigest()) != digest:
        sys.exit(f"{package} has the SHA-256 {found}, and not {digest}.")
    with tarfile.open(work / name) as archive:
        archive.extractall(work / package, filter="data")
    return work / package / "package"


def from_pypi(pinned: dict[str, str], platforms: tuple[str, ...], work: Path) -> list[zipfile.ZipFile]:
    (work / "pinned.txt").write_text("".join(f"{name} --hash=sha256:{digest}\n" for name, digest in pinned.items()))
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--python-version=3.14", "--dest=wheels"]
    options += [f"--platform={platform}" for platform in platforms]
    subprocess.check_call([sys.executable, "-m", "pip", "download", *options, "--requirement=pinned.txt"], cwd=work)
    return [zipfile.ZipFile(wheel) for wheel in sorted((work / "wheels").iterdir())]


def pack(content: bytes, target: Path) -> None:
    target.with_name(f"{target.name}.gz").write_bytes(gzip.compress(content, 9, mtime=0))


def engine(out: Path, work: Path) -> None:
    """Pyodide, and one archive of its standard library and the core's libraries as bytecode."""
    pyodide, sources = from_npm(*PYODIDE, work), work / "sources"
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        (out / name).write_bytes(re.sub(rb"//# sourceMappingURL=.*", b"", (pyodide / name).read_bytes()))
    pack((pyodide / "pyodide.asm.wasm").read_bytes(), out / "pyodide.asm.wasm")
    # Pyodide's package has no copy of its licence, nor of Python's.
    shutil.copy("/usr/share/common-licenses/MPL-2.0", out / "pyodide.LICENSE")
    shutil.copy(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), out / "python.LICENSE")

    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        library.extractall(sources, [name for name in library.namelist() if not UNWANTED.match(name)])
    for wheel in from_pypi(WHEELS, PLATFORMS, work):
        for name in wheel.namelist():
            if name.endswith(".py"):
                wheel.extract(name, sources)
            elif name.endswith("emscripten.so"):
                pack(wheel.read(name), out / "msgspec.so")
            elif "/licenses/LICENSE" in name:
                (out / f"{name.partition('-')[0]}.LICENSE").write_bytes(wheel.read(name))
    subprocess.check_call(["node", TOOLS / "bytecode.js", pyodide, sources])
    pack((sources / "library.zip").read_bytes(), out / "library.zip")


def camera(out: Path, work: Path) -> None:
    """ONNX Runtime Web's plain WebAssembly build, and the recogniser's models."""
    dist = from_npm(*ONNX_RUNTIME, work) / "dist"
    module, wasm = "ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm"
    (out / module).write_bytes(re.sub(rb"//# sourceMappingURL=.*", b"", (dist / module).read_bytes()))
    pack((dist / wasm).read_bytes(), out / wasm)
    (wheel,) = from_pypi(ONNX_RUNTIME_WHEEL, ("manylinux_2_28_x86_64",), work)
    notices = (wheel.read(f"onnxruntime/{name}") for name in ("LICENSE", "ThirdPartyNotices.txt"))
    (out / "onnxruntime.LICENSE").write_bytes(b"\n".join(notices))
    write_models(out)


BUNDLES: dict[str, Callable[[Path, Path], None]] = {"engine": engine, "camera": camera}

if __name__ == "__main__":
    for bundle in sys.argv[1:] or BUNDLES:
        shutil.rmtree(RUNTIME / bundle, ignore_errors=True)
        (RUNTIME / bundle).mkdir(parents=True)
        with TemporaryDirectory() as folder:
            BUNDLES[bundle](RUNTIME / bundle, Path(folder))
