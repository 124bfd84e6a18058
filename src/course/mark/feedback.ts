// What `guess mark` says to each student: their points, with each fault under the row that it cost.

import { printable } from "../../core/text/safe.js";
import { byUrgency, type RequirementJson } from "../check/report.js";
import { shownLine } from "../programs/words.js";
import type { Gradebook, Student } from "./gradebook.js";
import { entryIn, maxTotal, pointsByHand, pointsOf, scoreOf } from "./gradebook.js";
import { finalTotal } from "./remarks.js";
import { maxOf } from "./rubric.js";
import { obstacleText } from "./words.js";

const MAX_BUILD_LINES = 30;
const WINDOWS_LINE_ENDS =
  "Your files have Windows line endings. They were mended in the copy that was marked, at no cost to you.";

export function feedbackText(student: Student, book: Gradebook): string {
  const { marking, earlier, hadWindowsLineEnds, serial } = student.work ?? {};
  const { results = [], obstacle } = marking ?? {};
  const isByHand = pointsByHand(student, "Total") !== undefined;
  const shown = new Map<string, string>();
  /** Several requirements can have one cause, which is shown once, under the first `place`. */
  const linesFor = (some: readonly RequirementJson[], place: string): string[] =>
    byUrgency(some).flatMap(({ id, result, message, transcript = "" }) => {
      const before = shown.get(message + transcript);
      if (before) return before === place ? [] : `  ${id}: see ${before}, above.`;
      shown.set(message + transcript, place);
      const proof = transcript.startsWith(message) ? transcript.slice(message.length) : transcript;
      return [
        ...indented(`${id}: ${result}. ${message}`),
        ...indented(proof).map((line) => `  ${line}`),
      ];
    });
  const rows = book.rubric.map((row) => {
    const [score, points, name] = [
      scoreOf(student, row),
      pointsOf(student, row),
      printable(row.name),
    ];
    if (points === undefined)
      return score && !isByHand ? [`${name}: for your instructor to decide`] : [];
    const head = `${name}: ${outOf(points, maxOf(row))}${entryIn(student, row.name) ? ", from your instructor" : ""}`;
    if (points >= maxOf(row)) return [head];
    const missing =
      score?.missing &&
      `  More points need ${printable(score.missing)}, and the test found none in your code.`;
    return [
      head,
      ...linesFor(
        results.filter(({ id }) => score?.faults?.includes(id)),
        name,
      ),
      ...(missing ? [missing] : []),
    ];
  });
  const section = (title: string, wanted: string): string[] => {
    const rest = results.filter(
      ({ result, message, transcript = "" }) =>
        result === wanted && !shown.has(message + transcript),
    );
    return rest.length > 0 ? [title, ...linesFor(rest, title)] : [];
  };
  const total = finalTotal(student, book);
  const isAutomatic =
    !earlier &&
    book.rubric.every((row) => pointsOf(student, row) !== undefined && !entryIn(student, row.name));
  const comment = entryIn(student, "Comment");
  const paragraphs = [
    [`${printable(book.title)}: ${printable(student.student)}`],
    [
      total === undefined
        ? "Your instructor will finish marking this."
        : `Total: ${outOf(total, maxTotal(book))}${isByHand ? ", set by your instructor" : ""}`,
    ],
    comment
      ? [
          comment.work === serial
            ? "From your instructor:"
            : "From your instructor, before these files were marked:",
          ...comment.text.split("\n").map((line) => `  ${printable(line)}`),
        ]
      : [],
    obstacle && earlier?.details === undefined ? [obstacleText(obstacle)] : [],
    obstacle?.cause === "no-build" ? indented(obstacle.output).slice(0, MAX_BUILD_LINES) : [],
    isByHand && total !== undefined && rows.flat().length > 0
      ? ["Before that, the rows gave:", ...rows.flat()]
      : rows.flat(),
    section(
      isAutomatic && !isByHand ? "Also to mend, though it cost you no points:" : "To mend:",
      "fail",
    ),
    obstacle ? [] : section("The automatic test could not judge these:", "unknown"),
    earlier?.details ? [earlier.details] : [],
    hadWindowsLineEnds ? [WINDOWS_LINE_ENDS] : [],
  ];
  return `${paragraphs
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function outOf(points: number, max: number): string {
  return max === Infinity ? `${points}` : `${points} of ${max}`;
}

function indented(text: string): string[] {
  const lines = text.trim() === "" ? [] : text.replace(/^\n+|\s+$/g, "").split("\n");
  return lines.map((line) => `  ${shownLine(line)}`.trimEnd());
}
