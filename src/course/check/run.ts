// Checks a game against its assignment. A failure is retried, one game at a time with long waits.

import type { RequirementId } from "../assignments/assignment.js";
import { type Evidence, type Excerpt, isBroken, isWon, ofKind } from "./evidence.js";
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
import { type CheckConfig, newPlayer } from "./playing/player.js";
import { type Session, startSession } from "./playing/session.js";
import { hasChosen, waysIn } from "./playing/way-in.js";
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

/** The most trials for a requirement, and for one that a fault stands in the way of. */
const [MAX_TRIALS, MAX_TRIALS_AFTER_FAULT] = [96, 16];
const EXAMPLE_REPLIES = 4;
/** The requirements that a menu's choice can decide. */
const CHOSEN: readonly RequirementId[] = ["random", "range", "limit"];

export async function runChecks(config: CheckConfig): Promise<CheckResult> {
  const { verdicts, session: quick } = await bestWayIn(config);
  // A reply that ended on a timer may have been cut short, so unknowns are then retried too.
  const isInDoubt = ({ result }: Finding): boolean =>
    result === "fail" || (result === "unknown" && wasTimed(quick));
  if (!verdicts.some(isInDoubt)) return resultOf(verdicts, quick);

  const assignment = { ...config.assignment, introLines: quick.route.intro };
  const slow = { ...config, assignment, jobs: 1 };
  const player = newPlayer(slow, true);
  const { value: way = quick } = await waysIn(player, slow).next();
  const retry = await startSession(way, player, slow);
  const confirmed = [];
  for (const { id, ...first } of verdicts) {
    const wasSeen = first.result === "fail" && !wasTimed(quick);
    // A fault that was clearly seen may be rare, so we play until it recurs or the games run out.
    const isDone = (now: Evidence): unknown =>
      wasSeen ? judged(id, now)?.result === "fail" : judged(id, now);
    if (isInDoubt(first)) await playFor(id, retry, isDone);
    const second = isInDoubt(first) ? findingOn(id, retry) : first;
    const isUnconfirmed = wasSeen && second.result !== "fail";
    const once = unknown(words.seenOnceText(first.message), ...(first.proof ?? []));
    confirmed.push({ id, ...(isUnconfirmed ? once : second) });
  }
  return resultOf(confirmed, retry, quick.recordings);
}

/** Checks each way in until one fits the assignment, and else takes the one that fits best. */
async function bestWayIn(config: CheckConfig): Promise<CheckResult> {
  const { requirements: ids, introLines } = config.assignment;
  const player = newPlayer(config, false);
  const tried: CheckResult[] = [];
  for await (const way of waysIn(player, config)) {
    const session = await startSession(way, player, config);
    // Later games can put an earlier verdict in doubt again, so those get a second turn.
    const decided: RequirementId[] = [];
    for (const id of ids) if (await playFor(id, session)) decided.push(id);
    for (const id of decided) await playFor(id, session);
    const verdicts = ids.map((id) => ({ id, ...findingOn(id, session) }));
    const telling = verdicts.filter(({ id }) => CHOSEN.includes(id) || !ids.includes("range"));
    if (way.kind === "hinted" && telling.every(({ result }) => result === "pass"))
      return { verdicts, session };
    tried.push({ verdicts, session });
  }
  const fitOf = ({ verdicts }: CheckResult): number =>
    verdicts.filter(({ id, result }) => CHOSEN.includes(id) && result === "pass").length;
  const best = tried.reduce((a, b) => (fitOf(b) > fitOf(a) ? b : a));
  const mayFit = ({ verdicts, session }: CheckResult): boolean =>
    session.evidence().isUnderstood && verdicts.every(({ result }) => result !== "fail");
  const isSure =
    !hasChosen(best.session.route, introLines) ||
    (best.session.kind === "hinted" && player.hasBudget() && !tried.some(mayFit));
  const verdicts = best.verdicts.map((each) =>
    isSure || each.result !== "fail" || !CHOSEN.includes(each.id)
      ? each
      : {
          ...each,
          result: "unknown" as const,
          message: words.inDoubtText(each.message),
          advice: words.ADVICE.choice,
        },
  );
  return { ...best, verdicts };
}

function wasTimed({ recordings }: Session): boolean {
  return recordings.some(({ exchanges }) => exchanges.some(({ isTimed }) => isTimed));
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

/** Plays for one requirement, and returns whether it is decided. */
async function playFor(
  id: RequirementId,
  session: Session,
  isDone = (now: Evidence): unknown => judged(id, now),
): Promise<unknown> {
  const { plan, maxTrials = MAX_TRIALS, needsClock } = REQUIREMENTS[id];
  const most = (now: Evidence): number =>
    isHindered(id, now) ? MAX_TRIALS_AFTER_FAULT * (needsClock ? 2 : 1) : maxTrials;
  if (session.evidence().isUnderstood) await session.playUntil(isDone, plan, most, needsClock);
  return isDone(session.evidence());
}

/** Only `hints` goes on looking for a first win, and only while no fault explains its absence. */
function isHindered(id: RequirementId, evidence: Evidence): boolean {
  if (!evidence.hasTrueHints || isBroken(evidence)) return true;
  const fault = faultBefore(id, evidence);
  return fault === "random" || (!evidence.rounds.some(isWon) && (!!fault || id !== "hints"));
}

function judged(id: RequirementId, evidence: Evidence): Finding | undefined {
  const canTell =
    evidence.isUnderstood || id === "errors" || (id === "bad-input" && evidence.refusesAll);
  return canTell ? REQUIREMENTS[id].judge(evidence) : undefined;
}

/** A fault that takes bad input to show does not get in the way of games that type none. */
function faultBefore(id: RequirementId, evidence: Evidence): RequirementId | undefined {
  return REQUIREMENTS[id].dependsOn.find((other) => {
    const { result, proof } = judged(other, evidence) ?? {};
    return result === "fail" && (id === "bad-input" || proof?.[0]?.trial.kind !== "bad-input");
  });
}

function findingOn(id: RequirementId, session: Session): Finding {
  const evidence = session.evidence();
  const { isUnderstood, rounds, assignment, examples } = evidence;
  const finding = judged(id, evidence);
  if (finding) return finding;
  const example = ofKind(rounds, "edges").at(-1) ?? rounds[0];
  const proof = example ? [upTo(example, example.replies[EXAMPLE_REPLIES - 1])] : [];
  const owner = assignment.requirements.includes("bad-input") ? "bad-input" : "errors";
  const fault = evidence.refusesAll && id !== owner ? owner : faultBefore(id, evidence);
  if (fault && assignment.requirements.includes(fault))
    return unknown(words.dependsOnText(fault), ...(judged(fault, evidence)?.proof ?? proof));
  const hasHints = examples.higher && examples.lower;
  const search = ofKind(rounds, "win").slice(-1);
  if (isUnderstood && rounds.some(isWon) && (hasHints || id !== "hints"))
    return unknown(words.NOT_REACHED, ...search);
  if (isUnderstood && hasHints) return unknown(words.NEVER_WON, ...search);
  const advice = [
    !isUnderstood && session.kind !== "hinted" && words.ADVICE.first,
    wasTimed(session) && words.ADVICE.timeout,
  ];
  return {
    ...unknown(words.NOT_UNDERSTOOD, ...proof),
    advice: advice.filter(Boolean).join(" ") || undefined,
  };
}
