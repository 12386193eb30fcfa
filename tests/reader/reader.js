// The browser's reader under Node.js. Each line of input is a call, as JSON, and each line of output its answer.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import * as runtime from "../../runtime/camera/ort.wasm.bundle.min.mjs";
import { readsKnownCard } from "../../static/js/reader/known-answer.js";
import { loadNetworks } from "../../static/js/reader/networks.js";
import { recognize } from "../../static/js/reader/recognizer/recognizer.js";
import { cutOut } from "../../static/js/reader/taught/cutout.js";
import { improve, learn } from "../../static/js/reader/taught/taught.js";

const bytesOf = (file) => gunzipSync(readFileSync(new URL(`../../runtime/camera/${file}.gz`, import.meta.url)));
runtime.env.wasm.wasmBinary = bytesOf("ort-wasm-simd-threaded.wasm");
const networks = await loadNetworks(runtime, bytesOf);

const learnt = (taught) => taught.map(([card, face]) => learn(card, face));
const calls = {
  scan: async (picture, taught, quick) => improve(await recognize(networks, picture, quick), picture, learnt(taught), quick),
  async replay(picture, runs) {
    const network = async () => runs.shift();
    const { scan } = await recognize({ finder: network, indexReader: network, cardReader: network }, picture, false);
    return scan;
  },
  readsKnownCard(picture, spoiled) {
    const spoil = async (pictures) => {
      const outputs = await networks[spoiled](pictures);
      for (const { data } of Object.values(outputs)) data.reverse();
      return outputs;
    };
    return readsKnownCard(spoiled ? { ...networks, [spoiled]: spoil } : networks, picture);
  },
  cutOut: (picture, outline) => cutOut(picture, outline, (each) => recognize(networks, each, false)),
  improve: (scan, picture, taught) => improve({ scan, dismissed: [] }, picture, learnt(taught), false),
};

function decoded(key, value) {
  if (key !== "data") return value;
  const { buffer } = new Uint8Array(Buffer.from(value, "base64"));
  return this.dims ? new Float32Array(buffer) : new Int32Array(buffer);
}
const encoded = (key, value) => (key === "data" ? Buffer.from(value.buffer).toString("base64") : value);

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line, decoded);
  try {
    console.log(JSON.stringify({ answer: await calls[name](...given) }, encoded));
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }));
  }
}
