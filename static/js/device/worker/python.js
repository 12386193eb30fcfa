/** Starting Pyodide, and the core in it. */
import { download } from "../bundles.js";
import { Failure } from "../failure.js";
import { readScratch, writeScratch } from "../records.js";

/** @import { Json } from "../../types.js" */
/** @import { Progress } from "../bundles.js" */

const APP = "/app";
const BYTECODE = "/bytecode";
const MSGSPEC = "/lib/msgspec/_core.so";

// Bytecode is kept for one bundle only, so there is no need to check it against its source.
const START = `
import gc, sys
gc.disable()
sys.path[:] = ["${APP}", *(path for path in sys.path if path.endswith(".zip"))]
sys.dont_write_bytecode, sys.pycache_prefix = False, "${BYTECODE}"
from importlib.machinery import ExtensionFileLoader, ModuleSpec

class Msgspec:
    def find_spec(name, path, target=None):
        if name == "msgspec._core":
            return ModuleSpec(name, ExtensionFileLoader(name, "${MSGSPEC}"), origin="${MSGSPEC}")

sys.meta_path.insert(0, Msgspec)
from companion.browser.engine import Engine
# Modules last as long as the worker, and so do the rows of a long table.
gc.freeze()
gc.set_threshold(50_000)
gc.enable()
Engine
`;

/** All that `startPython` needs from the network. @param {(progress: Progress) => void} onProgress */
export async function fetchPython(onProgress) {
  if (!self.WebAssembly || !self.DecompressionStream) throw new Failure("old");
  try {
    const files = await download("engine", onProgress);
    const [loader, module] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((n) => import(files[n].url)));
    return { files, loadPyodide: loader.loadPyodide, createPyodideModule: module.default };
  } catch (error) {
    throw new Failure(error instanceof SyntaxError && !/JSON/.test(error.message) ? "old" : "download", error);
  }
}

/**
 * Resolves to companion.browser.engine's `Engine` class, and to a function that keeps what has been compiled.
 * @param {Awaited<ReturnType<typeof fetchPython>>} fetched
 */
export async function startPython({ files, loadPyodide, createPyodideModule }) {
  const version = Object.values(files)
    .map(({ url }) => url.split("/").at(-1))
    .join();
  const reading = Promise.all([
    files["core.json"].unpack().json(),
    files["msgspec.so"].unpack().arrayBuffer(),
    readScratch("bytecode"),
  ]);
  // Pyodide takes its files only by fetching them. This worker fetches nothing else.
  const { fetch } = self;
  self.fetch = async (url) => {
    const name = String(url).split("/").at(-1) ?? "";
    if (!name.endsWith(".wasm")) return files[name].unpack();
    const compiled = self.name === "installed" ? await fetch(`${files[name].url}.wasm`).catch(() => null) : null;
    return compiled?.ok ? compiled : files[name].unpack("application/wasm");
  };
  const pyodide = await unlessRefused(() =>
    loadPyodide({
      createPyodideModule,
      indexURL: "/",
      stdLibURL: "/library.zip",
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    }),
  );
  const [sources, msgspec, kept] = await reading;
  // Free the downloaded bytes.
  for (const name of Object.keys(files)) delete files[name];
  /** @type {Record<string, Uint8Array>} */
  let bytecode = kept?.version === version ? kept.files : {};
  const inApp = Object.entries(sources).map(([path, text]) => [`${APP}/${path}`, text]);
  for (const [path, content] of [...inApp, ...Object.entries(bytecode), [MSGSPEC, new Uint8Array(msgspec)]]) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
    // Bytecode counts only while its source's time stays the same.
    pyodide.FS.utime(path, 0, 0);
  }
  pyodide.FS.mkdirTree(BYTECODE);
  const Engine = pyodide.runPython(START);

  /** The site is written by a Python of another version, so the core is compiled here, once. */
  function keepBytecode() {
    const paths = filesIn(pyodide.FS, BYTECODE);
    if (paths.every((path) => path in bytecode)) return;
    bytecode = Object.fromEntries(paths.map((path) => [path, pyodide.FS.readFile(path)]));
    writeScratch("bytecode", { version, files: bytecode });
  }

  return { Engine, keepBytecode, toBytes: (/** @type {ArrayBuffer} */ buffer) => pyodide.toPy(buffer) };
}

/** Where the browser cannot compile it, Pyodide only warns, and never answers. @param {() => Promise<Json>} load */
function unlessRefused(load) {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    const refuse = (/** @type {unknown} */ error) => reject(new Failure("old", error));
    WebAssembly.instantiateStreaming = (...given) => {
      const instantiating = instantiateStreaming(...given);
      instantiating.catch(refuse);
      return instantiating;
    };
    load().then(resolve, refuse);
  });
}

/** @param {Json} system @param {string} folder @returns {string[]} */
function filesIn(system, folder) {
  /** @type {string[]} */
  const names = system.readdir(folder).filter((/** @type {string} */ name) => !name.startsWith("."));
  return names.flatMap((name) => (name.endsWith(".pyc") ? `${folder}/${name}` : filesIn(system, `${folder}/${name}`)));
}
