// Checks a game against its assignment. A failure is retried, one game at a time with long waits.

import type { RequirementId } from "../assignments/assignment.js";
import { isWon } from "./events.js";
import type { Evidence } from "./evidence.js";
import { type Finding, type Findings, type Requirement, unknown } from "./finding.js";
import type { CheckConfig } from "./player.js";
import { again } from "./requirements/again.js";
import { badInput } from "./requirements/bad-input.js";
import { count } from "./requirements/count.js";
import { errors } from "./requirements/errors.js";
import { hints } from "./requirements/hints.js";
import { limit } from "./requirements/limit.js";
import { random } from "./requirements/random.js";
import { range } from "./requirements/range.js";
import { reveal } from "./requirements/reveal.js";
import { texts } from "./requirements/texts.js";
import { type Session, startSession } from "./session.js";
import {
  ADVICE,
  dependsOnText,
  NEVER_WON,
  NOT_REACHED,
  NOT_UNDERSTOOD,
  seenOnceText,
} from "./words.js";

export interface CheckResult {
  readonly findings: Findings;
  readonly evidence: Evidence;
}

const REQUIREMENTS: Readonly<Record<RequirementId, Requirement>> = {
  hints,
  random,
  range,
  limit,
  reveal,
  "bad-input": badInput,
  count,
  again,
  errors,
  texts,
};

/** The most games for a requirement, and for one that cannot find the number. */
const [MAX_GAMES, MAX_GAMES_AFTER_FAULT] = [96, 24];

export async function runChecks(config: CheckConfig): Promise<CheckResult> {
  const ids = config.assignment.requirements;
  const quick = await startSession(config, false);
  const decided: RequirementId[] = [];
  for (const id of ids) {
    await playFor(id, quick, REQUIREMENTS[id].judge);
    if (verdictOn(id, quick.evidence())) decided.push(id);
  }
  // Later games can put an earlier verdict in doubt again.
  for (const id of decided) await playFor(id, quick, REQUIREMENTS[id].judge);
  const evidence = quick.evidence();
  const findings = ids.map((id) => ({ id, ...findingOn(id, evidence) }));

  // A reply that ended on a timer may have been cut short, so unknowns are then retried too.
  const wasTimed = evidence.rounds.some(({ game }) => game.exchanges.some((each) => each.isTimed));
  const isInDoubt = ({ result }: Finding): boolean =>
    result === "fail" || (result === "unknown" && wasTimed);
  if (!findings.some(isInDoubt)) return { findings, evidence };

  const retry = await startSession({ ...config, jobs: 1 }, true);
  const confirmed = [];
  for (const { id, ...first } of findings) {
    const { judge } = REQUIREMENTS[id];
    const wasSeen = first.result === "fail" && !wasTimed;
    // A fault that was clearly seen may be rare, so we play until it recurs or the games run out.
    if (isInDoubt(first))
      await playFor(id, retry, (now) => (wasSeen ? judge(now)?.result === "fail" : judge(now)));
    const second = isInDoubt(first) ? findingOn(id, retry.evidence()) : first;
    const isUnconfirmed = wasSeen && second.result !== "fail";
    confirmed.push({
      id,
      ...(isUnconfirmed ? unknown(seenOnceText(first.message), ...(first.proof ?? [])) : second),
    });
  }
  return { findings: confirmed, evidence: retry.evidence() };
}

async function playFor(
  id: RequirementId,
  session: Session,
  isDone: (now: Evidence) => unknown,
): Promise<void> {
  const { plan, maxGames = MAX_GAMES, needsClock } = REQUIREMENTS[id];
  const evidence = session.evidence();
  const canSearch = evidence.hasTrueHints && evidence.examples.higher;
  const fault = faultBefore(id, evidence);
  const isHindered = !canSearch || fault === "random" || (fault && !evidence.rounds.some(isWon));
  if (evidence.isUnderstood)
    await session.playUntil(
      isDone,
      plan,
      isHindered ? MAX_GAMES_AFTER_FAULT : maxGames,
      needsClock,
    );
}

function verdictOn(id: RequirementId, evidence: Evidence): Finding | undefined {
  return evidence.isUnderstood || id === "errors" ? REQUIREMENTS[id].judge(evidence) : undefined;
}

/** A fault that takes bad input to show does not get in the way of games that type none. */
function faultBefore(id: RequirementId, evidence: Evidence): RequirementId | undefined {
  return REQUIREMENTS[id].dependsOn.find((other) => {
    const { result, proof } = verdictOn(other, evidence) ?? {};
    return result === "fail" && (id === "bad-input" || proof?.[0]?.kind !== "bad-input");
  });
}

function findingOn(id: RequirementId, evidence: Evidence): Finding {
  const { isUnderstood, rounds, assignment, examples } = evidence;
  const finding = verdictOn(id, evidence);
  if (finding) return finding;
  const fault = faultBefore(id, evidence);
  if (fault && assignment.requirements.includes(fault)) return unknown(dependsOnText(fault));
  const hasLearnt = id !== "hints" || (examples.higher && examples.lower);
  if (isUnderstood && rounds.some(isWon) && hasLearnt) return unknown(NOT_REACHED);
  const example = rounds.findLast(({ game }) => game.kind === "edges") ?? rounds[0];
  const proof = example
    ? [{ ...example.game, exchanges: example.game.exchanges.slice(0, example.game.opening + 5) }]
    : [];
  if (isUnderstood && examples.higher && examples.lower) return unknown(NEVER_WON, ...proof);
  return { ...unknown(NOT_UNDERSTOOD, ...proof), advice: ADVICE.notUnderstood };
}
