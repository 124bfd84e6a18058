// What `guess mark` says to the instructor, and to each student.

import { figure, PLAIN } from "../../../core/numbers/format.js";
import { printable, quoted } from "../../../core/text/safe.js";
import { shownLine } from "../programs/words.js";
import type { MarkedSubmission, Obstacle } from "./mark-one.js";
import { type Result, type Score, totalOf } from "./rubric.js";

const format = PLAIN;
const [MAX_FILES_NAMED, MAX_BUILD_LINES, MAX_FAULTS] = [5, 30, 5];

function obstacleText(obstacle: Obstacle): string {
  const files =
    "paths" in obstacle ? obstacle.paths.slice(0, MAX_FILES_NAMED).map(quoted).join(", ") : "";
  switch (obstacle.cause) {
    case "no-program":
      if (obstacle.paths.length === 1 && /^(text|link)\.html$/.test(obstacle.paths[0] ?? ""))
        return "It was handed in as text or a link, and not as a file.";
      return `No program was found among its files: ${files || "none"}.`;
    case "several-programs":
      return `It is unclear which file is the program: ${files}.`;
    case "missing-tool":
      return `The marking computer has no ${obstacle.tool}, which is no fault of the program.`;
    case "no-build":
      return "It does not build.";
    case "no-start":
      return "It does not start.";
    case "other":
      return printable(obstacle.reason);
  }
}

/** What the instructor must still mark by hand, or an empty string. */
export function toDoText({ obstacle, scores }: MarkedSubmission): string {
  if (obstacle) return obstacleText(obstacle);
  return scores
    .filter(({ points }) => points === undefined)
    .map(({ name, unknown }) => `${name}: could not tell ${unknown.join(" or ")}.`)
    .join(" ");
}

export function feedbackText(marked: MarkedSubmission, title: string): string {
  const { submission, scores, results, obstacle, hadWindowsLineEnds } = marked;
  const total = totalOf(scores);
  const maxPoints = figure(scores.reduce((sum, score) => sum + score.maxPoints, 0));
  const indented = (text: string): string[] =>
    text
      .trimEnd()
      .split("\n")
      .map((line) => `  ${shownLine(line)}`.trimEnd());
  const explained = results.filter(
    ({ result }) => result === "fail" || (result === "unknown" && !obstacle),
  );
  // Several of a bot's requirements can fail with the same transcript, so it is shown only once.
  const isRepeated = (result: Result): boolean =>
    explained.find(({ transcript }) => transcript === result.transcript) !== result;
  const resultLines = (result: Result): string[] => [
    `${result.id}: ${result.result}. ${result.message}`,
    ...(result.transcript && !isRepeated(result) ? indented(result.transcript) : []),
  ];
  const paragraphs = [
    [`${printable(title)}: ${printable(submission.student)}`],
    [
      total === undefined
        ? "Your instructor will finish marking this."
        : `Total: ${total} of ${maxPoints}`,
      ...scores.map(scoreText),
    ],
    obstacle ? [obstacleText(obstacle)] : [],
    obstacle?.cause === "no-build" ? indented(obstacle.output).slice(0, MAX_BUILD_LINES) : [],
    hadWindowsLineEnds
      ? [
          "Your files have Windows line endings. They were mended in the copy that was marked, at no cost to you.",
        ]
      : [],
    results.filter(({ result }) => result === "pass").flatMap(resultLines),
    ...explained.map(resultLines),
  ];
  return `${paragraphs
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function scoreText({ name, points, maxPoints, missing }: Score): string {
  const score = `  ${printable(name)}: ${points ?? "?"} of ${maxPoints}`;
  return missing ? `${score}. For more, your code needs ${missing}.` : score;
}

export function summaryLines(
  all: readonly MarkedSubmission[],
  planned: number,
  folder: string,
): string[] {
  const totals = all.flatMap(({ scores }) => totalOf(scores) ?? []);
  const mean = totals.reduce((sum, total) => sum + total, 0) / totals.length;
  const faults = tally(
    all.flatMap(({ results }) =>
      results.filter(({ result }) => result === "fail").map(({ id }) => id),
    ),
  );
  const tools = tally(
    all.flatMap(({ obstacle }) => (obstacle?.cause === "missing-tool" ? obstacle.tool : [])),
  );
  const left = all.filter(
    (marked) => toDoText(marked) !== "" && marked.obstacle?.cause !== "missing-tool",
  );
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
  return [
    ...(all.length < planned
      ? [`Stopped after ${format.count(all.length)} of ${format.count(planned, "student")}.`]
      : []),
    `${format.count(totals.length)} of ${format.count(all.length, "student")} got a total${totals.length > 0 ? `, with a mean of ${figure(mean)}` : ""}.`,
    ...section(
      "Commonest faults:",
      faults.slice(0, MAX_FAULTS).map(([id, count]) => `${id}: ${format.count(count, "student")}`),
    ),
    ...section(
      "Install, and mark again:",
      tools.map(([tool, count]) => `${tool}, for ${format.count(count, "student")}`),
    ),
    ...section(
      "To look at:",
      left.map((marked) => `${printable(marked.submission.student)}: ${toDoText(marked)}`),
    ),
    "",
    `The results are in ${printable(folder)}`,
  ];
}

/** Commonest first. */
function tally(items: readonly string[]): [item: string, count: number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
