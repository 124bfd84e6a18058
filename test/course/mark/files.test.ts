// Who the students in a download are, with no program to run.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { csvParseRows } from "d3-dsv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newKey } from "../../../src/course/mark/gradebook.js";
import { codeIn, programIn } from "../../../src/course/mark/program.js";
import { keysIn } from "../../../src/course/mark/record.js";
import { byStudent, readSubmissions } from "../../../src/course/mark/submissions.js";
import { readContents } from "../../../src/course/mark/unpack.js";
import { folderOf, newFolder } from "../../support/command.js";
import { zipOf } from "../../support/mark.js";
import { newMarking } from "../../support/marking.js";

const group = (paths, known = []) =>
  byStudent(
    paths.map((path) => ({ path, open: path })),
    known,
  );
const who = (paths, known) =>
  group(paths, known).map(({ student, id = "-" }) => `${student} ${id}`);

test("a student is late if any of their files is", () => {
  const names = [
    "ann_LATE_1_10_a.c",
    "ann_1_11_b.c",
    "bo_2_12_a.c",
    "bo_LATE_2_13_b.c",
    "cy_3_14_a.c",
  ];
  expect(group(names).map(({ isLate }) => isLate)).toEqual([true, true, false]);
});

test.each([
  [
    ["o_neilann_LATE_12_34_lab_5_2_x.sh", "李明_13_link.html", "LATE_anon_84231_35_a.sh"],
    ["anon_84231 -", "o_neilann 12", "李明 13"],
  ],
  [
    ["team_1_5001_9001_game.sh", "pair_1_5002_9002_game.sh"],
    ["pair_1 5002", "team_1 5001"],
  ],
  [
    ["red_1_5001_9001_a.sh", "blue_2_5002_9002_a.sh", "pink_3_5003_9003_a.sh"],
    ["blue_2_5002 -", "pink_3_5003 -", "red_1_5001 -"],
  ],
  [
    ["team_1_5001_9001_a.sh", "team_2_5002_9002_a.sh", "team_3_5003_9003_a.sh"],
    ["team_1 5001", "team_2 5002", "team_3 5003"],
  ],
  [
    ["ann_5001_9001_3_guess.sh", "bo_5002_9002_3_guess.sh"],
    ["ann 5001", "bo 5002"],
  ],
  [
    [
      "ann_501_9001_20261234_lab5.sh",
      "bo_502_9002_20261235_lab5.sh",
      "cy_LATE_503_9003_20261236_lab5.sh",
    ],
    ["ann 501", "bo 502", "cy 503"],
  ],
  [
    [
      "ann_501_9001_20261234_lab5.sh",
      "bo_502_9002_20261235_lab5.sh",
      "cy_503_9003_20261236_lab5.sh",
    ],
    ["ann 501", "bo 502", "cy 503"],
  ],
  [
    ["team_1_5001_9001_game.sh", "ann_5002_9002_game.sh"],
    ["ann 5002", "team_1 5001"],
  ],
  [
    ["ann_5001_9001_lab_5_2_a.sh", "bo_5002_9002_lab_5_2_a.sh"],
    ["ann 5001", "bo 5002"],
  ],
  [
    ["ann_2026_11_03.sh", "bo_2026_11_03.sh"],
    ["ann_2026_11_03 -", "bo_2026_11_03 -"],
  ],
  [["ann_2026_11_03.sh"], ["ann_2026_11_03 -"]],
  [
    ["ann_7_1_a.sh", "bo_7_2_a.sh"],
    ["ann_7_1_a -", "bo_7_2_a -"],
  ],
  [
    ["ann_1_2_a.sh", "bo.sh", "cy.sh"],
    ["ann_1_2_a -", "bo -", "cy -"],
  ],
  [
    ["ann.lee", "ann.kim", "bo.sh~", "cy/Game.class", ".DS_Store"],
    ["ann.kim -", "ann.lee -", "bo -", "cy -"],
  ],
])("the download %j has the students %j", (paths, students) => {
  expect(who(paths)).toEqual(students);
});

test("one late file finds its group, whose id is known from the first download", () => {
  expect(who(["team_1_5001_9005_game.sh"], [{ student: "team_1", id: "5001" }])).toEqual([
    "team_1 5001",
  ]);
});

test("a name that can be read in two ways never takes the id of another student", () => {
  const names = ["ann_5001_9001_a.sh", "bo_5001_5002_9002_a.sh"];
  expect(who(names)).toEqual(["ann 5001", "bo_5001 5002"]);
});

test("line ends are mended in a text, and a binary file stays as it is", async () => {
  const file = (path, text) => ({ path, open: () => Readable.from([Buffer.from(text)]) });
  const { files } = await readContents([file("a.sh", "a\r\nb"), file("a.o", "\0a\r\nb")]);
  expect(files.map(({ bytes }) => `${bytes}`)).toEqual(["a\nb", "\0a\r\nb"]);
});

test("every entry of a download is in exactly one row, with its own student and no wrong id", () => {
  const name = fc.constantFrom("ann", "de_la_cruz", "team_1", "pair_1", "cs_1_2_team", "müller");
  const file = fc.constantFrom(
    "a.sh",
    "a-1.sh",
    "a.sh~",
    "Game.class",
    "5_a.sh",
    "lab_5_2_a.sh",
    "2026_11_03.sh",
    ".bashrc",
  );
  const student = fc.record({
    name,
    isLate: fc.boolean(),
    files: fc.array(file, { minLength: 1, maxLength: 3 }),
  });
  fc.assert(
    fc.property(
      fc.array(student, { minLength: 1, maxLength: 6 }),
      fc.boolean(),
      (students, isCanvas) => {
        const owners = new Map(
          students.flatMap(({ name, isLate, files }, index) =>
            files.map((each, number) => [
              isCanvas
                ? `${name}_${isLate ? "LATE_" : ""}${5001 + index}_${90_000 + 10 * index + number}_${each}`
                : `${name}${index}/${number}${each}`,
              `${5001 + index}`,
            ]),
          ),
        );
        const rows = group([...owners.keys()]);
        expect(rows.flatMap(({ files }) => files.map(({ open }) => open)).sort()).toEqual(
          [...owners.keys()].sort(),
        );
        for (const { id, files } of rows)
          expect(
            new Set([id ?? owners.get(files[0].open), ...files.map(({ open }) => owners.get(open))])
              .size,
          ).toBe(1);
      },
    ),
    { numRuns: 1000 },
  );
});

test.runIf(process.platform === "linux")("a folder with a Latin-1 name is a student", async () => {
  const folder = newFolder();
  mkdirSync(Buffer.from(join(folder, "Müller"), "latin1"));
  expect(await readSubmissions(folder, newFolder(), [])).toMatchObject([{ student: "Müller" }]);
});

test("Müller and Möller in a zip from Windows are two students", async () => {
  const ascii = Buffer.from(zipOf({ "MUller/a.sh": "", "MOller/a.sh": "" })).toString("latin1");
  const path = join(newFolder(), "class.zip");
  writeFileSync(
    path,
    ascii.replaceAll("MUller", "M\x81ller").replaceAll("MOller", "M\x94ller"),
    "latin1",
  );
  expect(await readSubmissions(path, newFolder(), [])).toMatchObject([
    { student: "Möller" },
    { student: "Müller" },
  ]);
});

test.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-A1", "'-A1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  [" =1", "' =1"],
  ["Ann;=1", "Ann;'=1"],
  ["Ann-Marie", "Ann-Marie"],
])("the name %j is written to both spreadsheets as %j", (student, cell) => {
  const marking = newMarking().run([{ student, id: "1", A: "pass", B: "pass" }]);
  for (const text of [marking.sheet, marking.canvasText()])
    expect(csvParseRows(text)[1][0]).toBe(cell);
});

test("students whose names differ only in case or punctuation each get a feedback file of their own", () => {
  const taken = keysIn(folderOf({ "feedback/Bo.txt": "mine" }));
  for (const student of ["Ann Li", "Ann-Li", "ann li", "Bo"])
    taken.push(newKey({ student }, taken));
  expect(taken).toEqual(["Bo", "Ann_Li", "Ann_Li_2", "ann_li_3", "Bo_2"]);
});

test("a virtual environment of any name, and what editors leave, are litter", async () => {
  const litter = [
    "my-env/pyvenv.cfg",
    "my-env/lib/a.py",
    "my-env/Scripts/b.py",
    "tempCodeRunnerFile.py",
    "cmake-build-debug/c.c",
  ];
  const own = ["game.py", "my-env/notes.py", "lib/pick.py"];
  const contents = await readContents(
    [...own, ...litter].map((path) => ({ path, open: () => Readable.from([]) })),
  );
  expect([contents.files.map(({ path }) => path), contents.litter]).toEqual([own, litter]);
});

test("the assignment's program is chosen from several, and an example's code earns nothing", () => {
  const files = Object.entries({ "lab/Guess-1.sh": "for", "lab/example.sh": "while" });
  const contents = { files: files.map(([path, text]) => ({ path, bytes: Buffer.from(text) })) };
  expect(programIn(contents, { files: [] }).cause).toBe("several-programs");
  expect(codeIn(contents, { files: [], program: "guess.sh" }).code).toBe("for");
});
