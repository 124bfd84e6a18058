// A class that is marked on values: no folder, no program and no process.

import { csvFormat, csvParse } from "d3-dsv";
import { withEdits } from "../../src/course/mark/edits.js";
import { feedbackText } from "../../src/course/mark/feedback.js";
import { studentFor, withMarking, withStudent, withUpload } from "../../src/course/mark/roster.js";
import { canvasCsv, marksCsv } from "../../src/course/mark/rows.js";
import { readSheet } from "../../src/course/mark/sheet.js";
import { summaryLines } from "../../src/course/mark/summary.js";

/** Each row gives its points if the requirement of its name passes, and otherwise 0.25. */
export const rubricOf = (maxima) =>
  Object.entries(maxima).map(([name, points]) => ({
    name,
    levels: [
      { points, needs: [name] },
      { points: 0.25, needs: [] },
    ],
  }));

export const parse = (text) => [...csvParse(text.replace(/^\ufeff/, ""))];

/** The sheet with these cells changed, by student. `null` deletes a row, and a new name adds one. */
export function edited(text, changes) {
  const rows = parse(text);
  const added = Object.keys(changes).filter((name) => !rows.some((row) => row.Student === name));
  return csvFormat(
    [...rows, ...added.map((Student) => ({ Student }))]
      .filter((row) => changes[row.Student] !== null)
      .map((row) => ({ ...row, ...changes[row.Student] })),
  );
}

export function newMarking(maxima = { A: 1.33, B: 2 }) {
  const empty = { title: "Lab", rules: "", ownColumns: [], students: [], versions: [], totals: [] };
  let [book, stamp] = [{ ...empty, rubric: rubricOf(maxima) }, 0];
  const marking = {
    sheet: undefined,
    summary: "",
    /** Reads the sheet, takes uploads such as { student, id, A: "pass" }, and writes the results. */
    run(uploads = [], rubric = undefined) {
      const before = book;
      if (rubric) book = { ...book, rubric: Array.isArray(rubric) ? rubric : rubricOf(rubric) };
      if (marking.sheet)
        book = withEdits(book, readSheet("marks.csv", Buffer.from(marking.sheet), ["A", "B"]));
      for (const { student, id, files = `${++stamp}`, ...found } of uploads) {
        const upload = { student, id, files, stamp, isLate: false, canvasNames: [] };
        const next = withUpload(studentFor(upload, book), upload);
        const results = Object.entries(found).map(([id, result]) =>
          result.result ? { id, ...result } : { id, result, message: `${id} is ${result}.` },
        );
        book = withStudent(book, { ...next, work: withMarking(next.work, { results }, book) });
      }
      ({ book, text: marking.sheet } = marksCsv(book));
      const written = { paths: ["canvas.csv"], keptFeedback: [] };
      marking.summary = summaryLines(
        book,
        before,
        undefined,
        { tested: 0, left: 0 },
        written,
        "out",
      ).join("\n");
      return marking;
    },
    /** Saves changes to the latest sheet, or to an older one, and marks again. */
    save(changes, sheet = marking.sheet) {
      marking.sheet = edited(sheet, changes);
      return marking.run();
    },
    row: (name) => parse(marking.sheet).find(({ Student }) => Student === name),
    canvasText: () => canvasCsv(book),
    canvas: () =>
      Object.fromEntries(parse(canvasCsv(book)).map((row) => [row.ID, Number(row.Lab)])),
    feedback: (name) =>
      feedbackText(
        book.students.find(({ student }) => student === name),
        book,
      ),
  };
  return marking;
}
