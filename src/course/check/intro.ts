// Finds the answers that lead to a game's guesses: past a name, a "press Enter" or a menu, and past a
// question of yes or no that follows every guess.

import { setTimeout as sleep } from "node:timers/promises";
import type { Assignment } from "../assignments/assignment.js";
import { answersTo } from "./answers.js";
import { CLOCK_TICK_MS, type Game, type Route, repliesOf } from "./game.js";
import { BREAKS, HINTS, LOOPS, PLAYS, scoreOf } from "./likeness.js";
import { edgeGuess, guessFarOutside, guessInTurn, type Plan } from "./plans.js";

export interface WayIn {
  readonly route: Route;
  /** The games that were played on that route. */
  readonly games: readonly Game[];
  /** How much the program then behaved as a game, up to `PLAYS`. */
  readonly score: number;
}

type PlayAll = (plans: readonly Plan[], route: Route) => Promise<Game[]>;

const [MAX_QUESTIONS, MAX_TRIES] = [5, 40];

export async function findWayIn(playAll: PlayAll, assignment: Assignment): Promise<WayIn> {
  const { rules, introLines } = assignment;
  const { min, max } = rules;
  const guessEnds = (count: number): Plan =>
    guessInTurn(
      "edges",
      [0, 1, 2, 3].map((turn) => edgeGuess(rules, turn, count)),
    );
  // Under a tight limit, a hint comes twice in a round only if we stay at one end.
  const stayAtEnds = [
    [min, min + 1, max, max - 1],
    [max, max - 1, min, min + 1],
  ].map((guesses) => guessInTurn("edges", guesses));
  let tries = 0;

  /** Tries the route, and then each answer to the next question. `asked` is the last one's prompt. */
  const search = async (route: Route, asked?: string): Promise<WayIn> => {
    const { intro, answers } = route;
    tries += 1;
    let games = await playAll([guessEnds(0)], route);
    // One rare draw can end a game before its first guess, so such a game gets a second start.
    if (tries === 1 && games[0]?.exchanges[0]?.end === "exit")
      games = await playAll([guessEnds(0)], route);
    const question = games[0]?.exchanges[intro.length];
    if (question?.end !== "waiting")
      return { route, games, score: asked === undefined ? BREAKS : -Infinity };
    // A prompt that comes again has turned our answer down or taken it as a guess, unless a menu
    // and the game share it. Then the reply has words that no guess gets.
    const isRepeated = !!asked && question.prompt === asked;
    const isNew = (phrase: string): boolean =>
      !games.flatMap(repliesOf).some(({ phrases }) => phrases.includes(phrase));
    if (isRepeated && !question.phrases.some(isNew)) return { route, games, score: -Infinity };
    games.push(...(await playAll([guessEnds(1)], route)));
    let score = scoreOf(games, assignment);
    if (score < PLAYS) {
      // The number may be at an end or beyond it, and one from the clock needs a second to change.
      if (score > LOOPS || games.some((game) => repliesOf(game).length < 4))
        await sleep(CLOCK_TICK_MS);
      games.push(
        ...(await playAll(
          [guessEnds(0), guessEnds(1), ...stayAtEnds, guessFarOutside(rules)],
          route,
        )),
      );
      score = scoreOf(games, assignment);
    }
    if (isRepeated && score < PLAYS) score = -Infinity;
    let best: WayIn = { route, games, score };
    const isLast =
      asked === "" || answers.size > 0 || intro.length >= introLines.length + MAX_QUESTIONS;
    if (score >= HINTS || score === -Infinity || isLast) return best;

    const firsts = games.flatMap((game) =>
      game.kind === "edges" ? repliesOf(game).slice(0, 1) : [],
    );
    const [inside] = firsts.every(({ offer }) => offer) ? firsts : [];
    const routes = [
      ...Object.values(inside?.offer ?? {}).map((answer) => ({
        intro,
        answers: new Map([[inside?.prompt ?? "", answer]]),
      })),
      ...answersTo(question, rules).map((answer) => ({ intro: [...intro, answer], answers })),
    ];
    for (const next of routes) {
      if (best.score >= PLAYS || tries >= MAX_TRIES) break;
      const found = await search(next, next.intro === intro ? undefined : question.prompt);
      if (found.score > best.score) best = found;
    }
    return best;
  };
  return search({ intro: introLines, answers: new Map() });
}
