// Finds handed-in games in any text. Mail filters and chats rewrite links, but leave letters and
// digits alone. A code carries its own checksum, so every long word can simply be tried.

import { type HandIn, type HandInProblem, readHandIn } from "./hand-in.js";

export interface FoundHandIns {
  readonly games: readonly (HandIn & { readonly code: string })[];
  /** Links to a handed-in game whose code could not be read. */
  readonly broken: readonly (HandInProblem & { readonly code: string })[];
}

const LONG_WORD = /[a-z\d]{16,}/gi;
/** Matches "#in=" and the code after it, even if a mail filter has escaped the "#" or the "=". */
const HAND_IN_LINK = /(?:^|[^a-z])in(?:=|\W3D)([a-z\d]*)/gi;
/** A code can have this many characters stuck to either end, such as the "3D" of an escaped "=". */
const MAX_EXTRA_CHARACTERS = 8;
/** A long word gets fewer tries, about this many characters in all, so that the page stays fast. */
const MAX_DECODED_PER_WORD = 4000;

export function findHandIns(text: string): FoundHandIns {
  const plain = unescaped(text);
  const games = (plain.match(LONG_WORD) ?? []).flatMap((word) => gameIn(word) ?? []);
  const broken = Array.from(plain.matchAll(HAND_IN_LINK), ([, code = ""]) => code)
    .filter((code) => !games.some((game) => code.startsWith(game.code)))
    .map((code) => ({ code, cause: /^[3-9]/.test(code) ? "newer-link" : "changed-link" }) as const);
  return { games, broken };
}

/** Whether the text has a link to this page that has lost the part after its "#". */
export function hasBareAddress(text: string, address: string): boolean {
  const words = unescaped(address)
    .replace(/^\w+:|\?.*/g, "")
    .match(/[a-z\d]+/gi);
  const pattern = new RegExp(`${words?.join(".{1,4}")}(?!\\S*#\\w{3})`, "i");
  return words !== null && pattern.test(unescaped(text));
}

/** Looks for a code in the word, trying again with a few characters cut from each end. */
function gameIn(word: string): FoundHandIns["games"][number] | undefined {
  let tries = Math.max(2, MAX_DECODED_PER_WORD / word.length);
  for (let cut = 0; cut <= MAX_EXTRA_CHARACTERS; cut++) {
    for (const { index } of word.slice(0, MAX_EXTRA_CHARACTERS + 1).matchAll(/[12]/g)) {
      const code = word.slice(index, word.length - cut);
      const read = readHandIn(code);
      if (read.ok) return { ...read.value, code };
      if (--tries <= 0) return undefined;
    }
  }
  return undefined;
}

/** Undoes percent-encoding, even if it was applied twice, and drops invisible characters. */
function unescaped(text: string): string {
  const decode = (escapes: string): string => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  };
  return text
    .replace(/%(?:25)+/g, "%")
    .replace(/(?:%[\da-f]{2})+/gi, decode)
    .replace(/\p{Cf}/gu, "");
}
