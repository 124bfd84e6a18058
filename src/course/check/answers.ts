// The answers to try on a question, before the game or inside it.

import type { Rules } from "../../core/game/types.js";
import type { Exchange, YesOrNo } from "./game.js";
import { numbersNamedIn } from "./text.js";

const YES_OR_NO =
  /(?<!\p{L})(y|yes|j|ja|s|s[ií]m?|o|oui|да)['"\])]?\s*(?:[/|,]|or|oder|ou?|или)\s*['"[(]?(n|no|non|nein|nee|nej|não|нет)(?!\p{L})/iu;
const MENU_ITEM = /(?<=^\W*)\w(?=\s?[.):\]-]\W*\p{L}|[.):\]] )|(?<=\b(?:press|type|enter) )\d\b/giu;
const QUOTED_WORD = /(?<=(?<!\p{L})['"‘“])[\p{L}\d]+(?=['"’”])/gu;
/** Matches "easy/hard", "easy, medium or hard" and "(easy, hard)". */
const LIST =
  /[\p{L}\d]+(?:, [\p{L}\d]+)*(?:(?: ?\/ ?|,? or )[\p{L}\d]+)+|(?<=[([])\p{L}+(?:, ?\p{L}+)+/gu;
const ASKS_FOR_LIMIT = /\b(?:how many|number of) (?:guesses|tries|attempts|chances|lives|turns)\b/i;

export function yesOrNoIn(text: string): YesOrNo | undefined {
  const [, yes, no] = YES_OR_NO.exec(text) ?? [];
  return yes && no ? { yes, no } : undefined;
}

/** The words that a question offers. A choice that names the assignment's rules comes first. */
export function choicesIn({ lines, offer }: Exchange, { max, limit = NaN }: Rules): string[] {
  const fit = (line: string): number =>
    2 * Number(numbersNamedIn(line).includes(max)) + Number(numbersNamedIn(line).includes(limit));
  const named = lines
    .toSorted((a, b) => fit(b) - fit(a))
    .flatMap((line) => [MENU_ITEM, QUOTED_WORD].flatMap((pattern) => line.match(pattern) ?? []));
  const listed =
    lines
      .at(-1)
      ?.match(LIST)
      ?.flatMap((list) => list.split(/,? or |\s*[,/]\s*/)) ?? [];
  const digits = lines.at(-1)?.match(/\b\d\b/g) ?? [];
  return [...new Set([...(offer ? [offer.yes, offer.no] : []), ...named, ...listed, ...digits])];
}

export function answersTo(question: Exchange, rules: Rules): string[] {
  const limit = ASKS_FOR_LIMIT.test(question.prompt) ? [`${rules.limit ?? rules.max}`] : [];
  return [
    ...new Set([
      ...limit,
      ...choicesIn(question, rules),
      "1",
      `${rules.max}`,
      "Ann",
      "y",
      "yes",
      "",
    ]),
  ];
}
