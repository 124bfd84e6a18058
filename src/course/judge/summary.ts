// Summarises a bot's games: statistics, failures and warnings.

import { allFitting } from "../../core/game/candidates.js";
import type { Range } from "../../core/game/types.js";
import type { BotGame, FailedGame, JudgeConfig, Warning } from "./game.js";
import type { JudgeRun } from "./run.js";

/** A run's statistics. A figure that does not apply is null. */
export interface Summary extends Range {
  readonly limit: number;
  readonly liar: boolean;
  readonly games: number;
  readonly notPlayed: number;
  readonly exhaustive: boolean;
  readonly found: number;
  readonly totalGuesses: number;
  readonly mean: number | null;
  readonly worst: number | null;
  readonly par: number | null;
  readonly worstCase: number;
  readonly histogram: readonly { readonly guesses: number; readonly games: number }[];
}

export function summaryOf(
  { botGames, isSample, notPlayed }: JudgeRun,
  { rules, variant }: JudgeConfig,
): Summary {
  const lengths = botGames.filter(({ fault }) => !fault).map(({ guesses }) => guesses.length);
  const totalGuesses = lengths.reduce((sum, length) => sum + length, 0);
  const distinct = [...new Set(lengths)].sort((a, b) => a - b);
  return {
    ...rules,
    liar: variant.liar,
    games: botGames.length,
    notPlayed,
    exhaustive: !isSample && notPlayed === 0,
    found: lengths.length,
    totalGuesses,
    mean: lengths.length > 0 ? totalGuesses / lengths.length : null,
    worst: distinct.at(-1) ?? null,
    par: variant.par(rules),
    worstCase: variant.worstCase(allFitting(rules)),
    histogram: distinct.map((guesses) => ({
      guesses,
      games: lengths.filter((length) => length === guesses).length,
    })),
  };
}

function inOrderOfNumber(botGames: readonly BotGame[]): BotGame[] {
  return botGames.toSorted((a, b) => a.number - b.number || a.lie - b.lie);
}

export function failuresIn({ botGames }: JudgeRun): FailedGame[] {
  return inOrderOfNumber(botGames).flatMap(({ fault, ...botGame }) =>
    fault ? [{ ...botGame, fault }] : [],
  );
}

/** For each kind of warning, the game with the lowest number that got it. */
export function warningsIn({ botGames }: JudgeRun): (BotGame & { readonly warning: Warning })[] {
  const warned = inOrderOfNumber(botGames).flatMap(({ warning, ...botGame }) =>
    warning ? [{ ...botGame, warning }] : [],
  );
  return warned.filter(
    (botGame) => botGame === warned.find(({ warning }) => warning.cause === botGame.warning.cause),
  );
}
