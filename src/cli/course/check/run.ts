// Checks a game against its assignment. A failure is retried, one game at a time with long waits.

import type { RequirementId } from "../assignments/assignment.js";
import {
  type Evidence,
  type Finding,
  type Findings,
  type Requirement,
  unknown,
} from "./finding.js";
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
import { type CheckConfig, startSession } from "./session.js";
import { NOT_REACHED, NOT_UNDERSTOOD, seenOnceText } from "./words.js";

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

/** The most games for each requirement when we cannot read the hints, since more rarely help. */
const GAMES_IF_UNCLEAR = 20;

export async function runChecks(config: CheckConfig): Promise<CheckResult> {
  const ids = config.assignment.requirements;
  const quick = await startSession(config, false);
  let maxGames: number | undefined;
  for (const id of ids) {
    const { judge, plan } = REQUIREMENTS[id];
    await quick.playUntil(judge, plan, maxGames);
    if (id === "hints" && !judge(quick.evidence())) maxGames = GAMES_IF_UNCLEAR;
  }
  const evidence = quick.evidence();
  const findings = ids.map((id) => ({ id, ...findingOn(id, evidence) }));

  // A reply that ended on a timer may have been cut short, so unknowns are then retried too.
  const wasTimed = evidence.rounds.some(({ exchanges }) => exchanges.some((each) => each.isTimed));
  const isInDoubt = ({ result }: Finding): boolean =>
    result === "fail" || (result === "unknown" && wasTimed);
  if (!findings.some(isInDoubt)) return { findings, evidence };

  const retry = await startSession({ ...config, jobs: 1 }, true);
  const confirmed = [];
  for (const { id, ...first } of findings) {
    const { judge, plan } = REQUIREMENTS[id];
    const wasSeen = first.result === "fail" && !wasTimed;
    // A fault that was clearly seen may be rare, so we play until it recurs or the games run out.
    const isDone = (now: Evidence): unknown =>
      wasSeen ? judge(now)?.result === "fail" : judge(now);
    if (isInDoubt(first)) await retry.playUntil(isDone, plan);
    const second = isInDoubt(first) ? findingOn(id, retry.evidence()) : first;
    const isUnconfirmed = wasSeen && second.result !== "fail";
    const finding = isUnconfirmed
      ? unknown(seenOnceText(first.message), ...(first.proof ?? []))
      : second;
    confirmed.push({ id, ...finding });
  }
  return { findings: confirmed, evidence: retry.evidence() };
}

function findingOn(id: RequirementId, evidence: Evidence): Finding {
  const { takesGuesses, rounds } = evidence;
  const finding = takesGuesses || id === "errors" ? REQUIREMENTS[id].judge(evidence) : undefined;
  if (finding) return finding;
  const unclear = rounds.findLast(({ kind, last }) => kind === "win" && last?.result === "unclear");
  const example = takesGuesses ? unclear : rounds[0];
  if (!example) return unknown(NOT_REACHED);
  return id === "hints" ? unknown(NOT_UNDERSTOOD, example) : unknown(NOT_REACHED);
}
