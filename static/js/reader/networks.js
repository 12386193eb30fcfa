/** The three models on ONNX Runtime Web: its plain WebAssembly build on one thread, which needs no special headers. */
import { planesOf, release } from "./pixels.js";

/** @import { Network, Networks, OnnxRuntime } from "./types.js" */

/** The runtime must have been told where its WebAssembly is.
 * @param {OnnxRuntime} runtime @param {(file: string) => Promise<Uint8Array>} bytesOf @returns {Promise<Networks>} */
export async function loadNetworks({ env, InferenceSession, Tensor }, bytesOf) {
  // One for every run but a closer look, since a browser is slow to collect large arrays.
  const usual = new Float32Array(1_200_000);

  /** @param {string} name @returns {Promise<Network>} */
  async function load(name) {
    const session = await InferenceSession.create(await bytesOf(`${name}.onnx`));
    return async (pictures) => {
      const [{ width, height }] = pictures;
      const size = 3 * height * width;
      const input = pictures.length * size > usual.length ? new Float32Array(pictures.length * size) : usual;
      for (const [n, picture] of pictures.entries()) planesOf(picture, input.subarray(n * size));
      const planes = input.subarray(0, pictures.length * size);
      const outputs = await session.run({ pixels: new Tensor("float32", planes, [pictures.length, 3, height, width]) });
      if (input !== usual) release(input);
      return outputs;
    };
  }

  env.wasm.numThreads = 1;
  return {
    finder: await load("finder"),
    indexReader: await load("index_reader"),
    cardReader: await load("card_reader"),
  };
}
