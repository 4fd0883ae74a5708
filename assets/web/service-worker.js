// Keeps one whole build of the site, so that it works offline. `.ci/package` fills in the build and its files.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `reversi ${scope.registration.scope} `;
const CACHE = `${PREFIX}@BUILD@`;
const FILES = "@FILES@".split(" ");

async function keepBuild() {
  const [cache, page] = [await caches.open(CACHE), await fetch("./", { cache: "no-cache" })];
  // In the middle of an update a host may serve the page of another build. The next visit then tries again.
  if (!page.ok || !(await page.clone().text()).includes("@BUILD@")) throw new Error("the site is being updated");
  await cache.addAll(FILES);
  await cache.put("./", page);
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const isPage = request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(request.url).pathname);
  return (await caches.match(isPage ? "./" : request, { cacheName: CACHE })) ?? fetch(request);
}

// A new build takes over only when every tab of the old one has closed, so no tab loses the files that it runs on.
scope.addEventListener("install", (event) => event.waitUntil(keepBuild()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
scope.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
