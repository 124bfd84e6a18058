// Every answer is true of one number, and guessing that number wins.

import { reach } from "../../../core/coach/perfect-play.js";
import { contains, midpoint, overlap, size } from "../../../core/game/range.js";
import type { Range, Rules } from "../../../core/game/vocabulary.js";
import type { Attempt } from "../attempt.js";
import { hasRestarted, PROMPT } from "../attempt.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, isProved, pass, sighting, unsure } from "../finding.js";
import { isHint, playToWin, winOf } from "../strategies.js";
import { HINTS_HOLD, impossibleHintsText, neverInRangeText, unheardText } from "../words.js";

const WINS_WANTED = 3;

export async function checkHints(checker: Checker): Promise<Finding> {
  const { playUntil, attempts, assignment } = checker;
  const { rules } = assignment;
  const sightings: Sighting[] = [];
  const probes = probesFor(rules);
  const wins = (): number[] => attempts.flatMap((attempt) => winOf(attempt, rules)?.guess ?? []);
  const hasBothHints = (): boolean =>
    ["higher", "lower"].every((hint) =>
      attempts.some(({ turns }) => turns.some(({ answer }) => answer === hint)),
    );
  // Then one of the hints never comes, and the fault is for `random` to name.
  const isAlways = (end: number): boolean =>
    wins().length >= WINS_WANTED && wins().every((number) => number === end);

  let suspect: readonly number[] | undefined;
  const playOne = async (attempt: Attempt, count: number): Promise<void> => {
    // Every other game repeats the guesses that showed a fault, to see it again.
    const guesses = (count % 2 === 0 && suspect) || probes[count];
    await (guesses ? playGuesses(attempt, guesses, rules) : playToWin(attempt, rules, count));
    const found = await contradictionIn(attempt, rules);
    if (!found) return;
    sightings.push(found);
    suspect = attempt.turns.map(({ guess }) => guess);
  };
  const isEnough = (): boolean =>
    isProved(sightings) ||
    (sightings.length === 0 &&
      wins().length >= WINS_WANTED &&
      hasBothHints() &&
      attempts.length > probes.length + 6);
  await playUntil(isEnough, playOne, probes.length + 4);
  const areWinsRare = size(rules) > reach(rules.limit ?? Infinity);
  if (suspect || (areWinsRare && hasBothHints())) await playUntil(isEnough, playOne);

  const fault = faultIn(sightings);
  if (fault) return fault;
  if ((wins().length > 0 && hasBothHints()) || [rules.min, rules.max].some(isAlways))
    return pass(HINTS_HOLD);
  const last =
    attempts.findLast(({ turns }) => turns.length > 0 && !turns.at(-1)?.answer) ?? attempts.at(-1);
  const isOutside =
    attempts.filter(({ left }) => size(overlap(left(), rules)) === 0).length > attempts.length / 2;
  return unsure(
    isOutside ? neverInRangeText(rules) : unheardText(assignment, hasBothHints()),
    last,
  );
}

/** Guesses that show what halving can hide, each twice. */
function probesFor(range: Range): number[][] {
  const middle = midpoint(range);
  const probes = [
    // Swapped hints put the number below the lowest and above the highest.
    [range.min, range.max],
    // Compared as text, 9 and 99 are above most numbers, and 10 and 100 below them.
    [9, 10].filter((guess) => contains(range, guess)),
    [range.max, range.max - 1],
    // A number that is drawn again for each guess changes sides.
    [0, 1, -1, 2, -2].map((offset) => middle + offset),
  ];
  return [...probes, ...probes].filter((guesses) => guesses.length > 1);
}

async function playGuesses(
  attempt: Attempt,
  guesses: readonly number[],
  { limit }: Rules,
): Promise<void> {
  for (const guess of guesses.slice(0, limit)) {
    // A game may refuse a guess that its answers have ruled out, and just prompt again.
    const isRuledOut = !contains(attempt.left(), guess);
    const { answer } = await attempt.guess(
      guess,
      (place) => isRuledOut && PROMPT.test(attempt.printedFrom(place)),
    );
    if (!isHint(answer) || size(attempt.left()) === 0 || hasRestarted(attempt)) return;
  }
}

async function contradictionIn(
  attempt: Attempt,
  { limit = Infinity }: Rules,
): Promise<Sighting | undefined> {
  const { turns, left, terminal, answersAt } = attempt;
  const last = turns.at(-1);
  // What the last allowed guess is told is the limit's business.
  if (!last || size(left()) > 0 || turns.length >= limit) return undefined;
  // Had we taken a stray word for an answer, the true one would still be on its way.
  await terminal.quiet(1000);
  const heard = turns.map(({ place }) => answersAt(place));
  const isInStep = heard.every(
    (answers) => new Set(answers).size === 1 && answers.length === heard[0]?.length,
  );
  if (!isInStep || hasRestarted(attempt)) return undefined;
  return sighting(attempt, impossibleHintsText(left()), last.place);
}
