// Why `guess mark` stops.

import { reasonFor } from "../../cli/io/failure.js";
import { printable, quoted } from "../../core/text/safe.js";

type RowProblem =
  | { cause: "no-student" | "unclosed" | "too-long" }
  | { cause: "unknown-code"; code: string }
  | { cause: "twice"; earlier: number }
  | { cause: "mixed-up" | "no-code"; column: string; owner: string }
  | { cause: "typed-over"; owner: string }
  | { cause: "no-id"; student: string; text: string }
  | { cause: "no-number"; student: string; column: string; text: string; was: string };

export type SheetProblem =
  { cause: "no-header" } | { cause: "no-heading"; column: string } | (RowProblem & { row: number });

export function sheetProblemText(path: string, problem: SheetProblem): string {
  const where = "row" in problem ? `${path}, row ${problem.row}` : path;
  return printable(`${where}: ${sheetCauseText(problem)} Nothing was changed.`);
}

function sheetCauseText(problem: SheetProblem): string {
  switch (problem.cause) {
    case "no-header":
      return "No row has the headings Student and ID, each in a column of its own. Save it as CSV with its first row, or move it away to get a new one.";
    case "no-heading":
      return `The heading ${quoted(problem.column)} is missing or renamed. If you changed it, put it back. Otherwise the sheet is from an earlier release: move it away to get a new one, and type your changes into that.`;
    case "unclosed":
      return 'A cell opens a quotation mark and does not close it. Close it, and write "" for each one inside the cell.';
    case "too-long":
      return "The row has more cells than there are headings. Put quotation marks around a cell that has a comma, or give the extra column a heading.";
    case "no-student":
      return "The row has no Student and no ID. Fill one in, or delete the row.";
    case "unknown-code":
      return `Its Row code, ${quoted(problem.code)}, is not from this folder. Put back the one that it had, or delete the row to have it written again. In a row that you add, leave it empty.`;
    case "twice":
      return `It is for the same student as row ${problem.earlier}. Delete one of the two. In a row that you add, leave Row code empty.`;
    case "mixed-up":
      return `Its ${problem.column} is that of ${problem.owner}, but its Row code is another student's. If you sorted only some columns, undo that. To move an ID, first empty it in the other row and run this again.`;
    case "no-code":
      return `It has no Row code, as if you had added it, but its ${problem.column} is that of ${problem.owner}, who has a row already. Delete it, and put your marks in the row that has the code.`;
    case "typed-over":
      return `Its Row code is that of ${problem.owner}, but both its Student and its ID are new. For another student, add a row with no Row code.`;
    case "no-id":
      return `${problem.student} has ${quoted(problem.text)} under ID, and Canvas's ids are digits alone.`;
    case "no-number": {
      const { student, text, column, was } = problem;
      const advice =
        was.includes(".") && /\d/.test(text)
          ? `It was ${was}, which a spreadsheet with decimal commas can turn into a date. Type ${was.replace(".", ",")} there, or delete the row to have it written again.`
          : "Write points like 1.4 or 1,4, and words under Comment.";
      return `${student} has ${quoted(text)} under ${column}, which is no number. ${advice}`;
    }
  }
}

export function folderProblemText(
  cause: "in-use" | "unreadable" | "foreign" | "edited",
  path: string,
): string {
  return {
    "in-use": `Another marking is using this folder. Wait for it to end. If none is running, delete ${path}`,
    unreadable: `${path} is damaged, or is from a newer guess. Nothing was changed. Restore it, or choose another --out.`,
    foreign: `${path} has no record of guess mark beside it, so nothing was marked. Move it, or choose another --out.`,
    edited: `${path} has been changed, and only marks.csv is read. Make your changes in marks.csv. Then delete or move this file, and run the command again.`,
  }[cause];
}

export function otherAssignmentText(
  folder: string,
  title: string,
  what: "title" | "rules",
): string {
  const [differs, cure] =
    what === "title"
      ? ["another title", `give --title ${quoted(title)}, or `]
      : ["other rules", ""];
  return `${folder} holds the marks for ${quoted(title)}. This assignment has ${differs}, and none of its submissions is there, so nothing was changed. For a new assignment, choose another --out. For the same one, ${cure}mark a download that you have marked before.`;
}

export function maybeOtherAssignmentText(folder: string, title: string, students: number): string {
  return `${folder} holds the marks for ${quoted(title)}. This input would replace the work of ${students} students, and none of its submissions is there, so nothing was changed. For a new assignment, choose another --out. If these are resubmissions, give --title ${quoted(title)}.`;
}

export function droppedTitleText(title: string, words: string): string {
  return `Canvas's import drops a column whose title has ${quoted(words)} in it, as ${quoted(title)} does. Rename the assignment in Canvas, and give its new name as --title.`;
}

export function cannotWriteText(path: string, error: unknown): string {
  return `Cannot write ${path}. ${reasonFor(error)} The earlier results are as they were.`;
}
