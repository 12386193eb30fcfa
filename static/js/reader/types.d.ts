/** What the reader takes and gives. A scan is the same as the server's. */
import type { Progress } from "../device/bundles.js";

/** Fractions of the picture's width and height. */
export type Place = [number, number];
/** A card's corners, clockwise from its top left. */
export type Outline = Place[];
export type Advice = "dark" | "blurred" | "far";

export interface FoundCard {
  card: string;
  confidence: number;
  sure: boolean;
  outline: Outline;
  choices: string[];
  /** Where its best corner index lies. */
  index: Place;
}

export interface Scan {
  cards: FoundCard[];
  unread: Outline[];
  advice: Advice[];
}

export interface Recognized {
  scan: Scan;
  /** What the finder took for whole cards, and the scan leaves out. A taught card with a busy face passes for a back. */
  dismissed: Outline[];
}

/** Rows of pixels, each with red in its lowest byte, then green and blue. */
export interface Pixels {
  width: number;
  height: number;
  data: Int32Array;
}

/** The upright crop that a reader takes: its size in pixels, and how far it reaches in half sides of the frame. */
export interface View {
  width: number;
  height: number;
  reach_across: number;
  reach_down: number;
}

/** Runs a model on pictures of one size, and gives its outputs by name. */
export type Network = (pictures: Pixels[]) => Promise<Record<string, { data: Float32Array; dims: readonly number[] }>>;

export interface Networks {
  finder: Network;
  indexReader: Network;
  cardReader: Network;
}

/** A card that a table has taught. The `id` stands for the picture. */
export interface TaughtPicture {
  id: string;
  card: string;
  picture: Blob;
}

/** As much of ONNX Runtime Web as is used. */
export interface OnnxRuntime {
  env: { wasm: { numThreads?: number; wasmBinary?: ArrayBuffer } };
  Tensor: new (type: "float32", data: Float32Array, dims: number[]) => object;
  InferenceSession: {
    create(model: Uint8Array): Promise<{ run(inputs: Record<string, object>): ReturnType<Network> }>;
  };
}

/** What the page asks of the worker. */
export type Job =
  | { kind: "start" }
  | { kind: "scan"; picture: Pixels | Blob; quick: boolean; taught: TaughtPicture[] }
  | { kind: "cutOut"; picture: Blob; outline: Outline | null };

export type Stage = "idle" | "fetching" | "fetched" | "ready";
/** Why a worker can do no more. */
export type Stop = "download" | "old" | "wrong" | "stopped";

/** What the worker tells the page. A job's `number` comes with its `answer` or its `error`. */
export interface Report {
  progress?: Progress;
  stage?: Stage;
  stop?: Stop;
  number?: number;
  answer?: Scan | Blob | null;
  error?: string;
  /** The buffer of the pixels that were scanned, handed back. */
  spare?: ArrayBufferLike;
}
