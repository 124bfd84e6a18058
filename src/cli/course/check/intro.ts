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
import { maskNumbers } from "./text.js";

export interface Intro {
  readonly introLines: readonly string[];
  /** The games that were played after those lines. */
  readonly games: readonly Game[];
  /** Whether the program accepted guesses after those lines. */
  readonly takesGuesses: boolean;
}

type PlayAll = (plans: readonly Plan[], introLines: readonly string[]) => Promise<Game[]>;

/**
 * The answers to try on an opening question. "1" comes first, since it picks a menu's first item
 * and also works as a name.
 */
const ANSWERS = [["1"], ["y"], ["yes"], ["Ann"], [""], ["1", "y"], ["1", "Ann"]];
const MAX_QUESTIONS = 4;
/**
 * We guess the ends of the range to learn the hints, which fails if the secret number is at an end.
 * So the search is repeated up to this many times, a second apart.
 */
const MAX_SEARCHES = 4;

export async function getPastIntro(playAll: PlayAll, assignment: Assignment): Promise<Intro> {
  const earlier = new Map<string, Game[]>();
  let intro = await searchIntro(playAll, assignment, assignment.introLines, earlier);
  for (let tries = 1; tries < MAX_SEARCHES; tries++) {
    const { games } = intro;
    const hasPlayed = games.some((game) => repliesOf(game).length > 0);
    const isTested = learnHints(games, assignment).basis === "tested";
    if (!hasPlayed || (isTested && !hasTypedGuess(intro, assignment))) break;
    await sleep(CLOCK_TICK_MS);
    // Search afresh, since the lines that we found may have answered a question after a lucky win.
    intro = await searchIntro(playAll, assignment, assignment.introLines, earlier);
  }
  return { ...intro, takesGuesses: intro.takesGuesses && !hasTypedGuess(intro, assignment) };
}

/**
 * Whether a "1" that we typed as the answer to a question got a hint, which shows that the program
 * took it as a guess. A lucky win can make us mistake the guess prompt for a question like this.
 */
function hasTypedGuess({ games }: Intro, { rules, introLines }: Assignment): boolean {
  const hints = firstRepliesTo(rules.min, games).map(({ printed }) => maskNumbers(printed));
  return games.some(({ exchanges, opening }) =>
    exchanges
      .slice(introLines.length + 1, opening + 1)
      .some(({ typed, printed }) => typed === "1" && hints.includes(maskNumbers(printed))),
  );
}

/**
 * Tests whether the game takes guesses after `introLines`, and if not, tries adding an answer to
 * them. `earlier` keeps the games of every try, keyed by those lines.
 */
async function searchIntro(
  playAll: PlayAll,
  assignment: Assignment,
  introLines: readonly string[],
  earlier: Map<string, Game[]>,
): Promise<Intro> {
  const { rules } = assignment;
  const guessEnds = (count: number): Plan =>
    typeLines(
      "edges",
      [0, 1, 2].map((turn) => edgeGuess(rules, turn, count)),
    );
  const games = earlier.get(JSON.stringify(introLines)) ?? [];
  earlier.set(JSON.stringify(introLines), games);
  games.push(...(await playAll([guessEnds(0)], introLines)));
  if (games.every((game) => repliesOf(game).length === 0))
    return { introLines, games, takesGuesses: false };
  games.push(...(await playAll([1, 2, 3].map(guessEnds), introLines)));

  const { basis, read } = learnHints(games, assignment);
  const takesBothEnds = [rules.min, rules.max].every((end) =>
    firstRepliesTo(end, games).some((reply) => !hasEnded(reply)),
  );
  const questions = introLines.length - assignment.introLines.length;
  // The 1 that we typed may have set the range or the limit, and so ended the game at once.
  const mayHaveChangedRules = questions > 0 && firstRepliesTo(rules.min, games).every(hasEnded);
  // If a game asks "Try again?" after each miss, our second guess answers that and gets no hint.
  const hasSecondHint = (game: Game): boolean => read(repliesOf(game)[1]?.printed ?? "").length > 0;
  const asksAfterMiss = takesBothEnds && !games.some(hasSecondHint);
  if (basis === "tested") return { introLines, games, takesGuesses: true };
  if (basis === "well-known" || questions >= MAX_QUESTIONS)
    return {
      introLines,
      games,
      takesGuesses: basis === "well-known" && !mayHaveChangedRules && !asksAfterMiss,
    };

  // To see whether an answer got us past the question, we type "1" after it. If the reply is new,
  // the program is now asking something else.
  let replyToOne: string | undefined;
  let replyToWord: string | undefined;
  for (const lines of ANSWERS) {
    const played = await playAll([typeLines("probe", [...lines, 1])], introLines);
    const replies = played.flatMap(repliesOf).map(({ printed }) => maskNumbers(printed));
    replyToOne ??= replies[0];
    games.push(...played);
    if (replies.length > lines.length && replies.at(-1) !== replyToOne)
      return searchIntro(playAll, assignment, [...introLines, ...lines], earlier);
    replyToWord = replies[1];
  }
  // No answer led to a new prompt. This prompt is taken for the guess prompt if it replies
  // differently to a number and to a word.
  return {
    introLines,
    games,
    takesGuesses: takesBothEnds && replyToWord !== undefined && replyToWord !== replyToOne,
  };
}
