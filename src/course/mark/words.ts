// What `guess mark` says about a student in marks.csv, and why it stops.

import { reasonFor } from "../../cli/io/failure.js";
import { PLAIN } from "../../core/numbers/format.js";
import { printable, quoted } from "../../core/text/safe.js";
import type { RequirementId } from "../assignments/assignment.js";
import { type Gradebook, pointsOf, type Student, totalFor } from "./gradebook.js";
import type { Obstacle } from "./marking.js";
import { totalOf } from "./rubric.js";

const MAX_NAMED = 5;

export function listText(names: readonly string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${PLAIN.count(names.length - MAX_NAMED)} more` : "";
  return names.slice(0, MAX_NAMED).map(printable).join(", ") + more;
}

export function obstacleText(obstacle: Obstacle): string {
  const files = "paths" in obstacle ? listText(obstacle.paths.map(quoted)) : "";
  switch (obstacle.cause) {
    case "no-program":
      if (obstacle.paths.length === 1 && /^(text|link)\.html$/.test(obstacle.paths[0] ?? ""))
        return "It was handed in as text or a link, and not as a file.";
      return files ? `No program was found among its files: ${files}.` : "It has no files.";
    case "several-programs":
      return `It is unclear which file is the program: ${files}.`;
    case "empty":
      return `What was handed in is empty: ${files}.`;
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

export function botResultText(worst: number, limit: number): string {
  const found = `It found every number, in at most ${PLAIN.guesses(worst)}.`;
  return worst <= limit ? found : `${found} The limit is ${PLAIN.count(limit)}.`;
}

/** What the instructor must find out when the check could not. */
const QUESTIONS: Readonly<Record<string, string>> = {
  hints: "Does each miss get a hint that points the right way?",
  random: "Does the number change from game to game?",
  range: "Does it draw from the right range?",
  limit: "Does it allow exactly the right number of guesses?",
  reveal: "Does a loss name the number?",
  "bad-input": "Does it refuse bad input, and ask again?",
  count: "Does a win state the number of guesses?",
  again: "Does it offer another round, with a new number?",
  errors: "How many errors does it have?",
  texts: "Does it print the exact texts?",
} satisfies Record<RequirementId, string>;

/** The marks that count, but that the instructor should look at. */
function doubtsOn(
  { hand, isResubmitted, isRescaled }: Student,
  { rows, maxPoints }: Gradebook,
): string[] {
  const most = (column: string): number =>
    column === "Total"
      ? (totalOf(rows.map((row) => maxPoints?.[row])) ?? Infinity)
      : (maxPoints?.[column] ?? Infinity);
  const isByHand = Object.keys(hand).length > 0;
  const doubts = [
    isResubmitted && isByHand && "Resubmitted after you gave marks by hand.",
    isRescaled && "The rubric changed after you gave marks by hand.",
    ...Object.entries(hand).map(
      ([column, points]) =>
        (points < 0 || points > most(column)) &&
        `${column} is ${points}, which is outside 0 to ${most(column)}.`,
    ),
  ].filter((doubt) => doubt !== false && doubt !== undefined);
  if (doubts.length > 0) return [...doubts, "Check the marks, and then empty this cell."];
  return isResubmitted ? ["Resubmitted, and marked again."] : [];
}

/** What the instructor must still do, or an empty string. */
export function toDoText(student: Student, book: Gradebook): string {
  const { marking } = student;
  const check = doubtsOn(student, book);
  if (totalFor(student, book) !== undefined) return printable(check.join(" "));
  if (!marking) return "It is not marked yet.";
  if (marking.obstacle) return [...check, obstacleText(marking.obstacle)].join(" ");
  const questionOn = (id: string): string => {
    const result = marking.results.find((each) => each.id === id);
    return result?.isQuestion ? result.message : (QUESTIONS[id] ?? "");
  };
  const questions = book.rows
    .filter((row) => pointsOf(student, row) === undefined)
    .map((row) => {
      const score = marking.scores.find(({ name }) => name === row);
      if (!score) return `${row}: This row is new. Mark this student's files again.`;
      const search = score.unsearched ? [`Does its code have ${score.unsearched}?`] : [];
      return `${row}: ${score.ask ?? [...score.unknown.map(questionOn), ...search].join(" ")}`;
    });
  return printable([...check, ...questions].join(" "));
}

export function notesText(student: Student, { students, rows }: Gradebook): string {
  const twins = students.filter(
    (other) => other.key !== student.key && student.contents && other.contents === student.contents,
  );
  const byHand = [...rows, "Total"].filter((column) => student.hand[column] !== undefined);
  return [
    twins.length > 0 && `Identical to ${listText(twins.map((twin) => twin.student))}.`,
    byHand.length > 0 && `By hand: ${printable(byHand.join(", "))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export type SheetProblem =
  | { readonly cause: "no-header" }
  | { readonly cause: "no-student" | "several-students"; readonly row: number }
  | { readonly cause: "twice"; readonly row: number; readonly earlier: number }
  | {
      readonly cause: "no-number";
      readonly row: number;
      readonly student: string;
      readonly column: string;
      readonly cell: string;
    };

export function sheetProblemText(path: string, problem: SheetProblem): string {
  const where = "row" in problem ? `${path}, row ${problem.row}` : path;
  return `${where}: ${sheetCauseText(problem)} Nothing was changed.`;
}

function sheetCauseText(problem: SheetProblem): string {
  switch (problem.cause) {
    case "no-header":
      return "No row has the headings Student and ID, each in a column of its own. Save it as CSV with its first row, or delete it to get a new one.";
    case "no-student":
      return "The row has no Student and no ID. Fill one in, or delete the row.";
    case "several-students":
      return "Its name fits more than one student. Put back the name and the ID that it had.";
    case "twice":
      return `It has the same student or ID as row ${problem.earlier}. Delete one of the two, or mend its ID.`;
    case "no-number":
      return `${printable(problem.student)} has ${quoted(problem.cell)} under ${printable(problem.column)}, which is no number. Write points like 1.4 or 1,4, and words under Comment.`;
  }
}

export function folderProblemText(
  cause: "in-use" | "unreadable" | "foreign",
  path: string,
): string {
  return {
    "in-use": `Another marking is using this folder. Wait for it to end. If none is running, delete ${path}`,
    unreadable: `${path} is damaged, or is from a newer guess. Nothing was changed. Restore it, or choose another --out.`,
    foreign: `${path} has no record of guess mark beside it, so nothing was marked. Move it, or choose another --out.`,
  }[cause];
}

export function otherAssignmentText(folder: string, title: string): string {
  return `${folder} holds the marks for ${quoted(title)}, and both the title and the assignment differ. For a new assignment, choose another --out. Otherwise change one at a time.`;
}

export function cannotWriteText(path: string, error: unknown): string {
  return `Cannot write ${path}. ${reasonFor(error)} The earlier results are as they were.`;
}
