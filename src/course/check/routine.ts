// Finds the phrases that a game prints without a win: on any miss, on a certain turn, or on a loss.

import type { Rules } from "../../core/game/types.js";
import type { Exchange } from "./game.js";
import { countPhrases } from "./text.js";

/** For each phrase, the share of its games in which it comes again within two turns. */
export function repeatRatesIn(
  whole: readonly (readonly Exchange[])[],
  { limit }: Rules,
): Map<string, number> {
  const runs = whole.map((run) => run.slice(0, limit));
  const repeatedIn = (run: readonly Exchange[]): string[] =>
    run.flatMap(({ guess, phrases }, turn) => {
      const next = run.slice(turn + 1, turn + 3).filter((reply) => reply.guess !== guess);
      return phrases.filter((phrase) => next.some((reply) => reply.phrases.includes(phrase)));
    });
  const seen = countPhrases(runs.map((run) => run.flatMap(({ phrases }) => phrases)));
  const repeated = [...countPhrases(runs.map(repeatedIn))];
  return new Map(repeated.map(([phrase, count]) => [phrase, count / (seen.get(phrase) ?? 1)]));
}

/** The phrases that over this share of the runs have. A win would follow only one guess. */
export function usualPhrases(runs: readonly (readonly Exchange[])[], share: number): string[] {
  const guessesBefore = (phrase: string): number =>
    new Set(runs.flat().flatMap(({ phrases, guess }) => (phrases.includes(phrase) ? guess : [])))
      .size;
  return [...countPhrases(runs.map((run) => run.flatMap(({ phrases }) => phrases)))].flatMap(
    ([phrase, count]) => (count > share * runs.length && guessesBefore(phrase) > 1 ? phrase : []),
  );
}

/** For each turn, the phrases that most games have then, and that no ordinary miss has. */
export function phrasesByTurn(
  edges: readonly (readonly Exchange[])[],
  recurring: ReadonlySet<string>,
): string[][] {
  return Array.from({ length: Math.max(0, ...edges.map(({ length }) => length)) }, (_, turn) => {
    const replies = edges
      .filter(({ length }) => length > turn)
      .map((run) => run.slice(turn, turn + 1));
    return usualPhrases(replies, 0.5).filter((phrase) => !recurring.has(phrase));
  });
}

/** What is new on the last allowed turn is a loss, unless the same round goes on after it. */
export function lossPhrases(
  edges: readonly (readonly Exchange[])[],
  byTurn: readonly (readonly string[])[],
  { limit = Infinity }: Rules,
  hasHint: (reply?: Exchange) => boolean,
): string[] {
  const earlier = byTurn.slice(0, limit - 1).flat();
  const goesOn = (run: readonly Exchange[]): boolean =>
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
