// Bad input does not win, end the game or use up a guess.

import pMap from "p-map";
import { contains, size } from "../../../core/game/range.js";
import type { Attempt } from "../attempt.js";
import { hasRestarted, PROMPT } from "../attempt.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, isProved, pass, sighting, unsure } from "../finding.js";
import { edgeOf, isHint } from "../strategies.js";
import {
  badInputFloodsText,
  badInputText,
  NOT_REACHED,
  SURVIVES_BAD_INPUT,
  silentAfterText,
  waitsForText,
} from "../words.js";

const BAD_INPUTS = ["abc", "", "-5", "4.5", "12abc"];
/** Many, since in a small range the guesses often hit by luck. */
const TRIES = 30;
/** How long a game that has no prompt gets to complain, before the next line is typed. */
const COMPLAINT_MS = 100;

/** Used-up guesses can be counted only where the limit is known to work. */
export async function checkBadInput(checker: Checker, knowsLimit: boolean): Promise<Finding> {
  const { rules } = checker.assignment;
  const { limit = Infinity } = rules;
  const misses = knowsLimit ? limit - 1 : Math.min(2, limit - 2);
  const inputs = BAD_INPUTS.filter((typed) => typed === "" || !contains(rules, Number(typed)));
  const findings = await pMap(inputs, (typed) => checkOne(checker, typed, misses), {
    concurrency: checker.jobs,
  });
  const fails = findings.flatMap((finding) => (finding.result === "fail" ? finding : []));
  const [shortest] = fails.sort((a, b) => a.transcript.length - b.transcript.length);
  const doubt = findings.find(({ result }) => result === "unknown");
  const isComplete = knowsLimit || rules.limit === undefined;
  return (
    shortest ?? doubt ?? (isComplete ? pass(SURVIVES_BAD_INPUT) : unsure(waitsForText("limit")))
  );
}

async function checkOne(checker: Checker, typed: string, misses: number): Promise<Finding> {
  const sightings: Sighting[] = [];
  for (let tries = 0; tries < TRIES && !isProved(sightings); tries++) {
    const outcome = await checker.play((attempt) =>
      playWith(attempt, checker, typed, misses, tries),
    );
    if (outcome === "lucky" || (outcome === "survived" && sightings.length > 0)) continue;
    if (outcome === "survived") return pass(SURVIVES_BAD_INPUT);
    if ("result" in outcome) return faultIn(sightings) ?? outcome;
    sightings.push(outcome);
  }
  return faultIn(sightings) ?? unsure(NOT_REACHED);
}

/** Types it twice before the first guess and twice after, since a game may read those in different places. */
async function playWith(
  attempt: Attempt,
  checker: Checker,
  typed: string,
  misses: number,
  tries: number,
): Promise<Sighting | Finding | "survived" | "lucky"> {
  const { terminal, turns } = attempt;
  const { rules } = checker.assignment;
  await attempt.opened();
  // Each try starts further in, so that a number from the clock is not hit again.
  const start = 1 + ((tries * misses) % Math.max(1, Math.floor((size(rules) - misses) / 2) - 1));
  let wonAt: number | undefined;
  while (turns.length < Math.max(1, misses)) {
    for (const line of turns.length < 2 ? [typed, typed] : []) {
      const place = await attempt.type(line);
      await terminal.until(() => PROMPT.test(attempt.printedFrom(place)), COMPLAINT_MS);
      await terminal.quiet(10);
      if (attempt.answersAt(place).includes("correct")) wonAt ??= place;
    }
    // Just inside the ends, where a hit is least likely. Bad input may have drawn hints, so those are not used.
    const step = start + Math.floor(turns.length / 2);
    const guess = edgeOf({ min: rules.min + step, max: rules.max - step }, turns.length);
    if (2 * step >= size(rules)) return turns.length > 0 ? "survived" : "lucky";
    const { answer, place } = await attempt.guess(guess);
    if (isHint(answer) && !hasRestarted(attempt) && terminal.end()?.cause !== "flood") continue;
    const made = attempt.made();
    const isOver = hasRestarted(attempt) || (await attempt.finish());
    if (checker.listen(attempt.printedFrom(place)).includes("correct")) return "lucky";
    if (!isOver) return unsure(silentAfterText(typed), attempt);
    if (terminal.end()?.cause === "flood") return sighting(attempt, badInputFloodsText(typed));
    return sighting(attempt, badInputText(typed, wonAt !== undefined, made), wonAt);
  }
  return "survived";
}
