// The build puts RELEASE above this: the name of this release's cache, the files that every phone needs, and those
// of each language. The worker's address says which languages this phone keeps, so an update keeps them too.
// A new release installs beside the old one and takes over only when the app has been closed, which is the
// browser's default. So an update never interrupts a game.

async function install() {
  const asked = new URLSearchParams(location.search);
  // An app that names none is of a release that kept them all, and a worker cannot see which of them it uses.
  const languages = asked.get("languages")?.split(" ") ?? Object.keys(RELEASE.languages);
  const files = new Set([
    ...RELEASE.files.filter((file) => !file.includes("polyfills") || asked.has("polyfills")),
    ...languages.flatMap((code) => RELEASE.languages[code] ?? []),
  ]);
  const cache = await caches.open(RELEASE.cache);
  // One more language installs the same release again.
  for (const file of files) if (await cache.match(file, { ignoreVary: true })) files.delete(file);
  await cache.addAll([...files].map((file) => new Request(file, { cache: "no-cache" })));
}

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith("halfword-") && name !== RELEASE.cache;
  const tidied = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(tidied.then(() => self.clients.claim()));
});

// Nothing is ever added to the cache here, so nothing of /api/ can get into it.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(self.registration.scope)) return;
  const kept = caches.match(request.mode === "navigate" ? "./" : request, {
    cacheName: RELEASE.cache,
    ignoreVary: true,
  });
  event.respondWith(kept.then((response) => response || fetch(request)));
});
