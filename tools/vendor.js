// Copies the browser libraries from node_modules to static/vendor, with their licences.
// Bare imports are rewritten because import maps need iOS 16.4.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const VENDOR = "static/vendor";
const MODULES = [
  { specifier: "preact", name: "preact", file: "preact.module.js" },
  { specifier: "preact/hooks", name: "hooks", file: "hooks.module.js", licensedAs: "preact" },
  { specifier: "htm", name: "htm", file: "htm.module.js" },
  { specifier: "@preact/signals", name: "signals", file: "signals.module.js" },
  { specifier: "@preact/signals-core", name: "signals-core", file: "signals-core.module.js" },
  { specifier: "chartist", name: "chartist", file: "index.min.js", licence: "LICENSE-MIT" },
];

rmSync(VENDOR, { recursive: true, force: true });
mkdirSync(VENDOR, { recursive: true });

for (const { specifier, name, file, licensedAs, licence = "LICENSE" } of MODULES) {
  const home = `node_modules/${licensedAs ?? specifier}`;
  const { version, license } = JSON.parse(readFileSync(`${home}/package.json`, "utf8"));
  let source = readFileSync(`node_modules/${specifier}/dist/${file}`, "utf8");
  source = source.replace(/\n\/\/# sourceMappingURL=.*/, "");
  for (const other of MODULES) {
    source = source.replaceAll(`from"${other.specifier}"`, `from"./${other.name}.js"`);
  }
  const banner = `// ${specifier} ${version}, ${license}: see ${licensedAs ?? name}.LICENSE. Imports rewritten.`;
  writeFileSync(`${VENDOR}/${name}.js`, `${banner}\n${source.trim()}\n`);
  const exported = name === "htm" ? "{ default }" : "*";
  writeFileSync(`${VENDOR}/${name}.d.ts`, `export ${exported} from "${specifier}";\n`);
  if (!licensedAs) copyFileSync(`${home}/${licence}`, `${VENDOR}/${name}.LICENSE`);
}

// chardet has no build for browsers, so it is bundled into one module.
const chardet = JSON.parse(readFileSync("node_modules/chardet/package.json", "utf8"));
const banner = `--banner:js=// chardet ${chardet.version}, ${chardet.license}: see chardet.LICENSE. Bundled.`;
const options = ["--bundle", "--minify", "--format=esm", "--target=es2020", `--outfile=${VENDOR}/chardet.js`, banner];
execFileSync("node_modules/.bin/esbuild", ["./node_modules/chardet/lib/index.js", ...options]);
writeFileSync(
  `${VENDOR}/chardet.d.ts`,
  "declare const chardet: { detect(bytes: Uint8Array): string | null };\nexport default chardet;\n",
);
copyFileSync("node_modules/chardet/LICENSE", `${VENDOR}/chardet.LICENSE`);
