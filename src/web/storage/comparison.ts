// A class's games as text, in today's form and in those that earlier releases stored.

import * as v from "valibot";
import { readLinks } from "../../core/compare/links.js";
import { type NewGame, withGames, withHandIns } from "../../core/compare/list.js";
import { emptyRound } from "../../core/compare/rounds.js";
import { parseJson } from "../../core/history/format.js";
import { MODE_NAMES } from "../../core/modes/modes.js";
import type { Link } from "../../core/modes/setup.js";
import { PLAIN } from "../../core/numbers/format.js";
import { termsOptions } from "../../core/round/link.js";
import { cardOf, type Draft } from "../state/draft.js";
import type { Comparison } from "../state/state.js";

const [text, number, flag] = [v.string(), v.number(), v.optional(v.boolean())];
const link = v.object({
  mode: v.picklist(MODE_NAMES),
  options: v.record(text, text),
  round: v.optional(number),
});
const display = { order: v.picklist(["guesses", "choices"]), showsNames: flag };
const games = v.array(
  v.object({
    number,
    name: text,
    link,
    guesses: v.optional(v.array(number)),
    length: v.optional(number),
    isFromPaper: flag,
    id: v.optional(text),
    isFlagged: flag,
    isCounted: flag,
  }),
);

const CURRENT = v.object({
  games,
  firstWord: number,
  chosen: text,
  typed: text,
  showsLine: flag,
  isTapping: flag,
  removed: v.optional(v.array(text)),
  ...display,
});

/** An earlier form, which also listed the lines that could not be read. */
const WITH_LIST = v.object({
  list: v.object({ games, unread: v.array(v.object({ text })), seen: v.array(text) }),
  round: link,
  typed: text,
  ...display,
});

/** The earliest form kept all that was pasted as one text, and taps under the key of their round. */
const WITH_TEXT = v.object({
  text,
  shown: v.optional(text, "Before"),
  countsSecondTries: flag,
  tapped: v.optional(v.record(text, v.array(number)), {}),
  ...display,
});

export function comparisonText({ earlier, news, ...kept }: Comparison): string {
  return JSON.stringify(kept);
}

export function readComparison(stored: string, draft: Draft): Partial<Comparison> {
  const parsed = v.safeParse(v.union([CURRENT, WITH_LIST, WITH_TEXT]), parseJson(stored));
  if (!parsed.success) return {};
  if ("games" in parsed.output) return parsed.output;
  if ("list" in parsed.output) {
    const { list, round, typed, ...display } = parsed.output;
    const lines = [...list.unread.map((line) => line.text), typed].join("\n");
    const chosen = emptyRound(round)?.key ?? "Before";
    const removed = list.seen.filter((id) => !list.games.some((game) => game.id === id));
    return { ...display, ...withoutLinks(lines), games: list.games, chosen, removed };
  }
  const { text, shown, countsSecondTries, tapped, ...display } = parsed.output;
  const taps = Object.entries(tapped).flatMap(([key, lengths]): NewGame[] =>
    lengths.map((length) => ({ name: "", link: linkOfKey(key, draft), length })),
  );
  const all = withGames(withHandIns([], readLinks(text)?.games ?? []), taps);
  const games = all.map((game) => ({ ...game, isCounted: countsSecondTries || undefined }));
  return { ...display, ...withoutLinks(text), games, chosen: shown };
}

/** The lines with no link go back in the box, and the links that give no game are listed. */
function withoutLinks(text: string): Pick<Comparison, "typed" | "news"> {
  const lines = text.split("\n").filter((line) => line.trim() && !readLinks(line));
  const unusable = readLinks(text)?.unusable;
  return {
    typed: lines.join("\n"),
    news: unusable?.length ? { kind: "added", games: [], unusable } : undefined,
  };
}

const step = v.nullable(v.object({ parts: number, places: v.optional(number) }));
const ROUND_KEY = v.tupleWithRest(
  [number, number, v.nullable(number), step, v.boolean(), text],
  number,
);
/** Taps with no round were kept under their rules, such as "0 to 3 in steps of 1/8, 5 guesses". */
const RULES_KEY = /^(.+) to (.+?)(?: in steps of (\S+))?(?:, (\S+) guess(?:es)?)?$/;

function linkOfKey(key: string, draft: Draft): Link {
  const parts = parseJson(key);
  if (!v.is(ROUND_KEY, parts)) {
    const [, min, max, step, limit] = RULES_KEY.exec(key) ?? [];
    const mode = cardOf(draft).mode === "liar" && limit ? "liar" : "magic";
    return { mode, options: { min, max, step, limit } };
  }
  const [min, max, limit, step, isLiar, seed, secret, lie] = parts;
  const terms = { rules: { min, max, limit: limit ?? undefined }, step: step ?? undefined };
  const fixed =
    secret === undefined
      ? { devious: "" }
      : { number: PLAIN.on(terms.step).number(secret), lie: isLiar ? String(lie) : undefined };
  const options = { ...termsOptions(terms), ...(seed ? { seed } : fixed) };
  return { mode: isLiar ? "liar" : "magic", options };
}
