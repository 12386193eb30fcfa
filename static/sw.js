// Keeps one release of the app whole, so that it opens with no server. The API is never cached.
// The server puts RELEASE above this: its files, and a version that changes when any of them does.
const CACHE = `deckhand-${RELEASE.version}`;

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
// A page says when, since taking over reloads it.
self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = pathname.startsWith("/t/") ? "/" : pathname;
  if (event.request.method === "GET" && origin === location.origin && RELEASE.files.includes(file)) {
    event.respondWith(keptOrFetched(file, event.request));
  }
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keptOrFetched(file, request) {
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
