// Reads a recording into rounds, and each reply into events, by the wording that was learnt.

import { narrow } from "../../../core/game/game.js";
import { contains, size } from "../../../core/game/range.js";
import type { Reaction, ReplyEvent, SeenRound } from "../evidence.js";
import { ANY_NUMBER, has, hintsOf } from "../evidence.js";
import type { Exchange, Recording } from "./exchange.js";
import { hintsIn } from "./hints.js";
import { isMost } from "./text.js";
import type { Wording } from "./wording.js";

export interface Played extends Recording {
  readonly round: SeenRound;
}

/** The round that begins with the exchange at `start`, and through `next` those that follow it. */
export function roundIn(recording: Recording, wording: Wording, start = 0): SeenRound {
  const [opening = [], replies = [], turns = [], after = []]: Reaction[][] = [];
  let [left, sinceNews] = [ANY_NUMBER, ANY_NUMBER];
  let last: Reaction | undefined;
  let contradiction: SeenRound["contradiction"];
  let next: SeenRound | undefined;
  for (const [index, exchange] of recording.exchanges.entries()) {
    if (index < start) continue;
    const { role, guess, error, question, numbers, newNumbers, texts, repeatsLast, phrases } =
      exchange;
    if (last && role === "guess") {
      next = roundIn(recording, wording, index);
      break;
    }
    const isRepeat = turns.some((turn) => turn.guess === guess);
    const events = eventsOf(exchange, wording, isRepeat);
    const isRoutine = phrases.every((phrase) => wording.routine.has(phrase));
    const turn = {
      role,
      guess,
      error,
      question,
      numbers,
      newNumbers,
      texts,
      repeatsLast,
      index,
      events,
      isRoutine,
      left,
    };
    (index <= recording.opening ? opening : last ? after : replies).push(turn);
    if (index <= recording.opening || last) continue;
    if (!has(turn, "miss") && !has(turn, "refused")) last = turn;
    if (guess === undefined || has(turn, "refused")) continue;
    turns.push(turn);

    const answer = last ? undefined : hintsOf(turn).at(-1);
    if (answer) left = narrow(left, { guess, answer });
    const bounds = answer ? narrow(sinceNews, { guess, answer }) : sinceNews;
    if (size(bounds) === 0 || (has(turn, "won") && !contains(bounds, guess)))
      contradiction ??= { turn, left: bounds };
    // Words that no ordinary miss has may have ended the round, and begun one with a new number.
    sinceNews = phrases.every((phrase) => wording.recurring.has(phrase)) ? bounds : ANY_NUMBER;
  }
  const { trial } = recording;
  return { trial, opening, replies, turns, last, after, left, contradiction, next };
}

function eventsOf(exchange: Exchange, wording: Wording, isRepeat: boolean): ReplyEvent[] {
  const { phrases, key, question, prompt, error, end, role } = exchange;
  const hints = hintsIn(exchange, wording);
  const isAsked =
    end === "waiting" &&
    !wording.guessPrompts.has(prompt) &&
    (!!question.offer || wording.closingPrompts.has(prompt));
  const isClosing = isAsked && wording.closingPrompts.has(prompt);
  const hasEnded = end === "exit" || end === "signal";
  const events: ReplyEvent[] = [...hints];
  if (isAsked) events.push("asked");
  if (hasEnded) events.push("ended");
  if (hasEnded && exchange.isBlank) events.push("silent");
  if (error) events.push(end === "flood" || end === "timeout" ? "hung" : "error");
  if (role !== "guess" && role !== "bad-input") return events;

  if (phrases.some((phrase) => wording.win.has(phrase))) return [...events, "won"];
  if (error && end !== "waiting") return events;
  const hasMostOf = (known: readonly string[]): boolean =>
    isMost(known, (phrase) => phrases.includes(phrase));
  const isRefusal = hints.length === 0 && wording.refusals.includes(key);
  if (end !== "waiting" || isAsked || [wording.ending, wording.loss].some(hasMostOf))
    return [...events, isRefusal && phrases.length > 0 && !isClosing ? "refused" : "lost"];
  // A game may refuse a guess that it has had before, in words that nothing else gets.
  const isRefusedRepeat = isRepeat && hints.length === 0 && wording.learnt.size > 0;
  return [...events, isRefusal || isRefusedRepeat || role === "bad-input" ? "refused" : "miss"];
}
