// The findings of `guess check`, for people and as JSON.

import { PLAIN } from "../../core/numbers/write.js";
import { printable } from "../../core/text/safe.js";
import type { Colour } from "../io/output.js";
import { print, say, sayMarked, textOf } from "../io/output.js";
import { shownLine } from "../programs/words.js";
import type { Finding, Findings } from "./finding.js";
import { tallyText } from "./words.js";

const COLOURS: Readonly<Record<Finding["result"], Colour>> = {
  pass: "green",
  fail: "red",
  unknown: "magenta",
};

/** Of what follows one typed line. A longer stretch keeps its start and its end. */
const MOST_LINES = 12;

export function showFindings(findings: Findings): void {
  for (const { id, result, message } of findings.filter(({ result }) => result === "pass")) {
    sayMarked(COLOURS[result], `${id}: ${result}. ${message}`);
  }
  const others = findings.filter(({ result }) => result !== "pass");
  for (const [place, finding] of others.entries()) {
    const { id, result, message } = finding;
    const lines = transcriptLines(finding);
    if (place > 0 || others.length < findings.length) print();
    sayMarked(COLOURS[result], `${id}: ${result}. ${message}`);
    for (const line of lines) print(`  ${line}`);
  }
  print();
  say(tallyText(findings.map(({ result }) => result)), "bold");
}

export function findingsJson(findings: Findings, error?: string): string {
  const requirements = findings.map((finding) => {
    const { id, result, message } = finding;
    return { id, result, message, transcript: transcriptLines(finding).join("\n") || undefined };
  });
  const report = error ? `${error}\n` : textOf(() => showFindings(findings));
  return printable(JSON.stringify({ requirements, error, report }));
}

/** What the program printed stands behind a bar, so that it cannot pass for what we typed. */
function transcriptLines(finding: Finding): string[] {
  const exchanges = (finding.result !== "pass" && finding.transcript) || [];
  return exchanges.flatMap(({ typed, printed }) => {
    const lines = printed.split("\n").filter((line) => line.trim() !== "");
    const shown = (part: string[]): string[] =>
      part.map((line) => `| ${shownLine(line).trimEnd()}`);
    const output =
      lines.length > MOST_LINES
        ? [
            ...shown(lines.slice(0, MOST_LINES / 2)),
            `(${PLAIN.count(lines.length - MOST_LINES, "more line")})`,
            ...shown(lines.slice(-MOST_LINES / 2)),
          ]
        : shown(lines);
    return typed === undefined
      ? output
      : [`typed: ${printable(typed) || "(an empty line)"}`, ...output];
  });
}
