// The summary that ends a marking. Its last lines are the instructor's next step.

import { join } from "node:path";
import { figure, PLAIN } from "../../core/numbers/format.js";
import { printable } from "../../core/text/safe.js";
import { type Gradebook, type Student, totalFor } from "./gradebook.js";
import type { Written } from "./results.js";
import { cellsOf } from "./sheet.js";
import { listText } from "./words.js";

export interface Progress {
  readonly tested: number;
  readonly unchanged: number;
  readonly older: number;
  /** The students in the input whom an interruption left untested. */
  readonly left: number;
  /** The students of earlier markings who are not in this input. */
  readonly absent: number;
}

const format = PLAIN;
const MAX_FAULTS = 5;

/** `before` is the gradebook before the edits were read. */
export function summaryLines(
  book: Gradebook,
  before: Gradebook,
  progress: Progress,
  written: Written,
  folder: string,
): string[] {
  const { students } = book;
  const totals = students.flatMap((student) => totalFor(student, book) ?? []);
  const mean = totals.reduce((sum, total) => sum + total, 0) / totals.length;
  const faults = tally(
    students.flatMap(
      ({ marking }) =>
        marking?.results.flatMap(({ id, result }) => (result === "fail" ? id : [])) ?? [],
    ),
  );
  const unfinished = students.filter((student) => totalFor(student, book) === undefined);
  const toolFor = ({ marking }: Student): string[] =>
    marking?.obstacle?.cause === "missing-tool" ? [marking.obstacle.tool] : [];
  const nameOf = ({ student, id }: Student): string =>
    id && students.some((other) => other.student === student && other.id !== id)
      ? `${student} (${id})`
      : student;
  const toDo = students.flatMap((student) => {
    const text =
      cellsOf(student, book)["To do"] || (unfinished.includes(student) ? "It has no total." : "");
    const isListed =
      (student.marking || progress.left === 0) &&
      !(unfinished.includes(student) && toolFor(student).length > 0);
    return text && isListed ? printable(`${nameOf(student)}: ${text}`) : [];
  });
  const edits = students.flatMap((student) => {
    const { key, hand } = student;
    const earlier = before.students.find((each) => each.key === key)?.hand ?? {};
    const changed = [...book.rows, "Total"].filter((column) => hand[column] !== earlier[column]);
    const text = changed
      .map((column) => `${column} ${hand[column] ?? "is automatic again"}`)
      .join(", ");
    return text ? printable(`${nameOf(student)}: ${text}`) : [];
  });
  return [
    progressText(progress),
    `${format.count(totals.length)} of ${format.count(students.length, "student")} got a total${totals.length > 0 ? `, with a mean of ${figure(mean)}` : ""}.`,
    ...section(
      "Commonest faults:",
      faults.slice(0, MAX_FAULTS).map(([id, count]) => `${id}: ${format.count(count, "student")}`),
    ),
    ...section("Your new marks by hand:", edits),
    ...section(
      "Install, and mark again:",
      tally(unfinished.flatMap(toolFor)).map(
        ([tool, count]) => `${tool}, for ${format.count(count, "student")}`,
      ),
    ),
    ...section("To look at:", toDo),
    ...section(
      "You edited this feedback, so it gets no new marks. Delete a file to have it written again:",
      written.keptFeedback.map(printable),
    ),
    "",
    `The results are in ${printable(folder)}`,
    ...canvasLines(book, written),
    nextStepText(progress, unfinished.length, toDo.length > 0, written, book.title, folder),
  ];
}

function progressText({ tested, unchanged, older, left, absent }: Progress): string {
  return [
    `Marked ${format.count(tested, "submission")}.`,
    older > 0 && `Left out ${format.count(older)} that a later one has replaced.`,
    unchanged > 0 && `${format.count(unchanged)} had not changed.`,
    absent > 0 &&
      `Kept ${format.count(absent, "student who is", "students who are")} not in this input.`,
    left > 0 && `Stopped with ${format.count(left)} left.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function canvasLines({ students }: Gradebook, { hasCanvasCsv, inZip }: Written): string[] {
  if (!hasCanvasCsv)
    return [
      "There is no canvas.csv, since no file's name gives a certain Canvas id. To get one, fill in the ID column.",
    ];
  const namesOf = (isIt: (student: Student) => boolean): string =>
    listText(students.filter(isIt).map(({ student }) => student));
  const [noId, noFeedback] = [
    namesOf(({ id }) => !id),
    namesOf(({ key, marking }) => !!marking && !inZip.includes(key)),
  ];
  return [
    noId &&
      `canvas.csv leaves out those with no certain Canvas id, until you fill in their ID: ${noId}.`,
    noFeedback &&
      `Canvas has no file that can carry feedback for ${noFeedback}. Send theirs from the folder feedback.`,
  ].filter(Boolean);
}

function nextStepText(
  { left }: Progress,
  unfinished: number,
  hasDoubts: boolean,
  { hasCanvasCsv, inZip }: Written,
  title: string,
  folder: string,
): string {
  const path = (name: string): string => printable(join(folder, name));
  if (left > 0) return "Next: run the same command again, to mark the rest.";
  if (unfinished > 0)
    return `Next: in ${path("marks.csv")}, give the missing points or a total to ${format.count(unfinished, "student")}. Then run the same command again.`;
  const first = hasDoubts ? "look at the students listed above. Then " : "";
  const upload = inZip.length > 0 ? ` Give ${path("feedback.zip")} to Re-Upload Submissions.` : "";
  return hasCanvasCsv
    ? `Next: ${first}import ${path("canvas.csv")} in Canvas's gradebook, where the assignment must be called "${printable(title)}".${upload}`
    : `Next: ${first}take the totals from ${path("marks.csv")}, and hand out the files in ${path("feedback")}.`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
}

/** Commonest first. */
function tally(items: readonly string[]): [item: string, count: number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
