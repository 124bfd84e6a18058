// Runs `guess mark`, and reads its results.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { csvFormat, csvParse, csvParseRows } from "d3-dsv";
import { zipSync } from "fflate";
import { folderOf, guess, newFolder } from "./command.js";

export const zipOf = (files, options) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])),
    options,
  );

/** The simplest bot assignment: the range has only one number. */
export const ONE_NUMBER = "bot: true\nmin: 1\nmax: 1\nrequirements: [finds]\n";

export const assignment = (text, files = {}) =>
  join(folderOf({ "lab.yaml": text, ...files }), "lab.yaml");

export function mark(lab, source, { out = join(newFolder(), "out"), options = [], env } = {}) {
  const run = guess(["mark", lab, source, "--out", out, ...options], "", env);
  const read = (name) => readFileSync(join(out, name), "utf8");
  const text = (name = "marks.csv") => read(name).replace(/^\ufeff/, "");
  const students = () => Object.fromEntries(csvParse(text()).map((row) => [row.Student, row]));
  return {
    ...run,
    folder: out,
    read,
    rows: (name) => csvParseRows(text(name)),
    students,
    totals: () =>
      Object.fromEntries(
        Object.entries(students()).map(([name, row]) => [
          name,
          row.Total || row["To do"].replace(/ Give a Total\.$/, ""),
        ]),
      ),
    /** Changes cells of marks.csv, by student and column. */
    edit: (changes) =>
      writeFileSync(
        join(out, "marks.csv"),
        csvFormat(csvParse(text()).map((row) => ({ ...row, ...changes[row.Student] }))),
      ),
  };
}
