// Keeping the page: on the home screen, or as a file.

const SITE_LINKS = "link[rel=manifest], link[rel=apple-touch-icon]";

let untouched = "";

/** Before anything is drawn, so that the copy runs, and holds nothing of this player's. */
export function keepCopyOfPage(): void {
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  for (const link of copy.querySelectorAll(SITE_LINKS)) link.remove();
  untouched = `<!doctype html>\n${copy.outerHTML}\n`;
}

export function savePage(): void {
  download("guess-my-number.html", [untouched], "text/html");
}

/** Only over https. On 127.0.0.1 a worker would outlive `guess web`, and answer for the next server there. */
export function workOffline(): void {
  if (location.protocol !== "https:" || !document.querySelector(SITE_LINKS)) return;
  // A private window or a sandboxed frame may refuse, and the page then simply needs the network.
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
