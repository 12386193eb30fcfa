/** Upright and small copies of a picture, or of a video's present frame. */

/** @import { Photo } from "../types.js" */

/** The longer side, in pixels, at which a photo and a frame of video are read. */
const PHOTO_SIDE = 2000;
export const FRAME_SIDE = 800;

const NO_MEMORY = "This device has too little memory for the picture.";

export class Snapshot {
  #context;

  /** @param {HTMLImageElement | HTMLVideoElement} source */
  constructor(source, side = PHOTO_SIDE) {
    const [width, height] =
      source instanceof HTMLVideoElement
        ? [source.videoWidth, source.videoHeight]
        : [source.naturalWidth, source.naturalHeight];
    const scale = Math.min(1, side / Math.max(width, height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error(NO_MEMORY);
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = side === PHOTO_SIDE ? "high" : "low";
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    this.#context = context;
    this.aspect = width / height;
  }

  /** Null for a file that the browser cannot decode. @param {Blob} file */
  static async ofFile(file) {
    // Not createImageBitmap, with which some Safaris turn a portrait photo on its side and crop it.
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    try {
      // Not `decode`, after which Chromium decodes it again for the canvas.
      await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
      return new Snapshot(image);
    } catch {
      return null;
    } finally {
      URL.revokeObjectURL(image.src);
      image.removeAttribute("src");
    }
  }

  pixels() {
    const { width, height } = this.#context.canvas;
    return this.#context.getImageData(0, 0, width, height);
  }

  /** A JPEG. This closes the snapshot. @returns {Photo} */
  toPhoto() {
    // Chromium's toBlob encodes only while the page is idle, which makes frames late.
    const jpeg = atob(this.#context.canvas.toDataURL("image/jpeg", 0.86).split(",")[1]);
    this.close();
    if (!jpeg) throw new Error(NO_MEMORY);
    const bytes = new Uint8Array(jpeg.length);
    for (let place = 0; place < bytes.length; place++) bytes[place] = jpeg.charCodeAt(place);
    return { blob: new Blob([bytes], { type: "image/jpeg" }), aspect: this.aspect };
  }

  /** Safari holds on to a canvas's memory until it is emptied. */
  close() {
    this.#context.canvas.width = 0;
  }
}

/** A file that the browser cannot decode stays as it is: a server may read it, or the reader says why not.
 * @param {Blob | HTMLVideoElement} source @returns {Promise<Snapshot | Photo>} */
export async function snapshotOf(source) {
  return source instanceof Blob
    ? ((await Snapshot.ofFile(source)) ?? { blob: source, aspect: 4 / 3 })
    : new Snapshot(source);
}

/** @param {Blob | HTMLVideoElement} source @returns {Promise<Photo>} */
export async function photoOf(source) {
  const taken = await snapshotOf(source);
  return taken instanceof Snapshot ? taken.toPhoto() : taken;
}
