// Which way a hint's words point: by the assignment's texts, or else in plain English.

import escapeStringRegexp from "escape-string-regexp";
import type { Texts } from "../../assignments/assignment.js";
import type { Hint } from "../evidence.js";
import { phrasesOf } from "./text.js";

export interface Meaning {
  readonly hint: Hint;
  /** Whether the words have only this reading. A bare "Higher" could describe the guess. */
  readonly isCertain: boolean;
}

const COMPARATIVE =
  /\b(?:(higher|bigger|larger|greater|above|increase|more(?= than|$)|up$)|lower|smaller|lesser|less|below|decrease|down$)\b/g;
const ADJECTIVE =
  /\b(?:(hight?|big|large|great(?<=too great)|much(?<=too much))|low|small|little(?<=too little))\b/g;

const IS = "(?:^| |')(?:is|was|s)(?: (?:a|much|way|far|bit|little|slightly|still|too))* $";
const GUESS_IS_SUBJECT = new RegExp(
  `(?:\\b(?:your (?:guess|number|answer|input|choice|pick|value)|yours|(?:the|that|this) guess|^guess|(?:entered|guessed) number|you(?: have|'ve)? (?:guessed|entered|chose)))${IS}|\\byou(?: have|'ve)? (?:guessed|entered|went)(?: a)? $|\\byou(?: are| were|'re) $`,
);
const NUMBER_IS_SUBJECT = new RegExp(
  `\\b(?:(?:my|secret|hidden|random|correct|actual|magic|target) number|mine|the (?:answer|secret|target)|thinking of)${IS}`,
);
/** "It" and "the number" mostly mean the secret number, but could mean the guess. */
const VAGUE_SUBJECT = new RegExp(`\\b(?:it|the number|^number)${IS}`);
const ORDER =
  /(?:^|\b(?:please|to|should|must|so|but|and) )(?:go|try|guess|aim|think|pick|choose|enter)\b/;

export function meaningOf(phrase: string, texts: Texts): Meaning | undefined {
  const words = phrase.toLowerCase();
  const phrasesFor = (hint: Hint): string[] => phrasesOf(texts[hint]?.toLowerCase() ?? "");
  const byTexts = (matches: (own: string) => boolean): Meaning | undefined => {
    const [hint, other] = (["higher", "lower"] as const).filter((each) =>
      phrasesFor(each).some((own) => !phrasesFor(opposite(each)).includes(own) && matches(own)),
    );
    return hint && !other ? { hint, isCertain: true } : undefined;
  };
  const hasWords = (own: string): boolean =>
    new RegExp(`(?<!\\p{LC})${escapeStringRegexp(own)}(?!\\p{LC})`, "u").test(words);
  const english = inEnglish(words);
  // "Your guess is higher" has the text "Higher" in it, and means the opposite.
  return (
    byTexts((own) => own === words) ??
    (english?.isCertain ? english : (byTexts(hasWords) ?? english))
  );
}

export function opposite(hint: Hint): Hint {
  return hint === "higher" ? "lower" : "higher";
}

function inEnglish(words: string): Meaning | undefined {
  const [match, ...more] = [...words.matchAll(ADJECTIVE), ...words.matchAll(COMPARATIVE)];
  const [before, after] = [words.slice(0, match?.index), words.slice(match?.index)];
  const enough = /\bnot (?:(high|big|large)|low|small) enough/.exec(words);
  if (enough) return { hint: enough[1] ? "higher" : "lower", isCertain: true };
  if (!match || /\bnot\b|n't\b| or /.test(words)) return undefined;
  const said: Hint = match[1] ? "higher" : "lower";
  if (match[0].match(ADJECTIVE)) {
    const isOrder = ORDER.test(before) && !/\b(?:too|is|was)\b/.test(before);
    if (isOrder) return { hint: said, isCertain: false };
    return {
      hint: opposite(said),
      isCertain: /\btoo $/.test(before) && !NUMBER_IS_SUBJECT.test(before),
    };
  }
  if (more.length > 0) return undefined;
  if (GUESS_IS_SUBJECT.test(before) || /than (?:mine|my |the (?:\w+ )?number$)/.test(after))
    return { hint: opposite(said), isCertain: true };
  // "Enter a number greater than 0" may be a rule, and no hint.
  const isOrder = ORDER.test(before) && !after.endsWith("than");
  if (isOrder || NUMBER_IS_SUBJECT.test(before) || /than (?:that|this|you)/.test(after))
    return { hint: said, isCertain: true };
  const hasOtherSubject = new RegExp(IS).test(before) && !VAGUE_SUBJECT.test(before);
  return hasOtherSubject ? undefined : { hint: said, isCertain: false };
}
