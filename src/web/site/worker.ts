// The service worker of `guess web --site`. It keeps a copy of the site, for when there is no network.

const worker = self as unknown as ServiceWorkerGlobalScope;

/** Long enough for a slow school network, and short enough that a dead one does not look broken. */
const WAIT_MS = 3000;

const FOLDER = worker.registration.scope;
const CACHE = `guess-my-number ${FOLDER}`;

/** How each of our files starts and ends. A school's network may send anything else in its place. */
const FILES: Readonly<Record<string, readonly [start: string, end: string]>> = {
  [FOLDER]: ['data-app="guess-my-number"', "</html>"],
  [`${FOLDER}manifest.webmanifest`]: ['"Guess My Number"', "icon-512.png"],
  [`${FOLDER}icon-192.png`]: ["IHDR", "IEND"],
  [`${FOLDER}icon-512.png`]: ["IHDR", "IEND"],
};
/** The start stands within this many characters. */
const HEAD = 100;

worker.addEventListener("install", (event) => {
  const copies = Object.keys(FILES).map((file) => fetchAndKeep(new Request(file), file));
  event.waitUntil(Promise.allSettled([...copies, worker.skipWaiting()]));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  // The folder may hold a school's other pages, and those are none of our business.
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

/** Throws if the download is cut short. Anything that is not ours, such as a log-in, is passed on. */
async function fetchAndKeep(request: Request, file: string): Promise<Response> {
  // A host may tell the browser to reuse the old page for a while, and this asks the host anyway.
  const response = await fetch(request, { cache: "no-cache" });
  if (!response.ok || response.redirected) return response;
  const text = await response.clone().text();
  const [start = "", end = ""] = FILES[file] ?? [];
  const isOurs = text.slice(0, HEAD).includes(start);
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
