// Keeps one release of the app whole, so that it opens with no network. The API is never cached.
// RELEASE is put above this: its files and bundles, and a version that changes when any of them does.
const SCOPE = new URL(self.registration.scope).pathname;
// Other sites may share this origin. device/bundles.js puts what it downloads in the same cache.
const PREFIX = `deckhand${SCOPE === "/" ? "" : SCOPE}-`;
const CACHE = PREFIX + RELEASE.version;

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
// A page says when, since taking over reloads it.
self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin || !pathname.startsWith(SCOPE)) return;
  const path = pathname.slice(SCOPE.length - 1);
  const file = path === "/index.html" || (path.startsWith("/t/") && SCOPE === "/") ? "/" : path;
  if (file.startsWith("/runtime/") && file.endsWith(".bin.wasm")) event.respondWith(unpacked(file));
  else if (RELEASE.files.includes(file) || file.startsWith("/runtime/")) {
    event.respondWith(keptOrFetched(file, event.request));
  }
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(`.${file}`, { cache: "no-cache" })));
  // What worked with no network before this release must do so after it.
  const kept = await Promise.all((await otherReleases()).map(async (name) => (await caches.open(name)).keys()));
  for (const [bundle, files] of Object.entries(RELEASE.bundles)) {
    if (!kept.flat().some(({ url }) => url.includes(`/runtime/${bundle}/`))) continue;
    for (const { path } of Object.values(files)) {
      const unchanged = await caches.match(`.${path}`, { ignoreVary: true });
      await (unchanged ? cache.put(`.${path}`, unchanged) : cache.add(`.${path}`));
    }
  }
}

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function dropOtherReleases() {
  await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptOrFetched(file, request) {
  return (await caches.match(`.${file}`, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

// A browser keeps the machine code of WebAssembly that comes straight from a cache, and then need not compile it again.
async function unpacked(file) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(`.${file}`);
  if (kept) return kept;
  const packed = await keptOrFetched(file.slice(0, -".wasm".length), `.${file.slice(0, -".wasm".length)}`);
  const content = await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const response = () => new Response(content, { headers: { "Content-Type": "application/wasm" } });
  await cache.put(`.${file}`, response()).catch(console.warn);
  return (await cache.match(`.${file}`)) ?? response();
}
