// All that a requirement knows about a program: its rounds as events and numbers, with none of the
// text that they were read from.

import type { Answer, Range, Rules } from "../../core/game/types.js";
import type { Assignment } from "../assignments/assignment.js";
import type { Draw } from "../programs/draws.js";

/** "higher" answers a guess that was too low. */
export type Hint = Exclude<Answer, "correct">;

export const SIDES = ["higher", "lower"] as const;
export const ANY_NUMBER: Range = { min: -Infinity, max: Infinity };
/** Games that seed from the clock get different numbers only if they start this far apart. */
export const CLOCK_TICK_MS = 1100;

/** One start of the program, and what it was started for. */
export interface Trial {
  /** "edges" guesses inwards from both ends, and "far" guesses far outside the range. */
  readonly kind:
    | "edges"
    | "far"
    | "win"
    | "last-guess"
    | "lose"
    | "bad-input"
    | "again"
    | "after-win"
    | "probe";
  readonly startedAt: number;
  readonly badInput?: string;
  readonly draw?: Draw;
  /** Whether we waited a second before the first guess, for a game that seeds from the clock. */
  readonly pauses?: boolean;
}

export interface GameError {
  readonly kind: "signal" | "crash" | "flood" | "hang" | "complaint";
  readonly signal?: string;
  /** One for each different error in the reply: the line numbers that it names, or its signal. */
  readonly ids: readonly string[];
}

/** What can be typed at the question that a reply ends in. */
export interface Answers {
  readonly offer?: Readonly<Record<"yes" | "no", string>>;
  readonly choices: readonly string[];
  /** What we typed when the same question came before the first guess. */
  readonly earlier?: string;
}

/** The facts in one reply. What a program prints at start-up answers no line, and has no role. */
export interface Facts {
  /** An "attempt" is a line that may not answer the question, so an error after it is no fault. */
  readonly role?: "guess" | "bad-input" | "answer" | "attempt";
  readonly guess?: number;
  readonly error?: GameError;
  readonly question: Answers;
  readonly numbers: readonly number[];
  /** The numbers in lines that the program had not printed before. */
  readonly newNumbers: readonly number[];
  /** Whether it has all the words of the reply before it. */
  readonly repeatsLast: boolean;
  /** Which of the assignment's texts the reply has, exactly. */
  readonly texts: readonly Answer[];
}

/** After a "miss" the round goes on, with or without a hint. "asked" is for anything but a guess. */
export type ReplyEvent =
  Hint | "miss" | "won" | "lost" | "refused" | "asked" | "ended" | "silent" | "error" | "hung";

/** A reply, as it reads by the wording that was learnt. */
export interface Reaction extends Facts {
  /** How many replies came before it in its trial. */
  readonly index: number;
  readonly events: readonly ReplyEvent[];
  /** Whether the reply has only words that a round without a win has too. */
  readonly isRoutine: boolean;
  /** The numbers that fitted the hints before it, including any outside the range. */
  readonly left: Range;
}

export interface SeenRound {
  readonly trial: Trial;
  /** What was printed before the round's first guess. */
  readonly opening: readonly Reaction[];
  /** Every reply in the round, and of those the replies to guesses that were taken. */
  readonly replies: readonly Reaction[];
  readonly turns: readonly Reaction[];
  /** The reply that ended the round, if one has, and the replies to our answers after it. */
  readonly last?: Reaction;
  readonly after: readonly Reaction[];
  readonly left: Range;
  /** The first turn whose answer cannot be true, and the bounds that it breaks. */
  readonly contradiction?: { readonly turn: Reaction; readonly left: Range };
  readonly next?: SeenRound;
}

/** Points at a trial's transcript, up to and including the reply at `index`. */
export interface Excerpt {
  readonly trial: Trial;
  readonly index?: number;
}

/** Whether the hints' words point the right way. For a swap, `hint` is what `phrase` should mean. */
export type Direction = "right" | "unread" | (Excerpt & { hint: Hint; phrase: string });

export interface Evidence {
  readonly assignment: Assignment;
  readonly rules: Rules;
  /** Whether the program was seen to take guesses. */
  readonly isUnderstood: boolean;
  readonly refusesAll: boolean;
  /** The first round of every trial so far, in the order in which they were started. */
  readonly rounds: readonly SeenRound[];
  /** The rounds whose draw was forced. They show only which numbers can come up. */
  readonly forced: readonly SeenRound[];
  /** For each answer, a line to quote in a message, and the phrase in it that gives the answer. */
  readonly examples: Readonly<Partial<Record<Answer, { line: string; phrase: string }>>>;
  readonly direction: Direction;
  readonly unhinted: readonly Hint[];
  /** The numbers that a round's number can be, as far as the hints can be trusted. */
  readonly candidates: (round: SeenRound) => Range;
  readonly hasTrueHints: boolean;
  /** How often the number was seen to change. One from the clock changes only now and then. */
  readonly changes: "never" | "by-clock" | "each-game";
}

export function has(reaction: Reaction | undefined, event: ReplyEvent): boolean {
  return reaction?.events.includes(event) ?? false;
}

export function hintsOf({ events }: Reaction): Hint[] {
  return events.filter((event) => event === "higher" || event === "lower");
}

export function isWon({ last }: SeenRound): boolean {
  return has(last, "won") && last?.role === "guess";
}

/** A win after which the game neither ends nor asks for a yes or a no. */
export function isOpenWin(round: SeenRound): boolean {
  return (
    isWon(round) && !has(round.last, "ended") && !round.last?.question.offer && !round.last?.error
  );
}

export function isLost({ last }: SeenRound): boolean {
  return has(last, "lost");
}

export function ofKind<Each extends { readonly trial: Trial }>(
  all: readonly Each[],
  ...kinds: Trial["kind"][]
): Each[] {
  return all.filter(({ trial }) => kinds.includes(trial.kind));
}

/** The rounds in which we typed nothing but guesses inside the range. */
export function ordinary(rounds: readonly SeenRound[]): SeenRound[] {
  return rounds.filter(({ trial }) => trial.kind !== "bad-input" && trial.kind !== "far");
}

/** Whether some round has had both hints. Until then, a hint may have nothing to do with the guess. */
export function followsGuess({ rounds }: Evidence): boolean {
  return rounds.some(({ turns }) => SIDES.every((side) => turns.some((turn) => has(turn, side))));
}

/** Whether more trials are of little use: the hints lead nowhere, or ordinary play has errors. */
export function isBroken(evidence: Evidence): boolean {
  const hasError = ({ opening, replies }: SeenRound): boolean =>
    [...opening, ...replies].some(({ error }) => error);
  return !followsGuess(evidence) || ordinary(evidence.rounds).filter(hasError).length > 1;
}

/** The numbers that the end of the round names. */
export function closingNumbers(
  { last, after }: SeenRound,
  which: "numbers" | "newNumbers" = "numbers",
): number[] {
  return [last, ...after].flatMap((reply) => reply?.[which] ?? []);
}

/** Whether the end of the round names the number of guesses that were made. */
export function statesCount(round: SeenRound): boolean {
  return closingNumbers(round).includes(round.turns.length);
}
