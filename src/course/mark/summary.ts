// The summary that ends a marking. Its last lines are the instructor's next step.

import { join } from "node:path";
import { figure, PLAIN } from "../../core/numbers/format.js";
import { printable, quoted } from "../../core/text/safe.js";
import {
  entryIn,
  type Gradebook,
  idOf,
  maxTotal,
  NO_HAND,
  type Student,
  totalFor,
} from "./gradebook.js";
import { carrierFor } from "./re-upload.js";
import { finalTotal, toDoOf } from "./remarks.js";
import { PART, WHOLE, type Written } from "./results.js";
import { isForCanvas } from "./rows.js";
import { listText } from "./words.js";

export interface Progress {
  tested: number;
  unchanged: number;
  older: number;
  /** The students whom an interruption left untested. */
  left: number;
  /** The students of earlier markings who are not in this input. */
  absent: number;
}

const format = PLAIN;
const MAX_FAULTS = 5;

/** `before` is the gradebook before the edits were read. `part` is the input, if others are absent. */
export function summaryLines(
  book: Gradebook,
  before: Gradebook,
  part: readonly Student[] | undefined,
  progress: Progress,
  written: Written,
  folder: string,
): string[] {
  const { students } = book;
  const totals = students.flatMap((student) => finalTotal(student, book) ?? []);
  const mean = totals.reduce((sum, total) => sum + total, 0) / totals.length;
  const results = students.flatMap(({ work }) => work?.marking?.results ?? []);
  const faults = tally(results.flatMap(({ id, result }) => (result === "fail" ? id : [])));
  const toolFor = (student: Student): string[] => {
    const obstacle = student.work?.marking?.obstacle;
    return obstacle?.cause === "missing-tool" && totalFor(student, book) === undefined
      ? [obstacle.tool]
      : [];
  };
  const nameOf = ({ student, key }: Student): string =>
    students.some((other) => other.student === student && other.key !== key) ? key : student;
  const unfinished = students.filter((student) => finalTotal(student, book) === undefined);
  const toDo = unfinished
    .filter(
      (student) => (student.work?.marking || progress.left === 0) && toolFor(student).length === 0,
    )
    .map(
      (student) =>
        `${nameOf(student)}: ${toDoOf(student, book) || "It has no total. Give one, or its points."}${entryIn(student, "To do") ? " (Empty the cell when it is settled.)" : ""}`,
    );
  const gone = before.students.filter(({ key }) => !students.some((each) => each.key === key));
  const edits = [
    ...students.flatMap((student) => {
      const changes = changesText(
        before.students.find(({ key }) => key === student.key),
        student,
      );
      return changes ? `${nameOf(student)}: ${changes}` : [];
    }),
    ...gone.map(
      (each) =>
        `${each.student}: the row that you added is no longer in the sheet. ${changesText(each, { ...each, hand: NO_HAND })}`,
    ),
  ];
  const changed = students.flatMap((student) => {
    const [was, total] = [
      before.totals.find(([key]) => key === student.key)?.[1],
      finalTotal(student, book),
    ];
    return was === undefined || total === undefined || was === total
      ? []
      : { student, text: `${nameOf(student)} from ${was} to ${total}` };
  });
  const lacking = changed.filter(({ student }) => part && !part.includes(student));
  const path = (name: string): string => printable(join(folder, name));
  const has = (name: string): boolean => written.paths.includes(name);
  const max = maxTotal(book) === Infinity ? "" : ` out of ${maxTotal(book)}`;
  return [
    progressText(progress),
    `${format.count(totals.length)} of ${format.count(students.length, "student")} got a final total${max}${totals.length > 0 ? `, with a mean of ${figure(mean)}` : ""}.`,
    ...section(
      "Commonest faults:",
      faults.slice(0, MAX_FAULTS).map(([id, count]) => `${id}: ${format.count(count, "student")}`),
    ),
    ...section("Your changes:", edits),
    ...section(
      "Totals that have changed since the student was last in the input:",
      changed.length > 0 ? [listText(changed.map(({ text }) => text))] : [],
    ),
    ...section(
      "Install, and mark again:",
      tally(students.flatMap(toolFor)).map(
        ([tool, count]) => `${tool}, for ${format.count(count, "student")}`,
      ),
    ),
    ...section("To do, before these students have a final total:", toDo),
    ...section(
      "You edited this feedback, so it goes out as it is, with the marks that it had. Delete a file to have it written again:",
      written.keptFeedback,
    ),
    "",
    `The results are in ${printable(folder)}`,
    ...(has(WHOLE.csv) ? canvasLines(book) : [NO_CANVAS_CSV]),
    ...(has(PART.csv) ? [partText(lacking.length)] : []),
    nextStepText(progress.left, unfinished.length, has, path),
  ];
}

/** Each entry that was given or taken back. */
function changesText(before: Student | undefined, now: Student): string {
  const columns = [before, now].flatMap(
    (each) => each?.hand.entries.map(({ column }) => column) ?? [],
  );
  const shown = (text: string): string => (/^-?[\d.]+$/.test(text) ? text : quoted(text));
  return [...new Set(columns)]
    .flatMap((column) => {
      const [was, text] = [before, now].map((each) => each && entryIn(each, column)?.text);
      if (was === text || (column === "ID" && before && idOf(before) === idOf(now))) return [];
      if (text === undefined)
        return was ? `${column} ${shown(was)} taken back` : `${column} is back`;
      return text
        ? `${column} ${shown(text)}${was ? ` in place of ${shown(was)}` : ""}`
        : `${column} emptied`;
    })
    .join(", ");
}

function progressText({ tested, unchanged, older, left, absent }: Progress): string {
  return [
    `Marked ${format.count(tested, "submission")}.`,
    older > 0 && `Left out ${format.count(older)} that a later one has replaced.`,
    unchanged > 0 && `${format.count(unchanged)} needed no new test.`,
    absent > 0 &&
      `Kept ${format.count(absent, "student who is", "students who are")} not in this input.`,
    left > 0 && `Stopped with ${format.count(left)} left.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const NO_CANVAS_CSV =
  "There is no canvas.csv, since no file's name gives a certain Canvas id. To get one, fill in the ID column.";

function canvasLines(book: Gradebook): string[] {
  const namesOf = (isIt: (student: Student) => unknown): string =>
    listText(book.students.filter(isIt).map(({ student }) => student));
  const noId = namesOf((student) => !idOf(student));
  const noFeedback = namesOf(
    (student) => student.work && isForCanvas(student, book) && !carrierFor(student),
  );
  const worth =
    maxTotal(book) === Infinity
      ? ""
      : `, and be worth ${format.count(maxTotal(book), "point")}, since Canvas takes points as they are`;
  return [
    `In Canvas, the assignment must be called "${printable(book.title)}"${worth}.`,
    noId && `Those with no certain Canvas id are left out until you fill in their ID: ${noId}.`,
    noFeedback &&
      `Canvas has no file that can carry feedback for ${noFeedback}. Send theirs from the folder feedback.`,
  ].filter(Boolean);
}

/** `lacking` is how many students outside the input have a new total. */
function partText(lacking: number): string {
  const files = `${PART.csv} and ${PART.zip} have only the students in this input`;
  if (lacking > 0)
    return `${files}, and so lack the new ${lacking === 1 ? "total of 1 other" : `totals of ${format.count(lacking)} others`}. Unless Canvas has those already, use the files for the whole class.`;
  return `${files}. Use them if Canvas has the rest of the class already. The files for the whole class would overwrite grades that you changed in Canvas, and repeat each comment.`;
}

function nextStepText(
  left: number,
  unfinished: number,
  has: (name: string) => boolean,
  path: (name: string) => string,
): string {
  if (left > 0) return "Next: run the same command again, to mark the rest.";
  if (unfinished > 0)
    return `Next: in ${path("marks.csv")}, finish the ${format.count(unfinished, "student")} with no final total. Then run the same command again.`;
  if (!has(WHOLE.csv))
    return `Next: take the totals from ${path("marks.csv")}, and hand out the files in ${path("feedback")}.`;
  const either = (kind: "csv" | "zip"): string =>
    [PART[kind], WHOLE[kind]].filter(has).map(path).join(" or ");
  const upload = has(WHOLE.zip) ? ` Give ${either("zip")} to Re-Upload Submissions.` : "";
  return `Next: import ${either("csv")} in Canvas's gradebook.${upload}`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines.map((line) => `  ${printable(line)}`)] : [];
}

/** Commonest first. */
function tally(items: readonly string[]): [item: string, count: number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
