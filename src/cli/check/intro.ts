// Finds the lines that lead to a game's first guess: past a name, a "press Enter" or a menu.

import { setTimeout as sleep } from "node:timers/promises";
import type { Assignment } from "../assignments/assignment.js";
import {
  CLOCK_TICK_MS,
  firstRepliesTo,
  type Game,
  hasEnded,
  type Plan,
  repliesOf,
} from "./game.js";
import { learnHints } from "./hints.js";
import { edgeGuess, typeLines } from "./plans.js";
import { masked } from "./text.js";

export interface Intro {
  readonly first: readonly string[];
  /** The games that were played after those lines. */
  readonly games: readonly Game[];
  /** Whether the program takes guesses there. */
  readonly takesGuesses: boolean;
}

type PlayAll = (plans: readonly Plan[], first: readonly string[]) => Promise<Game[]>;

/**
 * The answers to try. "1" is first, since it picks a menu's first item and also works as a name.
 */
const ANSWERS = [["1"], ["y"], ["yes"], ["Ann"], [""], ["1", "y"], ["1", "Ann"]];
const MAX_QUESTIONS = 4;
/**
 * A number at an end of the range spoils the search, so it gets this many tries, a second apart.
 */
const TRIES = 4;

export async function getPastIntro(playAll: PlayAll, assignment: Assignment): Promise<Intro> {
  const earlier = new Map<string, Game[]>();
  let intro = await search(playAll, assignment, assignment.first, earlier);
  for (let tries = 1; tries < TRIES; tries++) {
    const { games } = intro;
    const hasPlayed = games.some((game) => repliesOf(game).length > 0);
    const isTested = learnHints(games, assignment).basis === "tested";
    if (!hasPlayed || (isTested && !hasTypedGuess(intro, assignment))) break;
    await sleep(CLOCK_TICK_MS);
    // Search afresh, since the lines that we found may have answered a question after a lucky win.
    intro = await search(playAll, assignment, assignment.first, earlier);
  }
  return { ...intro, takesGuesses: intro.takesGuesses && !hasTypedGuess(intro, assignment) };
}

/**
 * Whether a 1 that we typed as an answer got a hint, and so was really a guess. That happens when a
 * lucky win makes the game's own prompt look like a question.
 */
function hasTypedGuess({ games }: Intro, { rules, first }: Assignment): boolean {
  const hints = firstRepliesTo(rules.min, games).map(({ printed }) => masked(printed));
  return games.some(({ exchanges, opening }) =>
    exchanges
      .slice(first.length + 1, opening + 1)
      .some(({ typed, printed }) => typed === "1" && hints.includes(masked(printed))),
  );
}

/**
 * Tests whether the game takes guesses after the lines `first`, and if not, tries adding an answer
 * to them. `earlier` keeps the games of every try, keyed by those lines.
 */
async function search(
  playAll: PlayAll,
  assignment: Assignment,
  first: readonly string[],
  earlier: Map<string, Game[]>,
): Promise<Intro> {
  const { rules } = assignment;
  const guessEnds = (count: number): Plan =>
    typeLines(
      "edges",
      [0, 1, 2].map((turn) => edgeGuess(rules, turn, count)),
    );
  const games = earlier.get(JSON.stringify(first)) ?? [];
  earlier.set(JSON.stringify(first), games);
  games.push(...(await playAll([guessEnds(0)], first)));
  if (games.every((game) => repliesOf(game).length === 0))
    return { first, games, takesGuesses: false };
  games.push(...(await playAll([1, 2, 3].map(guessEnds), first)));

  const { basis, read } = learnHints(games, assignment);
  const takesBothEnds = [rules.min, rules.max].every((end) =>
    firstRepliesTo(end, games).some((reply) => !hasEnded(reply)),
  );
  const questions = first.length - assignment.first.length;
  // The 1 that we typed may have set the range or the limit, and so ended the game at once.
  const mayHaveChangedRules = questions > 0 && firstRepliesTo(rules.min, games).every(hasEnded);
  // A game that asks something after each miss never gives a hint for our second line.
  const hasSecondHint = (game: Game): boolean => read(repliesOf(game)[1]?.printed ?? "").length > 0;
  const asksAfterMiss = takesBothEnds && !games.some(hasSecondHint);
  if (basis === "tested") return { first, games, takesGuesses: true };
  if (basis === "well-known" || questions >= MAX_QUESTIONS)
    return {
      first,
      games,
      takesGuesses: basis === "well-known" && !mayHaveChangedRules && !asksAfterMiss,
    };

  // An answer has moved the game on if typing 1 after it gets a different reply than before.
  let replyToOne: string | undefined;
  let replyToWord: string | undefined;
  for (const lines of ANSWERS) {
    const played = await playAll([typeLines("probe", [...lines, 1])], first);
    const replies = played.flatMap(repliesOf).map(({ printed }) => masked(printed));
    replyToOne ??= replies[0];
    games.push(...played);
    if (replies.length > lines.length && replies.at(-1) !== replyToOne)
      return search(playAll, assignment, [...first, ...lines], earlier);
    replyToWord = replies[1];
  }
  // No answer led further. We are at the guess if a number and a word get different replies.
  return {
    first,
    games,
    takesGuesses: takesBothEnds && replyToWord !== undefined && replyToWord !== replyToOne,
  };
}
