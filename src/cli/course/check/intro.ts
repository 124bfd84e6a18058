// Finds the answers that lead to a game's first guess: past a name, a "press Enter" or a menu.

import { setTimeout as sleep } from "node:timers/promises";
import type { Assignment } from "../assignments/assignment.js";
import { answersTo } from "./answers.js";
import { meaningOf } from "./direction.js";
import { CLOCK_TICK_MS, type Exchange, type Game, type Hint, keyOf, repliesOf } from "./game.js";
import { hintsIn } from "./hints.js";
import { edgeGuess, guessFarOutside, guessInTurn, type Plan } from "./plans.js";
import { countPhrases, linesOf, maskNumbers } from "./text.js";
import { learnWording } from "./wording.js";

export interface Intro {
  readonly intro: readonly string[];
  /** The games that were played after those answers. */
  readonly games: readonly Game[];
  /** How much the program then behaved as a game, up to `PLAYS`. */
  readonly score: number;
}

type PlayAll = (plans: readonly Plan[], intro: readonly string[]) => Promise<Game[]>;

/** The program ends or fails, treats the first guess like later ones, gives one hint, or gives both. */
const [BREAKS, LOOPS, HINTS, PLAYS] = [-1, 1, 2, 4];
const [MAX_QUESTIONS, MAX_TRIES] = [5, 40];

export async function findIntro(playAll: PlayAll, assignment: Assignment): Promise<Intro> {
  const { rules, introLines } = assignment;
  const guessEnds = (count: number): Plan =>
    guessInTurn(
      "edges",
      [0, 1, 2, 3].map((turn) => edgeGuess(rules, turn, count)),
    );
  let tries = 0;

  /** Tries `intro`, and then each answer to the prompt that follows it. */
  const search = async (intro: readonly string[], asked?: string): Promise<Intro> => {
    tries += 1;
    const games = await playAll([guessEnds(0)], intro);
    const question = games[0]?.exchanges[intro.length];
    if (question?.end !== "waiting")
      return { intro, games, score: asked === undefined ? BREAKS : -Infinity };
    // A prompt that comes again has turned our answer down, or taken it as a guess.
    if (asked && question.prompt === asked) return { intro, games, score: -Infinity };
    games.push(...(await playAll([guessEnds(1)], intro)));
    let score = scoreOf(games, assignment);
    if (score < PLAYS) {
      // The number may be at an end or beyond it, and one from the clock needs a second to change.
      if (score > LOOPS || games.some((game) => repliesOf(game).length < 4))
        await sleep(CLOCK_TICK_MS);
      const { min, max } = rules;
      // Under a tight limit, a hint comes twice in a round only if we stay at one end.
      const oneEnd = [
        [min, min + 1, max, max - 1],
        [max, max - 1, min, min + 1],
      ].map((guesses) => guessInTurn("edges", guesses));
      games.push(
        ...(await playAll([guessEnds(0), guessEnds(1), ...oneEnd, guessFarOutside(rules)], intro)),
      );
      score = scoreOf(games, assignment);
    }
    let best: Intro = { intro, games, score };
    const isLast = asked === "" || intro.length >= introLines.length + MAX_QUESTIONS;
    if (score >= HINTS || score === -Infinity || isLast) return best;
    for (const answer of answersTo(question, rules)) {
      if (best.score >= PLAYS || tries >= MAX_TRIES) break;
      const found = await search([...intro, answer], question.prompt);
      if (found.score > best.score) best = found;
    }
    return best;
  };
  return search(introLines);
}

function scoreOf(games: readonly Game[], assignment: Assignment): number {
  const wording = learnWording(games, assignment);
  const runs = games.filter(({ kind }) => kind === "edges").map(repliesOf);
  if (hasTypedGuess(games, assignment)) return -Infinity;
  // What a menu says to 1 and to 100 differs too, but a hint comes again for other guesses.
  const { min, max } = assignment.rules;
  const isLow = ({ guess = min }: Exchange): boolean => guess < (min + max) / 2;
  const firstHints = runs.map(([first]): Hint[] => {
    if (!first) return [];
    const others = runs
      .flat()
      .filter(
        (other) =>
          other.guess !== first.guess &&
          isLow(other) === isLow(first) &&
          hintsIn(other, wording).length > 0,
      );
    const comesAgain = (phrase: string): boolean =>
      others.filter(({ phrases }) => phrases.includes(phrase)).length > others.length / 3;
    const phrases = first.phrases.filter(
      (phrase) => meaningOf(phrase, assignment.texts) || comesAgain(phrase),
    );
    return hintsIn({ ...first, phrases }, wording).slice(-1);
  });
  const hints = firstHints.flat();
  // In a range that we made too small by answering 1, the third guess always wins.
  const wanted = Math.min(4, (assignment.rules.limit ?? Infinity) - 1);
  const lasts = runs.some(
    (run) => run.filter((reply) => hintsIn(reply, wording).length > 0).length >= wanted,
  );
  if (new Set(hints).size === 2)
    return lasts || runs.every(({ length }) => length < 3) ? PLAYS : PLAYS - 0.5;
  // A menu that complains about the top of the range looks like one hint, so we go on past it.
  const isLowHinted = runs.some(
    ([first], index) => first?.guess === min && firstHints[index]?.length,
  );
  if (hints.length > 0) return isLowHinted ? HINTS : HINTS - 0.5;
  const later = runs.flatMap((run) => run.slice(1).map(keyOf));
  const loops = runs.filter(([first]) => first?.end === "waiting" && later.includes(keyOf(first)));
  if (loops.length > runs.length / 2) return LOOPS;
  return runs.some((run) => run.some(({ error }) => error)) ? BREAKS : 0;
}

/** Whether a number that we gave as an answer got a line that only some first guesses get: a hint. */
function hasTypedGuess(games: readonly Game[], { introLines }: Assignment): boolean {
  const linesIn = ({ printed }: Exchange): string[] => linesOf(printed).map(maskNumbers);
  const firsts = games.flatMap((game) =>
    game.kind === "edges" ? repliesOf(game).slice(0, 1) : [],
  );
  const misses = firsts.filter(({ end, offer }) => end === "waiting" && !offer).map(linesIn);
  const counts = countPhrases(misses);
  const isHint = (line: string): boolean => (counts.get(line) ?? Infinity) <= misses.length / 2;
  return games.some(({ exchanges, opening }) =>
    exchanges
      .slice(introLines.length + 1, opening + 1)
      .some(
        (reply) =>
          /^\d+$/.test(reply.typed ?? "") &&
          linesIn(reply).some(isHint) &&
          linesIn(reply).every((line) => counts.has(line)),
      ),
  );
}
