// Opens a results folder in format 2, with the edits that were saved to its two sheets. Its rows
// have no code, so each gets one here by its name and id.

import { existsSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import * as v from "valibot";
import type { AssignmentFile } from "../assignments/file.js";
import { withEdits } from "./edits.js";
import type { CellEntry, Gradebook, RowVersion, Student, Work } from "./gradebook.js";
import { hashOf, newKey } from "./gradebook.js";
import type { Marking } from "./marking.js";
import { REMARK_COLUMNS } from "./remarks.js";
import { maxOf, type Score, totalOf } from "./rubric.js";
import {
  CODE_COLUMN,
  numberIn,
  OWN_COLUMNS,
  readSheet,
  type Sheet,
  type SheetRow,
} from "./sheet.js";
import { OLD_SHEET } from "./words.js";

interface OldStudent extends Partial<Pick<Work, "isLate" | "canvasNames" | "contents">> {
  student: string;
  /** `key` is the id in the download, or "name" and the name. `id` may have been typed. */
  key: string;
  id?: string;
  marking?: Marking &
    Pick<Work, "hadWindowsLineEnds"> & { scores: (Score & { name: string; maxPoints: number })[] };
  /** `rubric` is a hash of the assignment's whole file. */
  tested?: { rubric: string };
  versions?: Work["uploads"];
  hand: Record<string, number>;
  /** The text in each other column, and the text of ours that it was typed over. */
  typed: Record<string, { text: string; over: string }>;
  /** The latest versions of the row, newest first. */
  written: Record<string, string>[];
  feedback?: { path: string; hashes: string[] };
  earlierDetails?: string;
}

export interface Format2 extends Partial<Pick<Gradebook, "fileTitle">> {
  title: string;
  assignment?: string;
  rows: string[];
  extraColumns: string[];
  maxPoints?: Record<string, number>;
  students: OldStudent[];
}

export const FORMAT_2 = v.custom<Format2>((record) =>
  v.is(
    v.object({ format: v.literal(2), students: v.array(v.object({ written: v.array(v.any()) })) }),
    record,
  ),
);

export function sheetIn(folder: string, name: string, known?: readonly string[]): Sheet {
  const path = join(folder, name);
  return existsSync(path)
    ? readSheet(path, readFileSync(path), known)
    : { path, columns: [], rows: [] };
}

export function fromFormat2(
  old: Format2,
  folder: string,
  empty: Gradebook,
  file: AssignmentFile,
): { before: Gradebook; book: Gradebook } {
  const [marks, canvas] = [sheetIn(folder, "marks.csv", old.rows), sheetIn(folder, "canvas.csv")];
  const rowOf = matched(old.students, marks.rows);
  const converted = old.students.map((each) => convert(each, rowOf.get(each), old, empty, file));
  const hashAt = (path: string): string => hashOf(existsSync(path) ? readFileSync(path) : "");
  const rules = hashOf(
    JSON.stringify([file.min, file.max, file.limit, file.texts, file.requirements, file.bot]),
  );
  const feedback = old.students.flatMap(({ feedback }) =>
    feedback ? [[feedback.path, feedback.hashes]] : [],
  );
  const before: Gradebook = {
    ...empty,
    title: old.title,
    fileTitle: old.fileTitle ?? old.title,
    rules: (old.assignment ?? rules) === rules ? empty.rules : "",
    students: converted.map(({ student }) => student),
    versions: converted.map(({ version }) => version),
    totals: converted.flatMap(({ version: { key, cells } }) =>
      cells.flatMap(({ column, text }) =>
        column === "Total" && text ? [[key, Number(text)] as const] : [],
      ),
    ),
    sheet: hashAt(marks.path),
    written: { ...Object.fromEntries(feedback), "canvas.csv": [hashAt(canvas.path)] },
  };

  const inCanvas = matched(old.students, canvas.rows);
  const totalIn = (row?: SheetRow): string => row?.cells.get(canvas.columns[3] ?? "") ?? "";
  const rows = old.students.map((each, index): SheetRow => {
    const { number = 0, cells: saved = [] } = rowOf.get(each) ?? {};
    const [latest = {}, ...older] = each.written;
    const cells = new Map([
      ...Object.entries(latest),
      ...saved,
      [CODE_COLUMN, `${index}`] as const,
    ]);
    const hadIn = (versions: typeof older, column: string, text?: string): boolean =>
      versions.some((version) => numberIn(version[column]) === numberIn(text));
    const total = totalIn(inCanvas.get(each));
    if (
      total &&
      !hadIn(each.written, "Total", total) &&
      hadIn([latest], "Total", cells.get("Total"))
    )
      cells.set("Total", total);
    // Points that an older version had may be an edit, or may come from a sheet that stayed open.
    const isInDoubt = [...old.rows, "Total"].some((column) => {
      const text = cells.get(column);
      return text && !hadIn([latest], column, text) && hadIn(older, column, text);
    });
    if (isInDoubt) cells.set("To do", `${cells.get("To do")} ${OLD_SHEET}`.trim());
    return { number, cells };
  });
  const added = marks.rows.filter((row) => ![...rowOf.values()].includes(row));
  const addedInCanvas = canvas.rows
    .filter((row) => totalIn(row) && ![...inCanvas.values()].includes(row))
    .filter((row) => !added.some(({ cells }) => cells.get("ID") === row.cells.get("ID")))
    .map((row) => ({ ...row, cells: new Map(row.cells).set("Total", totalIn(row)) }));
  const columns = [
    ...new Set([...OWN_COLUMNS, ...old.rows, ...old.extraColumns, ...marks.columns]),
  ];
  const book = withEdits(before, {
    ...marks,
    columns,
    rows: [...rows, ...added, ...addedInCanvas],
  });
  return { before, book: { ...book, versions: [] } };
}

/** Pairs rows with students: by name and id, and then by whichever of the two only one still has. */
function matched(
  students: readonly OldStudent[],
  rows: readonly SheetRow[],
): Map<OldStudent, SheetRow> {
  const pairs = new Map<OldStudent, SheetRow>();
  for (const columns of [["Student", "ID"], ["Student"], ["ID"]])
    for (const row of rows.filter((each) => ![...pairs.values()].includes(each))) {
      const [only, other] = students.filter(
        (each) =>
          !pairs.has(each) &&
          columns.every((column) => each.written[0]?.[column] === row.cells.get(column)),
      );
      if (only && !other && columns.some((column) => row.cells.get(column))) pairs.set(only, row);
    }
  return pairs;
}

function convert(
  old: OldStudent,
  row: SheetRow | undefined,
  { rows, maxPoints, students }: Format2,
  book: Gradebook,
  file: AssignmentFile,
): { student: Student; version: RowVersion } {
  const {
    marking,
    written: [latest = {}],
    earlierDetails: details,
  } = old;
  const scores = marking?.scores ?? [];
  const most = (name: string): number | undefined =>
    maxPoints?.[name] ?? book.rubric.filter((each) => each.name === name).map(maxOf)[0];
  const maxIn = (column: string): string =>
    `${column === "Total" ? totalOf(rows.map(most)) : most(column)}`;
  // Format 1 has no hash of its assignment, so we can only see whether its points fit this rubric.
  const fits = (
    { name, points, maxPoints: max }: (typeof scores)[number],
    index: number,
  ): boolean => {
    const now = book.rubric[index];
    return (
      now?.name === name &&
      maxOf(now) === max &&
      (!points || now.levels.some((level) => level.points === points))
    );
  };
  const isCurrent = old.tested
    ? old.tested.rubric === hashOf(readFileSync(file.path))
    : scores.every(fits);
  const work = marking && {
    serial: 1,
    uploads: old.versions ?? [],
    isLate: !!old.isLate,
    canvasNames: old.canvasNames ?? [],
    contents: old.contents,
    hadWindowsLineEnds: marking.hadWindowsLineEnds,
    marking: { results: marking.results, errors: marking.errors, obstacle: marking.obstacle },
    earlier: { scores, details, basis: isCurrent || scores.length === 0 ? book.basis : undefined },
  };
  // A doubt that the sheet still shows stays one.
  const toDo = row?.cells.get("To do") ?? latest["To do"] ?? "";
  const serial = toDo.includes("Resubmitted after") ? 0 : work?.serial;
  const id = work && /^\d+$/.test(old.key) ? old.key : undefined;
  const entries: CellEntry[] = [
    ...Object.entries(old.hand).map(([column, points]) => {
      const max = toDo.includes("The rubric changed") ? "earlier" : maxIn(column);
      return { column, text: `${points}`, work: serial, max };
    }),
    ...Object.entries(old.typed)
      .map(([column, { text, over }]) => ({
        column,
        text: REMARK_COLUMNS.includes(column) ? text.replace(over, "").trim() : text,
        work: work?.serial,
      }))
      .filter(({ text }) => text),
    ...(old.id === id ? [] : [{ column: "ID", text: old.id ?? "" }]),
  ];
  const hand = { entries, dismissed: [] };
  const key = old.feedback ? parse(old.feedback.path).name : newKey(old, []);
  const remarks = REMARK_COLUMNS.map((column) => {
    const own = entries.find((entry) => entry.column === column)?.text ?? "";
    return { column, id: "", text: (latest[column] ?? "").replace(own, "").trim() };
  });
  const cells = [...new Set([...rows, "Total", ...Object.keys(latest)])].map((column) => ({
    column,
    text: latest[column] ?? "",
    max: [...rows, "Total"].includes(column) ? maxIn(column) : undefined,
    automatic: scores.find(({ name }) => name === column)?.points,
  }));
  return {
    student: { student: old.student, id, key, hand, work, wasAdded: !work },
    version: { code: `${students.indexOf(old)}`, key, work: work?.serial, hand, remarks, cells },
  };
}
