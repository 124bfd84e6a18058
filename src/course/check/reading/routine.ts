// Finds the phrases that a game prints without a win: on any miss, on a certain turn, or on a loss.

import type { Rules } from "../../../core/game/types.js";
import type { Exchange, Run } from "./exchange.js";
import { countPhrases } from "./text.js";

/** Guesses alternate between the ends, so a hint comes again within this many turns. */
const REPEAT_TURNS = 2;

/** For each phrase, the share of its runs in which it comes again soon, for another guess. */
export function repeatRatesIn(whole: readonly Run[], { limit }: Rules): Map<string, number> {
  const runs = whole.map((run) => run.slice(0, limit));
  const repeatedIn = (run: Run): { phrases: string[] } => ({
    phrases: run.flatMap(({ guess, phrases }, turn) => {
      const next = run
        .slice(turn + 1, turn + 1 + REPEAT_TURNS)
        .filter((each) => each.guess !== guess);
      return phrases.filter((phrase) => next.some((reply) => reply.phrases.includes(phrase)));
    }),
  });
  const seen = countRuns(runs);
  const repeated = [...countPhrases(runs.map(repeatedIn))];
  return new Map(repeated.map(([phrase, count]) => [phrase, count / (seen.get(phrase) ?? 1)]));
}

/** Counts how many of the runs have each phrase. */
export function countRuns(runs: readonly Run[]): Map<string, number> {
  return countPhrases(runs.map((run) => ({ phrases: run.flatMap(({ phrases }) => phrases) })));
}

/** The phrases that over this share of the runs have. A win would follow only one guess. */
export function usualPhrases(runs: readonly Run[], share = 0.5): string[] {
  const replies = runs.flat();
  const followsSeveral = (phrase: string): boolean =>
    new Set(replies.filter(({ phrases }) => phrases.includes(phrase)).map(({ guess }) => guess))
      .size > 1;
  return [...countRuns(runs)].flatMap(([phrase, count]) =>
    count > share * runs.length && followsSeveral(phrase) ? phrase : [],
  );
}

/** For each turn, the phrases that most runs have then, and that no ordinary miss has. */
export function phrasesByTurn(edges: readonly Run[], recurring: ReadonlySet<string>): string[][] {
  return Array.from({ length: Math.max(0, ...edges.map(({ length }) => length)) }, (_, turn) => {
    const replies = edges
      .filter(({ length }) => length > turn)
      .map((run) => run.slice(turn, turn + 1));
    return usualPhrases(replies).filter((phrase) => !recurring.has(phrase));
  });
}

/** What is new on the last allowed turn is a loss, unless the same round goes on after it. */
export function lossPhrases(
  edges: readonly Run[],
  byTurn: readonly (readonly string[])[],
  { limit = Infinity }: Rules,
  hasHint: (reply?: Exchange) => boolean,
): string[] {
  const earlier = byTurn.slice(0, limit - 1).flat();
  const goesOn = (run: Run): boolean =>
    hasHint(run[limit]) ||
    (run[limit]?.newNumbers.length ?? 0) > (run[limit - 1]?.newNumbers.length ?? 0);
  const endsNextRound = (phrase: string): boolean =>
    edges.some((run) =>
      [limit, 2 * limit].every((turn) => run[turn - 1]?.phrases.includes(phrase)),
    );
  return (byTurn[limit - 1] ?? []).filter(
    (phrase) => !earlier.includes(phrase) && (!edges.some(goesOn) || endsNextRound(phrase)),
  );
}
