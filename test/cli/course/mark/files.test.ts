// What goes into and comes out of the marking, with no program to run.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { csvParseRows } from "d3-dsv";
import { expect, test } from "vitest";
import { openResults } from "../../../../src/cli/course/mark/results.js";
import { readSubmissions } from "../../../../src/cli/course/mark/submissions.js";
import { newFolder } from "../../../support/command.js";

test("a student is late if any of their files is, whichever was uploaded last", async () => {
  const folder = newFolder();
  const names = [
    "ann_LATE_1_10_a.c",
    "ann_1_11_b.c",
    "bo_2_12_a.c",
    "bo_LATE_2_13_b.c",
    "cy_3_14_a.c",
  ];
  for (const name of names) writeFileSync(join(folder, name), "");
  expect(await readSubmissions(folder, "")).toMatchObject([
    { student: "ann", isLate: true },
    { student: "bo", isLate: true },
    { student: "cy", isLate: false },
  ]);
});

test.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  [" =1", "' =1"],
  ["Ann;=1", "Ann;'=1"],
  ["Ann-Marie", "Ann-Marie"],
])("the name %j is written to both spreadsheets as %j", (student, cell) => {
  const folder = newFolder();
  const submission = { student, id: "1", isLate: false, files: [] };
  const scores = [{ name: "Hints", points: 1, maxPoints: 1, unknown: [] }];
  const marked = { submission, scores, results: [] };
  const save = openResults(folder, { title: "Lab", rows: ["Hints"], submissions: [submission] });
  save(marked, [marked]);
  for (const file of ["marks.csv", "canvas.csv"])
    expect(csvParseRows(readFileSync(join(folder, file), "utf8"))[1][0]).toBe(cell);
});

test("students whose names differ only in case or punctuation each get a feedback file", () => {
  const folder = newFolder();
  const submissions = ["Ann Li", "Ann-Li", "ann li"].map((student) => ({ student }));
  const save = openResults(folder, { title: "Lab", rows: [], submissions });
  for (const submission of submissions) save({ submission, scores: [], results: [] }, []);
  expect(readdirSync(join(folder, "feedback")).toSorted()).toEqual([
    "Ann_Li.txt",
    "Ann_Li_2.txt",
    "ann_li_3.txt",
  ]);
});
