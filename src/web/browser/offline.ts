// Lets the player keep the page for offline use: installed on the home screen, or saved as a file.

const SITE_LINKS = "link[rel=manifest], link[rel=apple-touch-icon]";

let pageSource = "";

/** Call this before the first render, so that the copy holds none of this player's data. */
export function keepCopyOfPage(): void {
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  for (const link of copy.querySelectorAll(SITE_LINKS)) link.remove();
  pageSource = `<!doctype html>\n${copy.outerHTML}\n`;
}

export function savePage(): void {
  download("guess-my-number.html", [pageSource], "text/html");
}

/**
 * Registers the worker on https only. On 127.0.0.1 it would outlive `guess web`, and answer for the
 * next server on that port.
 */
export function workOffline(): void {
  if (location.protocol !== "https:" || !document.querySelector(SITE_LINKS)) return;
  // A private window or a sandboxed iframe may refuse. The page then works online only.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("worker.js"))
    .catch(() => {});
}

export function download(name: string, parts: string[], type: string): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only after the player has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
