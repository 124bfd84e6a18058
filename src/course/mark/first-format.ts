// Opens a results folder in format 1. That had no record: only marks.csv, the feedback, and a list
// of their hashes.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Cells, type Gradebook, hashOf, newStudent, type Student } from "./gradebook.js";
import { totalOf } from "./rubric.js";
import { numberIn, readSheet, type Sheet } from "./sheet.js";
import { keyOf } from "./submissions.js";

/** Each of its lines has a hash, a space and a path. */
export const FIRST_FORMAT_FILE = ".guess-mark";

const SCORE_LINE = /^ {2}(.+): ([\d.]+|\?) of ([\d.]+)(?:\. For more, your code needs (.*)\.)?$/gm;

/** Gives the gradebook as it was written. The edits since are then read like any others. */
export function readFirstFormat(folder: string, title: string): Gradebook {
  const read = (path: string): string =>
    existsSync(join(folder, path)) ? readFileSync(join(folder, path), "utf8") : "";
  const files = Array.from(
    read(FIRST_FORMAT_FILE).matchAll(/^(\w+) (marks\.csv|feedback\/[^/\n]+)$/gm),
    ([, hash = "", path = ""]) => ({
      path,
      hash,
      text: read(path),
      isIntact: hashOf(read(path)) === hash,
    }),
  );
  const sheet: Pick<Sheet, "columns" | "rows"> = read("marks.csv")
    ? readSheet(join(folder, "marks.csv"))
    : { columns: [], rows: [] };
  const feedbacks = files.filter(({ path }) => path !== "marks.csv");
  const scoresIn = (text: string): RegExpExecArray[] => [
    ...(text.split("\n\n")[1] ?? "").matchAll(SCORE_LINE),
  ];
  const named = feedbacks.flatMap(({ text }) => scoresIn(text).map(([, name]) => name));
  const between = sheet.columns.slice(2, Math.max(2, sheet.columns.indexOf("Total")));
  const rows = between.filter((column) => named.length === 0 || named.includes(column));

  const students = sheet.rows.flatMap(({ cells }): Student[] => {
    const identity = { student: cells.Student ?? "", id: cells.ID || undefined };
    const stem = [identity.student.slice(0, 60), identity.id]
      .filter(Boolean)
      .join("_")
      .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "_");
    const isTheirs = ({ path, text }: (typeof feedbacks)[number]): boolean =>
      identity.id
        ? path.endsWith(`_${identity.id}.txt`)
        : !!text.split("\n")[0]?.endsWith(`: ${identity.student}`) &&
          path.startsWith(`feedback/${stem}`);
    const file =
      feedbacks.find(isTheirs) ?? feedbacks.find(({ path }) => path === `feedback/${stem}.txt`);
    // A row with no feedback was added by hand, and is read with the other edits.
    if (!file) return [];
    // Edited feedback no longer shows which points were ours, so all then count as given by hand.
    const isSheetIntact = files.some(({ path, isIntact }) => path === "marks.csv" && isIntact);
    const scores = scoresIn(file.text).map(([, name = "", points, maxPoints, missing]) => ({
      name,
      maxPoints: Number(maxPoints),
      missing,
      needs: [],
      unknown: [],
      points: isSheetIntact
        ? numberIn(cells[name])
        : file.isIntact && points !== "?"
          ? Number(points)
          : undefined,
    }));
    const points = rows.map((row) => scores.find(({ name }) => name === row)?.points);
    const toDo = cells["To do"] ?? "";
    const written: Cells = {
      ...Object.fromEntries(rows.map((row, index) => [row, `${points[index] ?? ""}`])),
      ID: identity.id ?? "",
      Total: `${totalOf(points) ?? ""}`,
      Late: cells.Late === "yes" ? "yes" : "",
      "To do": isSheetIntact || totalOf(points) === undefined ? toDo : "",
    };
    return [
      {
        ...newStudent(identity, keyOf(identity)),
        isLate: cells.Late === "yes",
        marking: {
          results: [],
          scores,
          obstacle: written["To do"] ? { cause: "other", reason: toDo } : undefined,
        },
        written: [written],
        feedback: { path: file.path, hashes: [file.hash] },
        earlierDetails: file.text.split("\n\n").slice(2).join("\n\n").trimEnd(),
      },
    ];
  });
  const earlierTitle = read("canvas.csv")
    ? readSheet(join(folder, "canvas.csv")).columns[3]
    : undefined;
  return { title: earlierTitle ?? title, rows, extraColumns: [], students };
}
