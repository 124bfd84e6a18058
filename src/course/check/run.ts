// Checks a game against its assignment. A failure is retried, one game at a time with long waits.

import type { RequirementId } from "../assignments/assignment.js";
import { type Evidence, type Excerpt, isWon, ofKind } from "./evidence.js";
import { again } from "./judging/again.js";
import { badInput } from "./judging/bad-input.js";
import { count } from "./judging/count.js";
import { errors } from "./judging/errors.js";
import { type Finding, type Requirement, unknown, upTo } from "./judging/finding.js";
import { hints } from "./judging/hints.js";
import { limit } from "./judging/limit.js";
import { random } from "./judging/random.js";
import { range } from "./judging/range.js";
import { reveal } from "./judging/reveal.js";
import { texts } from "./judging/texts.js";
import type { CheckConfig } from "./playing/player.js";
import { type Session, startSession } from "./playing/session.js";
import type { RawExchange } from "./reading/exchange.js";
import * as words from "./words.js";

/** A requirement's finding, with the transcripts that its proof points at. */
export interface RequirementResult extends Finding {
  readonly id: RequirementId;
  readonly transcripts?: readonly (readonly RawExchange[])[];
}

export interface CheckResult {
  readonly verdicts: readonly RequirementResult[];
  readonly session: Session;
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

/** The most trials for a requirement, and for one that cannot find the number. */
const [MAX_TRIALS, MAX_TRIALS_AFTER_FAULT] = [96, 24];
const EXAMPLE_REPLIES = 4;

export async function runChecks(config: CheckConfig): Promise<CheckResult> {
  const ids = config.assignment.requirements;
  const quick = await startSession(config, false);
  const decided: RequirementId[] = [];
  for (const id of ids) {
    await playFor(id, quick, REQUIREMENTS[id].judge);
    if (judged(id, quick.evidence())) decided.push(id);
  }
  // Later games can put an earlier verdict in doubt again.
  for (const id of decided) await playFor(id, quick, REQUIREMENTS[id].judge);
  const evidence = quick.evidence();
  const findings = ids.map((id) => ({ id, ...findingOn(id, evidence) }));

  // A reply that ended on a timer may have been cut short, so unknowns are then retried too.
  const wasTimed = quick.recordings.some(({ exchanges }) => exchanges.some((each) => each.isTimed));
  const isInDoubt = ({ result }: Finding): boolean =>
    result === "fail" || (result === "unknown" && wasTimed);
  if (!findings.some(isInDoubt)) return resultOf(findings, quick);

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
      ...(isUnconfirmed
        ? unknown(words.seenOnceText(first.message), ...(first.proof ?? []))
        : second),
    });
  }
  return resultOf(confirmed, retry, quick.recordings);
}

function resultOf(
  findings: readonly RequirementResult[],
  session: Session,
  earlier: Session["recordings"] = [],
): CheckResult {
  const all = [...session.recordings, ...earlier];
  const transcriptOf = ({ trial, index = Infinity }: Excerpt): RawExchange[] =>
    all.find((each) => each.trial === trial)?.exchanges.slice(0, index + 1) ?? [];
  const verdicts = findings.map((each) => ({
    ...each,
    transcripts: each.proof?.map(transcriptOf),
  }));
  return { verdicts, session };
}

async function playFor(
  id: RequirementId,
  session: Session,
  isDone: (now: Evidence) => unknown,
): Promise<void> {
  const { plan, maxTrials = MAX_TRIALS, needsClock } = REQUIREMENTS[id];
  const evidence = session.evidence();
  const canSearch = evidence.hasTrueHints && evidence.examples.higher;
  const fault = faultBefore(id, evidence);
  const isHindered = !canSearch || fault === "random" || (fault && !evidence.rounds.some(isWon));
  if (evidence.isUnderstood)
    await session.playUntil(
      isDone,
      plan,
      isHindered ? MAX_TRIALS_AFTER_FAULT : maxTrials,
      needsClock,
    );
}

function judged(id: RequirementId, evidence: Evidence): Finding | undefined {
  return evidence.isUnderstood || id === "errors" ? REQUIREMENTS[id].judge(evidence) : undefined;
}

/** A fault that takes bad input to show does not get in the way of games that type none. */
function faultBefore(id: RequirementId, evidence: Evidence): RequirementId | undefined {
  return REQUIREMENTS[id].dependsOn.find((other) => {
    const { result, proof } = judged(other, evidence) ?? {};
    return result === "fail" && (id === "bad-input" || proof?.[0]?.trial.kind !== "bad-input");
  });
}

function findingOn(id: RequirementId, evidence: Evidence): Finding {
  const { isUnderstood, rounds, assignment, examples } = evidence;
  const finding = judged(id, evidence);
  if (finding) return finding;
  const fault = faultBefore(id, evidence);
  if (fault && assignment.requirements.includes(fault)) return unknown(words.dependsOnText(fault));
  const hasLearnt = id !== "hints" || (examples.higher && examples.lower);
  if (isUnderstood && rounds.some(isWon) && hasLearnt) return unknown(words.NOT_REACHED);
  const example = ofKind(rounds, "edges").at(-1) ?? rounds[0];
  const proof = example ? [upTo(example, example.replies[EXAMPLE_REPLIES - 1])] : [];
  if (isUnderstood && examples.higher && examples.lower) return unknown(words.NEVER_WON, ...proof);
  return { ...unknown(words.NOT_UNDERSTOOD, ...proof), advice: words.ADVICE.notUnderstood };
}
