// Finds handed-in games in any text. Mail filters and chats rewrite links, but leave letters and
// digits alone. A code carries its own checksum, so every long word can simply be tried.

import { OPTION_KINDS } from "../modes/options.js";
import { type HandIn, type HandInProblem, readHandIn } from "./hand-in.js";

/** A link to a handed-in game whose code could not be read. */
type BrokenLink = HandInProblem & { readonly code: string };

interface FoundHandIns {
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

/** A line whose link gives no game. `line` counts from 1. */
export interface UnusableLink {
  readonly line: number;
  /** The words on its line, or else on the line above, which is where a chat puts the sender. */
  readonly words: string;
  readonly cause: HandInProblem["cause"] | "no-game";
}

export interface Links {
  readonly games: FoundHandIns["games"];
  readonly unusable: readonly UnusableLink[];
}

/** The links in a text, or undefined if it has none. `address` is the page's own. */
export function readLinks(text: string, address = ""): Links | undefined {
  const lines = text.split("\n").map((line) => ({ text: line, ...findHandIns(line) }));
  const games = lines.flatMap((line) => line.games);
  const isPage = pageFinder(address);
  const unusable = lines.flatMap(({ text, ...found }, index): UnusableLink | [] => {
    const [line, words] = [index + 1, wordsIn(text) || wordsIn(lines[index - 1]?.text ?? "")];
    const cut = found.broken.find((link) => !isCutFrom(link, games));
    if (cut) return { line, words, cause: cut.cause };
    const hasCode = found.games.length + found.broken.length > 0;
    return !hasCode && isPage(text) ? { line, words, cause: "no-game" } : [];
  });
  const hasLink = games.length + unusable.length > 0 || /https?:\/\//i.test(text);
  return hasLink ? { games, unusable } : undefined;
}

function wordsIn(line: string): string {
  const words = line.split(/[\s,"]+/).filter((word) => word && !/[/=]/.test(word));
  return words.join(" ");
}

/** Whether a broken link is the start of a whole one. A very short start could be anybody's. */
function isCutFrom({ code }: BrokenLink, whole: FoundHandIns["games"]): boolean {
  return code.length >= 8 && whole.some((game) => game.code.startsWith(code));
}

/** An option of an invitation, even if a mail filter has replaced the "#" before it. */
const INVITATION = `(#|[*]|-23)(game|code|${Object.keys(OPTION_KINDS).join("|")})(=|-3D|&)`;
/** A pupil who plays from a file has an address that the teacher's page cannot know. */
const LOCAL_FILE = "file://";

/** Returns a test for an invitation to play, or for the page's address with nothing after it. */
function pageFinder(address: string): (text: string) => boolean {
  const words = unescaped(address)
    .replace(/^\w+:|\?.*/g, "")
    .match(/[a-z\d]+/gi);
  const patterns = [INVITATION, LOCAL_FILE, ...(words ? [words.join(".{1,4}")] : [])];
  const pattern = new RegExp(patterns.join("|"), "i");
  return (text) => pattern.test(unescaped(text));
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
