// One start of a student's game, played as a person would: type a line, and read what comes back.

import { narrow } from "../../core/game/game.js";
import type { Answer, Range } from "../../core/game/vocabulary.js";
import { MOMENT_MS } from "../programs/processes.js";
import type { Terminal } from "../programs/terminal.js";
import { shapeOf } from "./listening.js";

/** A guess, with the place of its exchange. With no answer, none was heard. */
export interface Heard {
  readonly guess: number;
  readonly answer: Answer | undefined;
  readonly place: number;
}

export interface Attempt {
  readonly terminal: Terminal;
  readonly turns: readonly Heard[];
  /** Whether it was steered or disturbed, so that an error in it may be our doing. */
  isDisturbed: boolean;
  /** What the program printed from that exchange on. */
  readonly printedFrom: (place: number) => string;
  /** The same, without lines like those it printed before: a prompt's numbers tell nothing of the ending. */
  readonly newsFrom: (place: number) => string;
  readonly answersAt: (place: number) => Answer[];
  /** How many of the guesses reached the program before it ended. */
  readonly made: () => number;
  /** What the answers leave possible, whatever the range was meant to be. */
  readonly left: (turns?: number) => Range;
  /** Waits for the phrases in its opening, so that none is taken for an answer. */
  readonly opened: () => Promise<unknown>;
  /** Types a line once the program seems to be waiting, and gives the place of its exchange. */
  readonly type: (line: string) => Promise<number>;
  /** Waits for an answer, unless `isEnough` holds of the guess's exchange first. */
  readonly guess: (guess: number, isEnough?: (place: number) => boolean) => Promise<Heard>;
  /** Whether it is over. A game that asks to play again is told no. */
  readonly finish: () => Promise<boolean>;
}

/** What has been learnt of how the program talks. */
export interface Habits {
  /** How many of the three phrases its opening holds. None of those is an answer. */
  openingWords: number;
  /** As in "Not correct. Too low." */
  saysCorrectOnMiss: boolean;
  /** Whether each reply lists the earlier answers before the new one. */
  listsAnswers: boolean;
  /** What it prints when nothing is guessed. */
  opening: string;
  hasPrompts: boolean;
  /** The longest that a prompt has taken to follow an answer. */
  promptDelayMs: number;
  /** From its start. */
  firstAnswerMs: number;
}

export interface Manner {
  readonly listen: (text: string) => Answer[];
  readonly habits: Habits;
  readonly timeoutMs: number;
}

export const PROMPT = /[:>?]\s*$|[^\n] $/;
export const LONGEST_WAIT_FOR_PROMPT_MS = 800;

export function attemptOn(terminal: Terminal, { listen, habits, timeoutMs }: Manner): Attempt {
  const turns: Heard[] = [];
  const printedFrom = (place: number): string =>
    terminal
      .exchanges()
      .slice(place)
      .map(({ printed }) => printed)
      .join("\n");
  const lastPlace = (): number => terminal.exchanges().length - 1;

  const newsFrom = (place: number): string => {
    const earlier = terminal
      .exchanges()
      .slice(0, place)
      .map(({ printed }) => printed);
    const old = new Set([habits.opening, ...earlier].join("\n").split("\n").map(shapeOf));
    return printedFrom(place)
      .split("\n")
      .filter((line) => !old.has(shapeOf(line)))
      .join("\n")
      .trim();
  };
  const opened = (): Promise<unknown> =>
    terminal.until(() => listen(printedFrom(0)).length >= habits.openingWords, timeoutMs);

  const phrasesAt = (place: number): Answer[] => {
    const exchanges = terminal.exchanges();
    // A game that clears the screen prints its instructions again.
    const instructions = (exchanges[0]?.printed ?? "")
      .split("\n")
      .filter((line) => new Set(listen(line)).size > 1)
      .map(shapeOf);
    const lines = (exchanges[place]?.printed ?? "")
      .split("\n")
      .filter((line) => !instructions.includes(shapeOf(line)));
    const heard = listen(lines.join("\n"));
    const hints = heard.filter((answer) => answer !== "correct");
    return habits.saysCorrectOnMiss && hints.length > 0 ? hints : heard;
  };
  const answersAt = (place: number): Answer[] => {
    const phrases = phrasesAt(place);
    const earlier = turns.filter((turn) => turn.place < place);
    const isListed =
      phrases.length > earlier.length &&
      earlier.every(({ answer }, turn) => answer === phrases[turn]);
    return phrases.slice(isListed ? earlier.length : 0);
  };

  const prompted = async (ms: number): Promise<boolean> =>
    habits.hasPrompts && terminal.until(() => PROMPT.test(printedFrom(lastPlace())), ms);

  const type = async (line: string): Promise<number> => {
    // Some programs drop what is typed before they ask for it.
    if (habits.opening) await terminal.until(() => printedFrom(0).trim() !== "", timeoutMs);
    // After a complaint about bad input there may be no prompt, so that wait is short.
    await prompted(lastPlace() === 0 ? LONGEST_WAIT_FOR_PROMPT_MS : 50 + 2 * habits.promptDelayMs);
    const place = lastPlace() + 1;
    terminal.type(line);
    return place;
  };

  /** The first phrase of a reply can mislead, so the rest is waited for. */
  const heardOut = async (place: number): Promise<void> => {
    const saysCorrect = (): boolean => answersAt(place)[0] === "correct";
    // The rest of the line tells a win from "the correct answer was 57", and may come letter by letter.
    const isLineDone = (): boolean =>
      !listen(printedFrom(place).split("\n").at(-1) ?? "").includes("correct");
    if (saysCorrect()) await terminal.until(isLineDone, timeoutMs / 2);
    // "Not correct." may have its hint on the next line, after a pause.
    if (habits.saysCorrectOnMiss)
      await terminal.until(() => !saysCorrect(), MOMENT_MS + habits.firstAnswerMs);
    if (answersAt(place).length === 0 || saysCorrect()) return;
    if (habits.listsAnswers)
      await terminal.until(() => phrasesAt(place).length > turns.length, timeoutMs);
    const start = Date.now();
    if (await prompted(LONGEST_WAIT_FOR_PROMPT_MS))
      habits.promptDelayMs = Math.max(habits.promptDelayMs, Date.now() - start);
  };

  const attempt: Attempt = {
    terminal,
    turns,
    isDisturbed: false,
    printedFrom,
    newsFrom,
    answersAt,
    made: () => turns.filter(({ place }) => place <= lastPlace()).length,
    opened,
    left: (count = turns.length) =>
      turns
        .slice(0, count)
        .reduce(
          (left, { guess, answer }) =>
            answer && answer !== "correct" ? narrow(left, { guess, answer }) : left,
          ANY_NUMBER,
        ),
    type,
    async guess(guess, isEnough) {
      if (turns.length === 0) await opened();
      const place = await type(String(guess));
      await terminal.until(
        () => answersAt(place).length > 0 || hasRestarted(attempt) || (isEnough?.(place) ?? false),
        timeoutMs,
      );
      await heardOut(place);
      const heard = { guess, answer: answersAt(place)[0], place };
      turns.push(heard);
      return heard;
    },
    async finish() {
      await terminal.quiet(MOMENT_MS);
      if (terminal.end()) return true;
      attempt.isDisturbed = true;
      await type("n");
      return terminal.until(() => terminal.end() !== undefined, timeoutMs);
    },
  };
  return attempt;
}

const ANY_NUMBER: Range = { min: -Infinity, max: Infinity };

/** Whether a line of its opening came again, as when a new game starts by itself. */
export function hasRestarted({ terminal, turns, printedFrom }: Attempt): boolean {
  const [first, , third] = turns;
  if (!first || !third) return false;
  const printed = terminal.exchanges().map((exchange) => exchange.printed);
  const opening = printed.slice(0, first.place).join("\n").split("\n").map(shapeOf);
  // What comes on every turn, as a prompt does, has come again by the second answer.
  const everyTurn = shapeOf(printed.slice(first.place, third.place).join(""));
  const later = shapeOf(printedFrom(third.place));
  return opening.some((line) => !everyTurn.includes(line) && later.includes(line));
}
