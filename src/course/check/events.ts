// Reads a recorded game into rounds, and each reply into events, by the wording that was learnt.

import { narrow } from "../../core/game/game.js";
import { contains, size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import { type Exchange, type Game, type Hint, hasEnded, keyOf } from "./game.js";
import { hintsIn } from "./hints.js";
import type { Wording } from "./wording.js";

/** After a "miss" the round goes on, with or without a hint. "asked" is for anything but a guess. */
export type Event =
  Hint | "miss" | "won" | "lost" | "refused" | "asked" | "ended" | "silent" | "error" | "hung";

/** A reply as a requirement sees it: with events and numbers, and without its words. */
export interface Turn
  extends Pick<
    Exchange,
    "role" | "guess" | "error" | "offer" | "numbers" | "newNumbers" | "texts"
  > {
  /** The turn's index in the game's exchanges. */
  readonly index: number;
  readonly events: readonly Event[];
  /** Whether the reply has only words that a game without a win has too. */
  readonly isRoutine: boolean;
  /** The numbers that fitted the hints before this turn, including any outside the range. */
  readonly left: Range;
}

export interface Round {
  readonly game: Game;
  /** What was printed before the round's first guess. */
  readonly opening: readonly Turn[];
  /** Every reply in the round, and of those the replies to guesses that were taken. */
  readonly replies: readonly Turn[];
  readonly turns: readonly Turn[];
  /** The reply that ended the round, if one has, and the replies to our answers after it. */
  readonly last?: Turn;
  readonly after: readonly Turn[];
  readonly left: Range;
  /** The first turn whose answer cannot be true, and the bounds that it breaks. */
  readonly contradiction?: { readonly turn: Turn; readonly left: Range };
  readonly next?: Round;
}

export const ANY_NUMBER: Range = { min: -Infinity, max: Infinity };

export function has(turn: Turn | undefined, event: Event): boolean {
  return turn?.events.includes(event) ?? false;
}

export function hintsOf({ events }: Turn): Hint[] {
  return events.filter((event) => event === "higher" || event === "lower");
}

export function isWon({ last }: Round): boolean {
  return has(last, "won") && last?.role === "guess";
}

export function isLost({ last }: Round): boolean {
  return has(last, "lost");
}

/** The numbers that the end of the round names. */
export function closingNumbers(
  { last, after }: Round,
  which: "numbers" | "newNumbers" = "numbers",
): number[] {
  return [last, ...after].flatMap((turn) => turn?.[which] ?? []);
}

/** Whether the end of the round names the number of guesses that were made. */
export function statesCount(round: Round): boolean {
  return closingNumbers(round).includes(round.turns.length);
}

export function readRound(game: Game, wording: Wording, start = 0): Round {
  const [opening, replies, turns, after]: [Turn[], Turn[], Turn[], Turn[]] = [[], [], [], []];
  let [left, sinceNews] = [ANY_NUMBER, ANY_NUMBER];
  let last: Turn | undefined;
  let contradiction: Round["contradiction"];
  let next: Round | undefined;
  for (const [index, exchange] of game.exchanges.entries()) {
    if (index < start) continue;
    const { guess, role, phrases, error, offer, numbers, newNumbers, texts } = exchange;
    if (last && role === "guess") {
      next = readRound(game, wording, index);
      break;
    }
    const events = eventsOf(
      exchange,
      wording,
      turns.some((turn) => turn.guess === guess),
    );
    const isRoutine = phrases.every((phrase) => wording.routine.has(phrase));
    const turn = {
      role,
      guess,
      error,
      offer,
      numbers,
      newNumbers,
      texts,
      index,
      events,
      isRoutine,
      left,
    };
    (index <= game.opening ? opening : last ? after : replies).push(turn);
    if (index <= game.opening || last) continue;
    if (!has(turn, "miss") && !has(turn, "refused")) last = turn;
    if (guess === undefined || has(turn, "refused")) continue;
    turns.push(turn);

    const answer = has(turn, "won") ? "correct" : last ? undefined : hintsOf(turn).at(-1);
    if (answer && answer !== "correct") left = narrow(left, { guess, answer });
    const bounds =
      answer && answer !== "correct" ? narrow(sinceNews, { guess, answer }) : sinceNews;
    if (size(bounds) === 0 || (answer === "correct" && !contains(bounds, guess)))
      contradiction ??= { turn, left: bounds };
    // Words that no ordinary miss has may have ended the round, and begun one with a new number.
    sinceNews = phrases.every((phrase) => wording.recurring.has(phrase)) ? bounds : ANY_NUMBER;
  }
  return { game, opening, replies, turns, last, after, left, contradiction, next };
}

function eventsOf(exchange: Exchange, wording: Wording, isRepeat: boolean): Event[] {
  const { phrases, prompt, offer, error, end, role } = exchange;
  const hints = hintsIn(exchange, wording);
  const isAsked =
    end === "waiting" &&
    !wording.guessPrompts.has(prompt) &&
    (!!offer || wording.closingPrompts.has(prompt));
  const events: Event[] = [...hints];
  if (isAsked) events.push("asked");
  if (hasEnded(exchange)) events.push("ended");
  if (hasEnded(exchange) && exchange.printed.trim() === "") events.push("silent");
  if (error) events.push(end === "flood" || end === "timeout" ? "hung" : "error");
  if (role !== "guess" && role !== "bad-input") return events;

  if (phrases.some((phrase) => wording.win.has(phrase))) return [...events, "won"];
  if (error && end !== "waiting") return events;
  const hasMostOf = (known: readonly string[]): boolean =>
    known.filter((phrase) => phrases.includes(phrase)).length > known.length / 2;
  const isRefusal = hints.length === 0 && wording.refusals.includes(keyOf(exchange));
  if (end !== "waiting" || isAsked || wording.endings.some(hasMostOf))
    return [...events, isRefusal && phrases.length > 0 ? "refused" : "lost"];
  // A game may refuse a guess that it has had before, in words that nothing else gets.
  const isRefusedRepeat = isRepeat && hints.length === 0 && wording.learnt.size > 0;
  return [...events, isRefusal || isRefusedRepeat || role === "bad-input" ? "refused" : "miss"];
}
