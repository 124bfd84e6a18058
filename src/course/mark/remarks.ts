// What marks.csv says about a student under Late, To do and Notes, and who is ready for Canvas.

import type { Gradebook, Remark, Student, Work } from "./gradebook.js";
import { entryIn, idOf, pointColumns, pointsOf, scoreOf, totalFor } from "./gradebook.js";
import { numberIn } from "./sheet.js";
import * as words from "./words.js";

export const REMARK_COLUMNS = ["Late", "To do", "Notes"];

/** Those that the instructor has deleted are left out. */
export function remarksOn(student: Student, book: Gradebook): Remark[] {
  const { work, hand } = student;
  const remark = (column: string, text: string, about = text): Remark[] => {
    const id = `${work?.serial} ${about}`;
    return hand.dismissed.includes(id) ? [] : [{ column, text, id }];
  };
  const others = book.students.filter(({ key }) => key !== student.key);
  const twins = others.filter((other) => work?.contents && other.work?.contents === work.contents);
  const sameId = others.find((other) => idOf(other) !== "" && idOf(other) === idOf(student));
  const byHand = pointColumns(student, book).filter(({ column }) => entryIn(student, column));
  const doubts = doubtsOn(student, book).flatMap(({ text, about }) => remark("To do", text, about));
  return [
    ...(work?.isLate ? remark("Late", "yes") : []),
    // Deleting the first cannot settle a shared id, and the second stays for as long as a doubt does.
    ...(sameId ? [{ column: "To do", text: words.sameIdText(sameId.student), id: "" }] : []),
    ...doubts,
    ...(doubts.length > 0 ? [{ column: "To do", text: words.SETTLE, id: "" }] : []),
    ...(work ? questionsOn(student, work, book) : []).flatMap((text) => remark("To do", text)),
    ...((work?.uploads.length ?? 0) > 1 ? remark("Notes", words.RESUBMITTED) : []),
    ...(twins.length > 0
      ? remark("Notes", words.twinsText(twins.map((each) => each.student)))
      : []),
    ...(byHand.length > 0
      ? remark("Notes", words.byHandText(byHand.map(({ column }) => column)))
      : []),
  ];
}

/** The cell's text: our remarks, and then the instructor's own words. */
export function remarkText(student: Student, remarks: readonly Remark[], column: string): string {
  const ours = remarks.flatMap((each) => (each.column === column ? each.text : []));
  return [...ours, entryIn(student, column)?.text].filter(Boolean).join(" ");
}

export function toDoOf(student: Student, book: Gradebook): string {
  return remarkText(student, remarksOn(student, book), "To do");
}

/** The total, once nothing about it is left to decide. */
export function finalTotal(student: Student, book: Gradebook): number | undefined {
  return toDoOf(student, book) === "" ? totalFor(student, book) : undefined;
}

/** The points that may be wrong. `about` stays the same for as long as the doubt is the same one. */
function doubtsOn(student: Student, book: Gradebook): { text: string; about: string }[] {
  const { work, hand } = student;
  const columns = pointColumns(student, book);
  const onEntries = hand.entries.flatMap(({ column, text, was, max: earlierMax, ...entry }) => {
    const now = columns.find((each) => each.column === column);
    if (!now && earlierMax === undefined) return [];
    const points = numberIn(text) ?? NaN;
    const { max = NaN, automatic } = now ?? {};
    const isLostPoint = !!was?.includes(".") && points === Number(was?.replace(".", ""));
    const checks: [words.Doubt, boolean][] = [
      ["lost-point", isLostPoint],
      ["dropped", !now],
      ["no-number", Number.isNaN(points)],
      ["out-of-range", !isLostPoint && (points < 0 || points > max)],
      ["rescaled", !!now && earlierMax !== `${max}`],
      ["new-work", entry.work !== work?.serial],
      ["overtaken", !!entry.isOvertaken && points !== automatic],
    ];
    return checks
      .filter(([, holds]) => holds)
      .map(([doubt]) => ({
        text: words.doubtText(doubt, { column, text, was, max, automatic }),
        about: `${doubt} ${column} ${text} ${doubt === "overtaken" ? automatic : max}`,
      }));
  });
  const stale = { text: words.NEEDS_FILES, about: book.basis };
  return isStale(student, book) && !work?.kept ? [stale, ...onEntries] : onEntries;
}

/** Whether the student's results or points are from before the assignment changed. */
function isStale({ work }: Student, { basis, rules }: Gradebook): boolean {
  return work?.earlier ? work.earlier.basis !== basis : (work?.tested?.rules ?? rules) !== rules;
}

/** What stands between the student and a total. */
function questionsOn(student: Student, { marking, kept }: Work, book: Gradebook): string[] {
  const feedback = `feedback/${student.key}.txt`;
  if (kept && isStale(student, book)) return [words.NOT_TESTED_AGAIN];
  if (totalFor(student, book) !== undefined) return [];
  if (!marking) return [words.NOT_MARKED];
  if (marking.obstacle) return [words.obstacleToDo(marking.obstacle, feedback)];
  const open = book.rubric
    .filter((row) => pointsOf(student, row) === undefined)
    .map((row) => ({ name: row.name, unknown: [], ...scoreOf(student, row) }));
  const unknown = [...new Set(open.flatMap((row) => row.unknown))];
  if (unknown.length > 1)
    return [
      words.unjudgedText(
        open.map(({ name }) => name),
        feedback,
      ),
    ];
  const result = marking.results.find(({ id }) => id === unknown[0]);
  return open.map((row) => words.questionText(row, result, feedback));
}
