// Learns how a game words its hints, its refusal, its win and the end of a round. It learns from
// every game so far, so one odd game is outweighed as more are played.

import { narrow } from "../../../core/game/game.js";
import { contains, size } from "../../../core/game/range.js";
import type { Range, Rules } from "../../../core/game/types.js";
import type { Assignment } from "../assignments/assignment.js";
import { meaningOf } from "./direction.js";
import { type Exchange, type Game, type Hint, keyOf, repliesOf } from "./game.js";
import {
  type HintTable,
  hintsIn,
  label,
  labelEnds,
  learnHints,
  sidesWithoutHints,
  withHints,
} from "./hints.js";
import { countPhrases, phrasesInMost } from "./text.js";

export interface Wording extends HintTable {
  readonly unhinted: readonly Hint[];
  /** The keys of the replies to a word, and to numbers far outside the range. */
  readonly refusals: readonly string[];
  /** The phrases of an ordinary miss. */
  readonly recurring: ReadonlySet<string>;
  /** Those, and the phrases that a game prints on a certain turn, such as its loss. */
  readonly routine: ReadonlySet<string>;
  readonly win: ReadonlySet<string>;
  /** A reply that has most of the phrases of one of these lists ends the round. */
  readonly endings: readonly (readonly string[])[];
  readonly guessPrompts: ReadonlySet<string>;
  /** The prompts that follow a win, such as "Play again?". */
  readonly closingPrompts: ReadonlySet<string>;
}

/** A hint for near misses shows only in won games, where chance could put it on one side. */
const SIGHTINGS_IN_WON_GAMES = 8;

export function learnWording(all: readonly Game[], assignment: Assignment): Wording {
  const { rules } = assignment;
  const games = all.filter(({ draw }) => !draw);
  const runs = games.filter(({ kind }) => kind !== "bad-input" && kind !== "again").map(repliesOf);
  const ofKind = (...kinds: Game["kind"][]): Game[] =>
    games.filter(({ kind }) => kinds.includes(kind));
  const edges = ofKind("edges").map(repliesOf);
  const repeatRates = repeatRatesIn(
    ofKind("edges", "far", "win", "last-guess").map(repliesOf),
    rules,
  );
  const [farRefusal, wordRefusal] = refusalsIn(games, runs, assignment);
  const inside = learnHints(labelEnds(ofKind("edges"), rules, farRefusal), repeatRates, assignment);
  // Both ends get the same true hint when the number lies above them.
  const table =
    farRefusal !== undefined || [...inside.learnt.values()].includes("lower")
      ? inside
      : learnHints(labelEnds(ofKind("edges", "far"), rules, farRefusal), repeatRates, assignment);
  const frequent = [...repeatRates].flatMap(([phrase, rate]) => (rate > 0.4 ? phrase : []));
  const recurring = new Set([...frequent, ...table.learnt.keys(), ...table.literal.keys()]);
  const hasHint = (reply?: Exchange): boolean => !!reply && hintsIn(reply, table).length > 0;
  const hasHints = table.learnt.size + table.literal.size > 0;

  const leadsToMiss = (next: Exchange): boolean =>
    hasHints
      ? hasHint(next)
      : next.end === "waiting" &&
        !next.offer &&
        next.phrases.every((phrase) => recurring.has(phrase));
  const guessPrompts = new Set([
    ...games.flatMap(({ exchanges, opening }) => exchanges[opening]?.prompt ?? []),
    ...runs.flatMap((run) =>
      run.slice(1).flatMap((next, turn) => (leadsToMiss(next) ? (run[turn]?.prompt ?? []) : [])),
    ),
  ]);
  const byTurn = phrasesByTurn(edges, recurring);
  const routine = new Set([...recurring, ...byTurn.flat(), ...usualPhrases(edges, 0.75)]);
  const goesOn = ({ end, prompt }: Exchange): boolean =>
    end === "waiting" && guessPrompts.has(prompt);
  const longest = Math.min(
    (rules.limit ?? Infinity) - 1,
    Math.max(...runs.map((run) => run.filter(goesOn).length)),
  );

  /** A game's replies up to the first that can only be a win, or none. */
  const upToWin = (run: readonly Exchange[]): Exchange[][] => {
    let left: Range = rules;
    for (const [turn, reply] of run.entries()) {
      const { guess = NaN, phrases } = reply;
      const answer = hintsIn(reply, table).at(-1);
      const isOnlyOneLeft = size(left) === 1 && left.min === guess;
      const isWin = goesOn(reply)
        ? isOnlyOneLeft && !answer
        : isOnlyOneLeft || (!answer && turn < longest);
      const isNew = phrases.some((phrase) => !routine.has(phrase)) && keyOf(reply) !== farRefusal;
      if (isWin && isNew && contains(rules, guess)) return [run.slice(0, turn + 1)];
      if (reply.offer) break;
      if (answer) left = narrow(left, { guess, answer });
    }
    return [];
  };
  const won = ofKind("win", "last-guess", "lose").map(repliesOf).flatMap(upToWin);
  const wins = won.flatMap((run) => run.slice(-1));
  const inMisses = countPhrases(
    won.map((run) => run.slice(0, -1).flatMap(({ phrases }) => phrases)),
  );
  const win = [...countPhrases(wins.map(({ phrases }) => phrases))]
    .filter(([phrase, count]) => !routine.has(phrase) && count > 2 * (inMisses.get(phrase) ?? 0))
    .map(([phrase]) => phrase);
  const afterBoth = phrasesInMost(wins.map(({ phrases }) => phrases)).filter(
    (phrase) => routine.has(phrase) && !recurring.has(phrase) && !inMisses.has(phrase),
  );
  const labelled = won.map((run) => label(run, run.at(-1)?.guess ?? NaN));
  return {
    ...withHints(
      table,
      labelled,
      SIGHTINGS_IN_WON_GAMES,
      (phrase) => hasHints && !table.literal.has(phrase),
    ),
    unhinted: sidesWithoutHints(games, labelEnds(ofKind("edges"), rules)),
    refusals: hasHints ? [farRefusal, wordRefusal].flatMap((key) => key ?? []) : [],
    recurring,
    routine,
    win: new Set(win),
    endings: [afterBoth, lossPhrases(edges, byTurn, rules, hasHint)],
    guessPrompts,
    closingPrompts: new Set(wins.filter((reply) => !goesOn(reply)).map(({ prompt }) => prompt)),
  };
}

/** For each phrase, the share of its games in which it comes again within two turns. */
function repeatRatesIn(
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
function usualPhrases(runs: readonly (readonly Exchange[])[], share: number): string[] {
  const guessesBefore = (phrase: string): number =>
    new Set(runs.flat().flatMap(({ phrases, guess }) => (phrases.includes(phrase) ? guess : [])))
      .size;
  return [...countPhrases(runs.map((run) => run.flatMap(({ phrases }) => phrases)))].flatMap(
    ([phrase, count]) => (count > share * runs.length && guessesBefore(phrase) > 1 ? phrase : []),
  );
}

/** For each turn, the phrases that most games have then, and that no ordinary miss has. */
function phrasesByTurn(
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
function lossPhrases(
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

/** The keys of the reply that both far guesses get, and of the reply that a word gets. */
function refusalsIn(
  games: readonly Game[],
  runs: readonly (readonly Exchange[])[],
  { rules, texts }: Assignment,
): (string | undefined)[] {
  const far = games.find(({ kind }) => kind === "far");
  const isHint = ({ phrases }: Exchange): boolean =>
    phrases.some((phrase) => meaningOf(phrase, texts)?.isCertain);
  const [high, low] = far
    ? repliesOf(far).map((reply) => (isHint(reply) ? undefined : keyOf(reply)))
    : [];
  const word = games.flatMap(({ exchanges }) => exchanges).find(({ role }) => role === "bad-input");
  const firstTries = runs.flatMap((run) =>
    run.filter(
      ({ guess = NaN, end }, turn) =>
        contains(rules, guess) &&
        end === "waiting" &&
        run.findIndex((each) => each.guess === guess) === turn,
    ),
  );
  // A reply that a guess gets in some games only depends on the number, so it is no refusal.
  const dependsOnNumber = (key: string): boolean => {
    const refused = new Set(
      firstTries.filter((reply) => keyOf(reply) === key).map(({ guess }) => guess),
    );
    return firstTries.some((reply) => refused.has(reply.guess) && keyOf(reply) !== key);
  };
  return [high === low ? high : undefined, word && !word.error ? keyOf(word) : undefined].map(
    (key) => (key === undefined || dependsOnNumber(key) ? undefined : key),
  );
}
