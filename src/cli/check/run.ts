// The order in which the requirements are checked, and which wait for which.

import type { Requirement } from "./assignment.js";
import type { Checker } from "./checker.js";
import type { Finding, Findings } from "./finding.js";
import { unsure } from "./finding.js";
import { learnHabits } from "./habits.js";
import { checkBadInput } from "./requirements/bad-input.js";
import { checkCount } from "./requirements/count.js";
import { checkErrors } from "./requirements/errors.js";
import { checkHints } from "./requirements/hints.js";
import { checkLimit } from "./requirements/limit.js";
import { checkRandom } from "./requirements/random.js";
import { checkRange } from "./requirements/range.js";
import { checkReveal } from "./requirements/reveal.js";
import { checkTexts } from "./requirements/texts.js";
import { unheardText, waitsForText } from "./words.js";

export async function runChecks(checker: Checker): Promise<Findings> {
  const { assignment, attempts } = checker;
  const isWanted = (...ids: Requirement[]): boolean =>
    ids.some((id) => assignment.requirements.includes(id));
  const found = new Map<Requirement, Finding>();
  const run = async (
    id: Requirement,
    check: (checker: Checker) => Promise<Finding>,
    isNeeded = isWanted(id),
  ): Promise<boolean> => {
    if (isNeeded) found.set(id, await check(checker));
    return found.get(id)?.result === "pass";
  };

  const isHeard = await learnHabits(checker);
  const unheard = async (): Promise<Finding> => unsure(unheardText(assignment, false), attempts[0]);
  // Until the hints hold, nothing that is built on them can be judged, so that one bug is one fail.
  if (await run("hints", isHeard ? checkHints : unheard, true)) {
    await run("random", checkRandom);
    await run("range", checkRange);
    const knowsLimit = await run("limit", checkLimit, isWanted("limit", "reveal", "bad-input"));
    const waits = async (): Promise<Finding> => unsure(waitsForText("limit"));
    await run("reveal", knowsLimit || assignment.rules.limit === undefined ? checkReveal : waits);
    await run("count", () => checkCount(checker, knowsLimit));
    await run("bad-input", () => checkBadInput(checker, knowsLimit));
  }
  await run("texts", checkTexts);
  await run("errors", checkErrors);
  return assignment.requirements.map((id) => ({
    id,
    ...(found.get(id) ?? unsure(waitsForText("hints"))),
  }));
}
