// Reads the text of each reply, once, into phrases and facts. Everything later works on those.

import type { Assignment } from "../../assignments/assignment.js";
import type { Reply } from "../../programs/terminal.js";
import type { Facts, Trial } from "../evidence.js";
import { errorSplitter } from "./errors.js";
import { type Meaning, meaningOf } from "./meaning.js";
import { asksForGuess, choicesIn, yesOrNoIn } from "./questions.js";
import { linesOf, maskNumbers, numbersNamedIn, phrasesOf } from "./text.js";

/** A line that we typed, and the reply. `followUp` is our answer to a question inside the reply. */
export interface RawExchange extends Reply, Pick<Facts, "role"> {
  readonly typed?: string;
  readonly followUp?: { readonly typed: string; readonly printed: string };
}

interface PrintedLine {
  readonly text: string;
  /** The text with its numbers masked. */
  readonly shape: string;
  readonly phrases: readonly string[];
  readonly numbers: readonly number[];
}

export interface Exchange extends RawExchange, Facts {
  /** What the game said, without any error, its opening, or a list of its earlier answers. */
  readonly lines: readonly PrintedLine[];
  readonly phrases: readonly string[];
  /** The phrases as one text, which is equal for two replies that have the same words. */
  readonly key: string;
  /** The shape of every line, and of the last one that has a letter. */
  readonly shapes: readonly string[];
  readonly prompt: string;
  /** The numbers that it has in digits, with the one that we typed masked. */
  readonly numerals: string;
  readonly asksForGuess: boolean;
  readonly isBlank: boolean;
}

export interface Recording {
  readonly trial: Trial;
  readonly exchanges: readonly Exchange[];
  /** The index of the exchange that asks for the first guess. */
  readonly opening: number;
}

/** The replies to the guesses of one trial, in order. */
export type Run = readonly Exchange[];

/** What the words of each phrase so far say about the number's side, if anything. */
export type Meanings = ReadonlyMap<string, Meaning | undefined>;

export interface Reader {
  /** Reads the reply that follows the recording's exchanges. */
  readonly read: (raw: RawExchange, recording: Recording) => Exchange;
  readonly meanings: Meanings;
}

/** The phrase that stands for a game's opening lines, when it prints them all again. */
export const OPENING_AGAIN = ":opening";
/** One line that comes again is only a prompt. */
const MIN_OPENING_LINES = 2;

export function newReader(command: readonly string[], { rules, texts }: Assignment): Reader {
  const splitError = errorSplitter(command);
  const meanings = new Map<string, Meaning | undefined>();
  const known = new Map<string, PrintedLine>();
  const readLine = (text: string): PrintedLine => {
    const phrases = phrasesOf(text);
    for (const each of phrases) if (!meanings.has(each)) meanings.set(each, meaningOf(each, texts));
    const line = { text, shape: maskNumbers(text), phrases, numbers: numbersNamedIn(text) };
    known.set(text, line);
    return line;
  };
  const read: Reader["read"] = (raw, recording) => {
    const { exchanges, opening } = recording;
    const printed = `${raw.printed}\n${raw.followUp?.printed ?? ""}`;
    const { text, error } = splitError({ ...raw, printed });
    // A game may repeat our bad input where it would repeat a guess, so we read it as a number.
    const badInput = raw.role === "bad-input" && raw.typed;
    const all = linesOf(badInput ? text.replaceAll(badInput, "0") : text).map(
      (line) => known.get(line) ?? readLine(line),
    );
    const notIn = (earlier: readonly Exchange[]): PrintedLine[] =>
      all.filter(({ shape }) => !earlier.some(({ shapes }) => shapes.includes(shape)));
    // A game that clears the screen prints its instructions again, and they may name both hints.
    const intro = exchanges.slice(0, opening + 1);
    const own = exchanges.length > opening ? notIn(intro) : all;
    const openingLines = Math.max(MIN_OPENING_LINES, exchanges[opening]?.lines.length ?? 0);
    const lines = withoutListedAnswers(own, repliesOf(recording), raw.typed);
    const phrases = lines.flatMap((line) => line.phrases);
    if (all.length - own.length >= openingLines) phrases.push(OPENING_AGAIN);
    // A prompt such as ">" leaves the question on the line above it.
    const { text: question = "", shape = "" } =
      all.findLast((line) => /\p{L}/u.test(line.text)) ?? {};
    const offer = yesOrNoIn(question);
    const choices = [...new Set([...Object.values(offer ?? {}), ...choicesIn(lines, rules)])];
    const asked = intro.findLastIndex(({ prompt }) => prompt === shape);
    return Object.assign({}, raw, {
      guess: raw.role === "guess" ? Number(raw.typed) : undefined,
      error,
      lines,
      phrases,
      key: phrases.join("\n"),
      shapes: all.map((line) => line.shape),
      prompt: shape,
      question: { offer, choices, earlier: intro[asked + 1]?.typed },
      numerals: `${text.match(/\d+/g)?.map((each) => (each === raw.typed ? "#" : each))}`,
      asksForGuess: !offer && asksForGuess(question, rules),
      repeatsLast: exchanges.at(-1)?.phrases.every((each) => phrases.includes(each)) ?? false,
      isBlank: raw.printed.trim() === "",
      numbers: all.flatMap(({ numbers }) => numbers),
      newNumbers: notIn(exchanges).flatMap(({ numbers }) => numbers),
      texts: (["higher", "lower", "correct"] as const).filter(
        (answer) => texts[answer] && text.replaceAll("\u00a0", " ").includes(texts[answer]),
      ),
    });
  };
  return { read, meanings };
}

export function repliesOf({ exchanges }: Recording): Exchange[] {
  return exchanges.filter(({ role }) => role === "guess");
}

/** The run of each trial that typed only guesses. */
export function runsOf(recordings: readonly Recording[]): Run[] {
  return recordings
    .filter(({ trial }) => !["bad-input", "again", "after-win"].includes(trial.kind))
    .map(repliesOf);
}

/** A game that lists its answers prints those of the last reply again, each with its guess. */
function withoutListedAnswers(
  lines: PrintedLine[],
  earlier: readonly Exchange[],
  typed?: string,
): PrintedLine[] {
  const above = lines.slice(0, -1).map(({ text }) => text);
  const listed = earlier.flatMap(({ guess = NaN, lines: own }) =>
    own
      .filter(({ text, numbers }) => above.includes(text) && numbers.includes(guess))
      .map(({ text }) => ({ text, guess })),
  );
  if (listed.length < earlier.length || lines.length <= (earlier[0]?.lines.length ?? 0))
    return lines;
  return lines.filter(
    ({ text }) => !listed.some((each) => each.text === text && `${each.guess}` !== typed),
  );
}
