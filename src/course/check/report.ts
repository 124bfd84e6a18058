// The findings of `guess check`, for people and as JSON.

import { type Colour, type Line, prose, textOf } from "../../cli/io/output.js";
import type { Answer } from "../../core/game/types.js";
import { PLAIN } from "../../core/numbers/format.js";
import { printable, quoted } from "../../core/text/safe.js";
import { shownLine } from "../programs/words.js";
import type { Finding } from "./judging/finding.js";
import type { Session } from "./playing/session.js";
import type { RawExchange } from "./reading/exchange.js";
import { linesOf } from "./reading/text.js";
import type { RequirementResult } from "./run.js";
import { LEARNT, tallyText } from "./words.js";

/** For each answer, a line that the game printed and that was taken to mean it. */
export interface LearntWording extends Partial<Record<Answer, string>> {
  readonly first: readonly string[];
}

const COLOURS: Readonly<Record<Finding["result"], Colour>> = {
  pass: "green",
  fail: "red",
  unknown: "magenta",
};

/** The most lines shown of one reply. A longer reply is cut in the middle. */
const MAX_LINES = 12;

export function learntWordingOf({ route, evidence }: Session): LearntWording {
  const { higher, lower, correct } = evidence().examples;
  return { first: route.intro, higher: higher?.line, lower: lower?.line, correct: correct?.line };
}

/** Fails come first, and an error before the faults that it may have caused. */
export function byUrgency<Each extends Pick<Finding, "result"> & { readonly id: string }>(
  findings: readonly Each[],
): Each[] {
  const rank = ({ id, result }: Each): number =>
    id === "errors" && result === "fail" ? -1 : ["fail", "unknown", "pass"].indexOf(result);
  return findings.toSorted((a, b) => rank(a) - rank(b));
}

export function* findingLines(
  findings: readonly RequirementResult[],
  learnt: LearntWording,
): Generator<Line> {
  const shownBefore = new Set<string>();
  for (const finding of byUrgency(findings)) {
    const { result, message, advice } = finding;
    // Several requirements can have one cause, which is said once.
    const same = findings.filter((other) => other.message === message);
    if (same[0] !== finding) continue;
    yield prose(`${same.map(({ id }) => id).join(", ")}: ${result}. ${message}`, COLOURS[result]);
    const lines = transcriptLines(finding);
    if (result === "fail" || !shownBefore.has(`${lines}`))
      yield* lines.map((line) => `  ${line}`.trimEnd());
    shownBefore.add(`${lines}`);
    if (advice) yield advice;
    if (result !== "pass") yield "";
  }
  if (findings.some(({ result }) => result === "pass")) yield "";
  const shown = { ...learnt, first: learnt.first.map(quoted).join(", ") };
  const known = (["first", "higher", "lower", "correct"] as const).filter((key) => shown[key]);
  if (known.length > 0) {
    yield prose(LEARNT.title, "bold");
    for (const key of known) yield `  ${LEARNT[key]}: ${shownLine(shown[key] ?? "")}`;
    yield "";
  }
  yield prose(tallyText(findings.map(({ result }) => result)), "bold");
}

/** One requirement's result in the JSON. */
export interface RequirementJson
  extends Pick<Finding, "result" | "message" | "advice" | "isQuestion"> {
  readonly id: string;
  readonly transcript?: string;
}

export interface CheckJson {
  readonly requirements: readonly RequirementJson[];
  /** How many different errors were seen, if `errors` has a verdict. */
  readonly errors?: number;
  /** Whether the program ever waited for a line. */
  readonly started?: boolean;
  readonly learnt?: LearntWording;
  /** Why nothing could be played. */
  readonly error?: string;
  readonly report: string;
}

/** `outcome` is the session, or the reason why nothing could be played. */
export function findingsJson(
  findings: readonly RequirementResult[],
  outcome: Session | string,
): CheckJson {
  const requirements = findings.map((finding) => {
    const { id, result, message, advice, isQuestion } = finding;
    const transcript = transcriptLines(finding).join("\n") || undefined;
    return { isQuestion, id, result, message, advice, transcript };
  });
  if (typeof outcome === "string") return { requirements, error: outcome, report: `${outcome}\n` };
  const learnt = learntWordingOf(outcome);
  return {
    requirements,
    errors: findings.find(({ id }) => id === "errors")?.errors,
    started: outcome.recordings.some(({ exchanges: [first] }) => first?.end === "waiting"),
    learnt,
    report: textOf(findingLines(findings, learnt)),
  };
}

function transcriptLines({ transcripts = [] }: RequirementResult): string[] {
  return transcripts.flatMap((exchanges, index) => [
    ...(index > 0 ? ["(another game)"] : []),
    ...exchanges.flatMap(exchangeLines),
  ]);
}

/** The program's lines start with a bar, so that they cannot be mistaken for what we typed. */
function exchangeLines({ typed, printed, followUp }: Omit<RawExchange, "end">): string[] {
  const lines = linesOf(printed).map((line) => `| ${shownLine(line).trimEnd()}`);
  const cut = lines.length - MAX_LINES;
  if (cut > 0) lines.splice(MAX_LINES / 2, cut, `(${PLAIN.count(cut, "more line")})`);
  const ours = typed === undefined ? [] : [`typed: ${printable(typed) || "(an empty line)"}`];
  return [...ours, ...lines, ...(followUp ? exchangeLines(followUp) : [])];
}
