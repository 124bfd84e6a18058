// Reads the answers that a question offers, before the game or inside it.

import type { Rules } from "../../../core/game/types.js";
import type { Answers } from "../evidence.js";
import { numbersNamedIn } from "./text.js";

const YES_OR_NO =
  /(?<!\p{L})(y|yes|j|ja|s|s[ií]m?|o|oui|да)['"\])]?\s*(?:[/|,]|or|oder|ou?|или)\s*['"[(]?(n|no|non|nein|nee|nej|não|нет)(?!\p{L})/iu;
const MENU_ITEM =
  /(?<=^\W*)(?:\d\b|\w(?=\s?[.):\]-]\W*\p{L}|[.):\]] ))|\b\d(?=\s?[)\]-] ?\p{L})|(?<=\b(?:press|type|enter) )\d\b/giu;
const QUOTED_WORD = /(?<=(?<!\p{L})['"‘“])[\p{L}\d]+(?=['"’”])/gu;
/** Matches "easy/hard", "easy, medium or hard" and "(easy, hard)". */
const LIST =
  /[\p{L}\d]+(?:, [\p{L}\d]+)*(?:(?: ?\/ ?|,? or )[\p{L}\d]+)+|(?<=[([])\p{L}+(?:, ?\p{L}+)+/gu;
/** Questions that let the player set a rule. */
const SETTINGS = {
  limit: /\b(?:how many|num\w* of) (?:guesses|tries|attempts|chances|lives|turns)\b/i,
  min: /\b(?:min|minimum|lowest|lower|smallest)\b/i,
  max: /\b(?:max|maximum|highest|upper|largest)\b/i,
};

export function yesOrNoIn(text: string): Answers["offer"] {
  const [, yes, no] = YES_OR_NO.exec(text) ?? [];
  return yes && no ? { yes, no } : undefined;
}

export function asksForGuess(text: string, { max }: Rules): boolean {
  return /\bguess\b/i.test(text) || numbersNamedIn(text).includes(max);
}

/** A choice whose line names the assignment's highest number comes first, and then its limit. */
export function choicesIn(
  lines: readonly { text: string; numbers: readonly number[] }[],
  rules: Rules,
): string[] {
  const { max, limit = NaN } = rules;
  const naming = (...wanted: number[]): typeof lines =>
    lines.filter(({ numbers }) => wanted.every((number) => numbers.includes(number)));
  const named = [...naming(max, limit), ...naming(max), ...naming(limit), ...lines].flatMap(
    ({ text }) => [MENU_ITEM, QUOTED_WORD].flatMap((each) => text.match(each) ?? []),
  );
  const last = lines.at(-1)?.text ?? "";
  const listed = last.match(LIST)?.flatMap((list) => list.split(/,? or |\s*[,/]\s*/)) ?? [];
  const setting = (["limit", "min", "max"] as const).find((rule) => SETTINGS[rule].test(last));
  return [...named, ...listed, ...(setting ? [`${rules[setting] ?? max}`] : [])];
}
