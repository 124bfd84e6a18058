// The findings of `guess check`, for people and as JSON.

import type { Answer } from "../../../core/game/types.js";
import { PLAIN } from "../../../core/numbers/format.js";
import { printable, quoted } from "../../../core/text/safe.js";
import { type Colour, type Line, prose, textOf } from "../../io/output.js";
import { shownLine } from "../programs/words.js";
import type { Evidence, Finding, Findings } from "./finding.js";
import type { Exchange } from "./game.js";
import { linesOf, phrasesOf } from "./text.js";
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

export function learntWordingOf({ rounds, wording, takesGuesses }: Evidence): LearntWording {
  const turns = takesGuesses
    ? rounds.filter(({ kind }) => kind === "win").flatMap((each) => each.turns)
    : [];
  const lines = (result: string): string[] =>
    turns.flatMap((turn) => (turn.result === result ? linesOf(turn.printed) : []));
  const hint = (answer: Answer): string | undefined =>
    lines("miss").find((line) => wording.read(line).join() === answer);
  const isWin = (line: string): boolean => phrasesOf(line).some((one) => wording.win.includes(one));
  const first = rounds[0]?.exchanges.slice(1, rounds[0].opening + 1) ?? [];
  return {
    first: first.map(({ typed = "" }) => typed),
    higher: hint("higher")?.trim(),
    lower: hint("lower")?.trim(),
    correct: lines("won").find(isWin)?.trim(),
  };
}

export function* findingLines(findings: Findings, learnt: LearntWording): Generator<Line> {
  const shown = { ...learnt, first: learnt.first.map(quoted).join(", ") };
  const known = (["first", "higher", "lower", "correct"] as const).filter((key) => shown[key]);
  if (known.length > 0) {
    yield prose(LEARNT.title, "bold");
    for (const key of known) yield `  ${LEARNT[key]}: ${shownLine(shown[key] ?? "")}`;
    yield "";
  }
  const [passes, others] = [true, false].map((isPass) =>
    findings.filter(({ result }) => (result === "pass") === isPass),
  );
  for (const [index, finding] of [...(passes ?? []), ...(others ?? [])].entries()) {
    const { id, result, message } = finding;
    if (index > 0 && result !== "pass") yield "";
    yield prose(`${id}: ${result}. ${message}`, COLOURS[result]);
    for (const line of transcriptLines(finding)) yield `  ${line}`.trimEnd();
  }
  yield "";
  yield prose(tallyText(findings.map(({ result }) => result)), "bold");
}

/** `outcome` is what was learnt, or the reason why nothing could be played. */
export function findingsJson(findings: Findings, outcome: LearntWording | string): string {
  const requirements = findings.map((finding) => {
    const { id, result, message } = finding;
    return { id, result, message, transcript: transcriptLines(finding).join("\n") || undefined };
  });
  const rest =
    typeof outcome === "string"
      ? { error: outcome, report: `${outcome}\n` }
      : { learnt: outcome, report: textOf(findingLines(findings, outcome)) };
  return printable(JSON.stringify({ requirements, ...rest }));
}

function transcriptLines({ proof = [] }: Finding): string[] {
  return proof.flatMap(({ exchanges }, index) => [
    ...(index > 0 ? ["(another game)"] : []),
    ...exchanges.flatMap(exchangeLines),
  ]);
}

/** The program's lines start with a bar, so that they cannot be mistaken for what we typed. */
function exchangeLines({ typed, printed }: Exchange): string[] {
  const lines = linesOf(printed).map((line) => `| ${shownLine(line).trimEnd()}`);
  const cut = lines.length - MAX_LINES;
  if (cut > 0) lines.splice(MAX_LINES / 2, cut, `(${PLAIN.count(cut, "more line")})`);
  return typed === undefined
    ? lines
    : [`typed: ${printable(typed) || "(an empty line)"}`, ...lines];
}
