// The service worker of `guess web --site`. It caches the site for offline use.

const worker = self as unknown as ServiceWorkerGlobalScope;

/** How long to wait for the network before using the cache. A school's network can be slow. */
const WAIT_MS = 3000;

const FOLDER = worker.registration.scope;
const CACHE = `guess-my-number ${FOLDER}`;

/** Text at the start and end of each file, to tell it from a page sent by a school's filter. */
const FILES: Readonly<Record<string, readonly [start: string, end: string]>> = {
  [FOLDER]: ['data-app="guess-my-number"', "</html>"],
  [`${FOLDER}manifest.webmanifest`]: ['"Guess My Number"', "icon-512.png"],
  [`${FOLDER}icon-192.png`]: ["IHDR", "IEND"],
  [`${FOLDER}icon-512.png`]: ["IHDR", "IEND"],
};
/** A file's start text must appear within this many characters. */
const HEAD_LENGTH = 100;

worker.addEventListener("install", (event) => {
  const copies = Object.keys(FILES).map((file) => fetchAndKeep(new Request(file), file));
  event.waitUntil(Promise.allSettled([...copies, worker.skipWaiting()]));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  // The folder may also hold a school's other pages, which this worker must not handle.
  if (event.request.method !== "GET" || !Object.hasOwn(FILES, file)) return;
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

/** Fetches a file, and caches it if it is ours (not a log-in page). Throws if it is cut short. */
async function fetchAndKeep(request: Request, file: string): Promise<Response> {
  // "no-cache" asks the server even if the browser's own cache still has a fresh copy.
  const response = await fetch(request, { cache: "no-cache" });
  if (!response.ok || response.redirected) return response;
  const text = await response.clone().text();
  const [start = "", end = ""] = FILES[file] ?? [];
  const isOurs = text.slice(0, HEAD_LENGTH).includes(start);
  if (isOurs ? !text.includes(end) : text.length === 0)
    throw new Error("The download was cut short.");
  // A full disk must not keep the page from opening.
  if (isOurs)
    await caches
      .open(CACHE)
      .then((cache) => cache.put(file, response.clone()))
      .catch(() => {});
  return response;
}
