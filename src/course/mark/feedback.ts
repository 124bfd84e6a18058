// What `guess mark` says to each student.

import { figure } from "../../core/numbers/format.js";
import { printable } from "../../core/text/safe.js";
import { byUrgency, type RequirementJson } from "../check/report.js";
import { shownLine } from "../programs/words.js";
import { type Gradebook, pointsOf, type Student, totalFor } from "./gradebook.js";
import { obstacleText } from "./words.js";

const MAX_BUILD_LINES = 30;
const WINDOWS_LINE_ENDS =
  "Your files have Windows line endings. They were mended in the copy that was marked, at no cost to you.";

export function feedbackText(student: Student, book: Gradebook): string {
  const { results = [], obstacle, hadWindowsLineEnds } = student.marking ?? {};
  const withResult = (wanted: string): RequirementJson[] =>
    byUrgency(results).filter(({ result }) => result === wanted);
  const [fails, unknown] = [withResult("fail"), withResult("unknown").map(({ id }) => id)];
  const failLines = (fail: RequirementJson): string[] => {
    // Several of a bot's requirements can fail for one reason, which is shown once.
    const same = fails.filter(
      ({ message, transcript }) => message === fail.message && transcript === fail.transcript,
    );
    const cost = same.every(({ id }) => costsNothing(id, student))
      ? " This cost you no points."
      : "";
    const [headline = "", ...more] =
      `${same.map(({ id }) => id).join(", ")}: fail. ${fail.message}${cost}`.split("\n");
    const proof = fail.transcript?.startsWith(fail.message)
      ? fail.transcript.slice(fail.message.length)
      : fail.transcript;
    return same[0] === fail ? [headline, ...more, ...indented(proof ?? "")] : [];
  };
  const toMend = [
    obstacle && !student.earlierDetails ? [obstacleText(obstacle)] : [],
    obstacle?.cause === "no-build" ? indented(obstacle.output).slice(0, MAX_BUILD_LINES) : [],
    ...fails.map(failLines),
  ];
  const comment = student.typed.Comment?.text;
  const paragraphs = [
    [`${printable(book.title)}: ${printable(student.student)}`],
    ...toMend,
    comment
      ? ["From your instructor:", ...comment.split(/\r?\n/).map((line) => `  ${printable(line)}`)]
      : [],
    scoreLines(student, book),
    student.earlierDetails ? [student.earlierDetails] : [],
    withResult("pass").map(({ id, message }) => `${id}: pass. ${message}`),
    unknown.length > 0 && !obstacle
      ? [`The automatic test could not judge: ${unknown.join(", ")}.`]
      : [],
    hadWindowsLineEnds ? [WINDOWS_LINE_ENDS] : [],
  ];
  return `${paragraphs
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

/** Whether every row that depends on the requirement has its full points. */
function costsNothing(id: string, student: Student): boolean {
  const { scores = [] } = student.marking ?? {};
  const isFull = scores.every(
    ({ name, needs, maxPoints }) =>
      !needs.includes(id) || (pointsOf(student, name) ?? -1) >= maxPoints,
  );
  return scores.length > 0 && student.hand.Total === undefined && isFull;
}

function scoreLines(student: Student, book: Gradebook): string[] {
  const total = totalFor(student, book);
  const maxTotal = book.rows.reduce((sum, row) => sum + (book.maxPoints?.[row] ?? NaN), 0);
  const outOf = (max = NaN): string => (Number.isNaN(max) ? "" : ` of ${figure(max)}`);
  const rows = book.rows.flatMap((row) => {
    const points = pointsOf(student, row);
    const missing = student.marking?.scores.find(({ name }) => name === row)?.missing;
    let why = missing ? `. More points need ${missing}, and the test found none in your code` : "";
    if (student.hand[row] !== undefined) why = ", from your instructor";
    return points === undefined
      ? []
      : `  ${printable(row)}: ${points}${outOf(book.maxPoints?.[row])}${why}`;
  });
  if (total === undefined) return ["Your instructor will finish marking this.", ...rows];
  if (student.hand.Total === undefined) return [`Total: ${total}${outOf(maxTotal)}`, ...rows];
  return [
    `Total: ${total}${outOf(maxTotal)}, set by your instructor`,
    ...(rows.length > 0 ? ["Before that, the rows gave:", ...rows] : []),
  ];
}

function indented(text: string): string[] {
  return text.trim() === ""
    ? []
    : text
        .replace(/^\n+|\s+$/g, "")
        .split("\n")
        .map((line) => `  ${shownLine(line)}`.trimEnd());
}
