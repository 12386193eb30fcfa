/** Downloading a bundle of large files, and keeping it for when there is no network. Workers use this too. */
import { siteUrl } from "./place.js";

/**
 * @typedef {{done: number, total: number}} Progress In bytes.
 * @typedef {object} BundledFile
 * @property {string} url For `import()`, if it is a module.
 * @property {(type?: string) => Response} unpack Its content, if it is not.
 * @typedef {{version: string, bundles: Record<string, Record<string, {path: string, size: number}>>}} Release
 */

/**
 * A bundle's files by name. `onProgress` is called only while something comes over the network.
 * @param {string} bundle
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<Record<string, BundledFile>>}
 */
export async function download(bundle, onProgress) {
  const { files, cache } = await find(bundle);
  const progress = { done: 0, total: files.reduce((sum, { size }) => sum + size, 0) };

  /** @param {(typeof files)[number]} file */
  async function bytesOf({ url, size }) {
    const kept = await cache?.match(url, { ignoreVary: true });
    if (kept) {
      progress.done += size;
      return kept.arrayBuffer();
    }
    const bytes = await fetchCounting(url, size, (count) => {
      progress.done += count;
      onProgress?.({ ...progress });
    });
    const type = url.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    // With no room to keep it, it still serves for now.
    await cache?.put(url, new Response(bytes, { headers: { "Content-Type": type } })).catch(console.warn);
    return bytes;
  }

  const named = files.map(async (file) => {
    const bytes = await bytesOf(file);
    const unpack = (type = "application/octet-stream") => {
      const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
      return new Response(stream, { headers: { "Content-Type": type } });
    };
    return [file.name, { url: file.url, unpack }];
  });
  return Object.fromEntries(await Promise.all(named));
}

/** Whether a bundle is kept whole, so that it works with no network. @param {string} bundle */
export async function isKept(bundle) {
  const { files, cache } = await find(bundle);
  return (await Promise.all(files.map(({ url }) => cache?.match(url, { ignoreVary: true })))).every(Boolean);
}

/** The cache is the service worker's, named as in sw.js. Plain http has none. @param {string} bundle */
async function find(bundle) {
  /** @type {Release} */
  const { version, bundles } = await (await fetch(siteUrl("/release.json"))).json();
  const scope = new URL(siteUrl("/")).pathname;
  const cache = await self.caches?.open(`deckhand${scope === "/" ? "" : scope}-${version}`).catch(() => undefined);
  const files = Object.entries(bundles[bundle]).map(([name, { path, size }]) => ({ name, size, url: siteUrl(path) }));
  return { files, cache };
}

/** @param {string} url @param {number} size @param {(count: number) => void} onBytes */
async function fetchCounting(url, size, onBytes) {
  const response = await fetch(url);
  const reader = response.ok && response.body?.getReader();
  if (!reader) throw new Error(`${url} answered ${response.status}.`);
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, filled);
    filled += part.value.length;
    onBytes(part.value.length);
  }
  // A Wi-Fi's log-in page must not be kept in its place.
  if (filled !== size) throw new Error(`${url} is cut short.`);
  return bytes.buffer;
}
