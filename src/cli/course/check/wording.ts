// Learns how a game words its hints, its win and the end of a round.

import { overlap, size } from "../../../core/game/range.js";
import type { Assignment } from "../assignments/assignment.js";
import { firstRepliesTo, type Game, hasEnded, printedIn, repliesOf } from "./game.js";
import { learnHints } from "./hints.js";
import { candidatesAfter, type Round, readRound, type Turn, type Wording } from "./round.js";
import { phrasesInMost, phrasesOf, wholeWords } from "./text.js";

/** Learns from every game so far, so one odd game is outweighed as more are played. */
export function learnWording(games: readonly Game[], assignment: Assignment): Wording {
  const { rules } = assignment;
  const hints = learnHints(games, assignment);
  const rounds = games
    .filter(
      ({ kind, fixedRandom }) =>
        fixedRandom === undefined && kind !== "bad-input" && kind !== "probe",
    )
    .map((game) => readRound(game, { ...hints, win: [], ending: [] }, rules));

  const firstReplies = [rules.min, rules.max].map((guess) => firstRepliesTo(guess, games));
  const usual = firstReplies.flatMap((replies) =>
    phrasesInMost(replies.map(({ printed }) => printed)),
  );
  const longest = Math.max(...rounds.map(({ misses }) => misses));
  const wins = rounds.flatMap((round) => {
    const index = round.turns.findIndex((turn, index) => {
      const isUsual = turn.hints.length > 0 && phrasesOf(turn.printed).every(isIn(usual));
      return !isUsual && mustBeWin(round, turn, index, longest, assignment);
    });
    const win = round.turns[index];
    return win ? { printed: win.printed, before: printedIn(round.turns.slice(0, index)) } : [];
  });

  // The longest games at the edges show what a loss looks like. A shorter one may be a lucky win.
  const edges = rounds.filter(({ kind }) => kind === "edges");
  const longestAtEdges = Math.max(...edges.map(({ misses }) => misses));
  const lost = edges.filter(({ misses }) => misses === longestAtEdges);
  const isInLoss = isIn(phrasesInMost(lost.map((round) => printedIn(repliesOf(round)))));
  // A supposed win with only a loss's phrases was really a guess typed after the round ended.
  const realWins = wins.filter(({ printed }) => !phrasesOf(printed).every(isInLoss));
  const isInMiss = isIn([...usual, ...realWins.flatMap(({ before }) => phrasesOf(before))]);
  const texts = realWins.map(({ printed }) => printed);
  return {
    ...hints,
    win: [...new Set(texts.flatMap(phrasesOf))].filter(
      (each) => !isInMiss(each) && !isInLoss(each),
    ),
    ending: phrasesInMost(texts).filter((each) => !isInMiss(each) && isInLoss(each)),
  };
}

/** Whether this turn can only be a win. `longest` is the most misses seen in any round. */
function mustBeWin(
  round: Round,
  turn: Turn,
  index: number,
  longest: number,
  { rules, given }: Assignment,
): boolean {
  // If we took a menu for the game, choosing "3) Quit" would look like a win.
  const menuItem = new RegExp(String.raw`^\W*${turn.guess}[.):\]]`, "m");
  if (menuItem.test(round.exchanges[round.opening]?.printed ?? "")) return false;
  const left = overlap(candidatesAfter(round.turns.slice(0, index)), rules);
  const hasWinText =
    given.correct && new RegExp(wholeWords(given.correct), "iu").test(turn.printed);
  return (
    (size(left) === 1 && left.min === turn.guess) ||
    (hasEnded(turn) && index < longest) ||
    (Boolean(hasWinText) && turn.hints.length === 0 && index < longest)
  );
}

function isIn(phrases: readonly string[]): (phrase: string) => boolean {
  const set = new Set(phrases);
  return (phrase) => set.has(phrase);
}
