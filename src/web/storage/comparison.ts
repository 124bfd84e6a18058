// Compare's state as text, in today's form and in the two that earlier releases stored.

import * as v from "valibot";
import { EMPTY_LIST, type EntryProblem, type NewGame, withGames } from "../../core/compare/list.js";
import { readText } from "../../core/compare/reading.js";
import { roundsOf } from "../../core/compare/rounds.js";
import { parseJson } from "../../core/history/format.js";
import { MODE_NAMES } from "../../core/modes/modes.js";
import type { Link } from "../../core/modes/setup.js";
import { PLAIN } from "../../core/numbers/format.js";
import { linkTo, termsOptions } from "../../core/round/link.js";
import { cardOf, type Draft } from "../state/draft.js";
import { STANDARD_LINK } from "../state/link.js";
import type { Comparison } from "../state/state.js";
import { readRound } from "./play-text.js";

const [text, number, flag] = [v.string(), v.number(), v.optional(v.boolean())];
const link = v.object({
  mode: v.picklist(MODE_NAMES),
  options: v.record(text, text),
  round: v.optional(number),
});
const display = { order: v.picklist(["guesses", "choices"]), showsNames: flag, showsGuesses: flag };

const game = v.object({
  number,
  name: text,
  link,
  guesses: v.optional(v.array(number)),
  length: v.optional(number),
  id: v.optional(text),
  isFlagged: flag,
  isCounted: flag,
});
const problem = v.custom<EntryProblem>((value) => v.is(v.looseObject({ cause: text }), value));
const unread = v.object({ id: text, line: number, text, link, problem });

const WITH_LIST = v.object({
  list: v.object({ games: v.array(game), unread: v.array(unread), seen: v.array(text) }),
  round: link,
  planned: v.optional(text),
  typed: text,
  ...display,
});

/** The earlier form kept all that was pasted as one text, and taps under the key of their round. */
const WITH_TEXT = v.object({
  text,
  typedRound: v.optional(link, STANDARD_LINK),
  shown: v.optional(text),
  countsSecondTries: flag,
  tapped: v.optional(v.record(text, v.array(number)), {}),
  ...display,
});

export function comparisonText({ earlier, news, ...kept }: Comparison): string {
  return JSON.stringify(kept);
}

export function readComparison(stored: string, draft: Draft): Partial<Comparison> {
  const parsed = v.safeParse(v.union([WITH_LIST, WITH_TEXT]), parseJson(stored));
  if (parsed.success)
    return "list" in parsed.output ? parsed.output : migrated(parsed.output, draft);
  // The earliest form was a line of history, which gives only the round.
  const round = readRound(stored);
  return round ? { round: linkTo(round) } : {};
}

function migrated(old: v.InferOutput<typeof WITH_TEXT>, draft: Draft): Partial<Comparison> {
  const { text, typedRound, shown, countsSecondTries: isCounted, tapped, ...display } = old;
  const read = readText(EMPTY_LIST, text, typedRound);
  const taps = Object.entries(tapped).flatMap(([key, lengths]): NewGame[] =>
    lengths.map((length) => ({ name: "", link: linkOfKey(key, draft), length })),
  );
  const games = withGames(read.list, taps).games.map((each) => ({ ...each, isCounted }));
  const rounds = roundsOf(games);
  const round = (rounds.find(({ key }) => key === shown) ?? rounds[0] ?? read).link;
  return { ...display, list: { ...read.list, games }, round };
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
