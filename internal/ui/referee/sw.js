// Keeps the whole site on the phone, so that it works with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// One host may have the sites of several decks.
const CACHE = `antedeck ${worker.registration.scope}`;

async function keepEverything() {
  const list = await fetch("antedeck-site.json", { cache: "reload" });
  /** @type {string[]} */
  const names = await list.json();
  const addresses = names.map((name) => (name === "index.html" ? "./" : name));
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "reload" })));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const address = new URL(request.url);
  // Some hosts redirect index.html, and a page may not be answered with a redirect.
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  const kept = await cache.match(address, { ignoreSearch: true, ignoreVary: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
