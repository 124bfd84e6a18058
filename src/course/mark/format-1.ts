// Reads a results folder in format 1 as one in format 2. It had no record: only marks.csv, the
// feedback, and a list of their hashes.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Format2, sheetIn } from "./format-2.js";
import { hashOf, newKey } from "./gradebook.js";
import { totalOf } from "./rubric.js";
import { numberIn } from "./sheet.js";

/** Each of its lines has a hash, a space and a path. */
export const FORMAT_1_FILE = ".guess-mark";

const SCORE_LINE = /^ {2}(.+): ([\d.]+|\?) of ([\d.]+)(?:\. For more, your code needs (.*)\.)?$/gm;

/** Gives the record as it was written. The edits since are then read like any others. */
export function readFormat1(folder: string, title: string): Format2 {
  const read = (path: string): string =>
    existsSync(join(folder, path)) ? readFileSync(join(folder, path), "utf8") : "";
  const files = Array.from(
    read(FORMAT_1_FILE).matchAll(/^(\w+) (marks\.csv|feedback\/[^/\n]+)$/gm),
    ([, hash = "", path = ""]) => ({
      path,
      hash,
      text: read(path),
      isIntact: hashOf(read(path)) === hash,
    }),
  );
  const { columns, rows: sheetRows } = sheetIn(folder, "marks.csv");
  const isSheetIntact = files.some(({ path, isIntact }) => path === "marks.csv" && isIntact);
  const feedbacks = files.filter(({ path }) => path !== "marks.csv");
  const scoresIn = (text: string): RegExpExecArray[] => [
    ...(text.split("\n\n")[1] ?? "").matchAll(SCORE_LINE),
  ];
  const named = feedbacks.flatMap(({ text }) => scoresIn(text).map(([, name]) => name));
  const between = columns.slice(2, Math.max(2, columns.indexOf("Total")));
  const rows = between.filter((column) => named.length === 0 || named.includes(column));

  const students = sheetRows.flatMap(({ cells }): Format2["students"] => {
    const [student = "", id = "", late, toDo = ""] = ["Student", "ID", "Late", "To do"].map(
      (each) => cells.get(each),
    );
    const stem = `feedback/${newKey({ student, id }, [])}`;
    const isTheirs = ({ path, text }: (typeof feedbacks)[number]): boolean =>
      id
        ? path.endsWith(`_${id}.txt`)
        : !!text.split("\n")[0]?.endsWith(`: ${student}`) && path.startsWith(stem);
    const file = feedbacks.find(isTheirs) ?? feedbacks.find(({ path }) => path === `${stem}.txt`);
    // A row with no feedback was added by hand, and is read with the other edits.
    if (!file) return [];
    // Edited feedback no longer shows which points were ours, so all then count as given by hand.
    const scores = scoresIn(file.text).map(([, name = "", points, maxPoints, missing]) => {
      const ours = file.isIntact && points !== "?" ? Number(points) : undefined;
      return {
        name,
        maxPoints: Number(maxPoints),
        missing,
        unknown: [],
        points: isSheetIntact ? numberIn(cells.get(name)) : ours,
      };
    });
    const points = rows.map((row) => scores.find(({ name }) => name === row)?.points);
    const reason = isSheetIntact || totalOf(points) === undefined ? toDo : "";
    const written = {
      ...Object.fromEntries(rows.map((row, index) => [row, `${points[index] ?? ""}`])),
      Student: student,
      ID: id,
      Total: `${totalOf(points) ?? ""}`,
      Late: late === "yes" ? "yes" : "",
      "To do": reason,
    };
    return [
      {
        student,
        key: id || `name ${student}`,
        id: id || undefined,
        isLate: late === "yes",
        hand: {},
        typed: {},
        marking: { results: [], scores, obstacle: reason ? { cause: "other", reason } : undefined },
        written: [written],
        feedback: { path: file.path, hashes: [file.hash] },
        earlierDetails: file.text.split("\n\n").slice(2).join("\n\n").trimEnd(),
      },
    ];
  });
  return {
    title: sheetIn(folder, "canvas.csv").columns[3] ?? title,
    rows,
    extraColumns: [],
    students,
  };
}
