// The service worker of `guess web --site`. It keeps a copy of the site, for when there is no network.

const worker = self as unknown as ServiceWorkerGlobalScope;

/** Long enough for a slow school network, and short enough that a dead one does not look broken. */
const WAIT_MS = 3000;

const FOLDER = worker.registration.scope;
const CACHE = `guess-my-number ${FOLDER}`;
const FILES = ["", "manifest.webmanifest", "icon-192.png", "icon-512.png"].map(
  (name) => FOLDER + name,
);

worker.addEventListener("install", (event) => {
  event.waitUntil(
    Promise.all([
      ...FILES.map((file) => fetchAndKeep(new Request(file), file)),
      worker.skipWaiting(),
    ]),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  // The folder may hold a school's other pages, and those are none of our business.
  if (event.request.method !== "GET" || !FILES.includes(file)) return;
  const fresh = fetchAndKeep(event.request, file);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(networkFirst(fresh, file));
});

/** A worker that looked in its cache first would never see a new release. */
async function networkFirst(fresh: Promise<Response>, file: string): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, WAIT_MS));
  const inTime = await Promise.race([fresh, late]).catch(() => undefined);
  if (inTime && inTime.status < 500) return inTime;
  return (await caches.match(file, { cacheName: CACHE })) ?? fresh;
}

async function fetchAndKeep(request: Request, file: string): Promise<Response> {
  // A host may tell the browser to reuse the old page for a while, and this asks the host anyway.
  const response = await fetch(request, { cache: "no-cache" });
  if (response.ok) {
    const copy = response.clone();
    await caches
      .open(CACHE)
      .then((cache) => cache.put(file, copy))
      .catch(() => {});
  }
  return response;
}
