// The service worker. It keeps one whole build. A later build's worker waits until every page has
// closed, so none loses a file that it has yet to load. The build puts `BUILD` in front of this.

/** Other copies of Ballpark, and other apps, may share the origin. */
const PREFIX = `ballpark ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.hash;
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => event.waitUntil(keepBuild()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(self.registration.scope.length);
  if (request.mode === "navigate" && /^(index\.html)?([?#]|$)/.test(path))
    event.respondWith(latestPage(request));
  else if (BUILD.files.includes(path))
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
});

async function keepBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
  if (!(await (await kept("./")).text()).includes(BUILD.script))
    throw new Error("The web host still has the page of another build.");
}

async function dropOtherBuilds() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
}

/** The server comes first, since it may have a later build, or be hosting a match by now. */
async function latestPage(request) {
  const answer = fetch(request);
  const delay = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([answer, delay]).catch(() => undefined);
  return page && page.status < 400 ? page : ((await kept("./")) ?? answer);
}

function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}
