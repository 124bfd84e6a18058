// Finds handed-in games in any text. Mail filters and chats rewrite links, but leave letters and
// digits alone. A code carries its own checksum, so every long word can simply be tried.

import { OPTION_KINDS } from "../modes/options.js";
import { type HandIn, type HandInProblem, readHandIn } from "./hand-in.js";

/** A link to a handed-in game whose code could not be read. */
export type BrokenLink = HandInProblem & { readonly code: string };

export interface FoundHandIns {
  readonly games: readonly (HandIn & { readonly code: string })[];
  readonly broken: readonly BrokenLink[];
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

/** Whether a broken link is the start of a whole one. A very short start could be anybody's. */
export function isCutFrom({ code }: BrokenLink, whole: FoundHandIns["games"]): boolean {
  return code.length >= 8 && whole.some((game) => game.code.startsWith(code));
}

/** An address with a game's options after it, even if a mail filter has replaced the "#". */
const INVITATION = new RegExp(`(#|[*]|-23)(game|code|${Object.keys(OPTION_KINDS).join("|")})\\b`);

/** Finds an invitation to play, or else the page's own `address` with no game after it. */
export function addressIn(text: string, address: string): "invitation" | "bare" | undefined {
  const plain = unescaped(text);
  const words = unescaped(address)
    .replace(/^\w+:|\?.*/g, "")
    .match(/[a-z\d]+/gi);
  if (INVITATION.test(plain)) return "invitation";
  return words && new RegExp(words.join(".{1,4}"), "i").test(plain) ? "bare" : undefined;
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
