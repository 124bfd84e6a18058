// The results folder as the class's record: marks by hand, marking again, and earlier releases.

import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../../../scripts/set-up.js";
import { folderOf, isWindows, newFolder } from "../../support/command.js";
import { assignment, mark, ONE_NUMBER } from "../../support/mark.js";

const LAB = `title: Lab 5\n${ONE_NUMBER.replace("[finds]", "[finds, limit]")}`;
const CLASS = {
  "ann_11_501_bot.sh": "echo 1",
  "bo_LATE_12_502_bot.sh": "echo 2",
  "cy_13_503_notes.txt": "hi",
};

function marked(files = CLASS) {
  const [lab, source, out] = [assignment(LAB), folderOf(files), newFolder()];
  const again = (other = source, more = {}) => mark(lab, other, { out, ...more });
  return { ...again(), lab, again, save: (name, data) => writeFileSync(join(out, name), data) };
}

const canvasTotals = ({ rows }) =>
  rows("canvas.csv")
    .slice(1)
    .map((row) => `${row[1]} ${row[3]}`);
const snapshot = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), "latin1")]);

describe.skipIf(isWindows)("marking again", () => {
  test("keeps points, totals and comments, passes them on, and tests nobody twice", () => {
    const { edit, again } = marked();
    edit({ bo: { finds: "0.5", Comment: "- Nearly.\nKeep going" }, cy: { Total: "1.5" } });
    expect(again().out).toMatch(
      /^Marked 0 submissions\. 3 had not changed\..*bo: finds 0\.5.*Next: import/s,
    );
    const third = again();
    expect(canvasTotals(third)).toEqual(["11 2", "12 0.5", "13 1.5"]);
    expect(third.read("feedback/bo_12.txt")).toMatch(
      / {2}- Nearly\.\n {2}Keep going\n\nTotal: 0\.5 of 2\n {2}finds: 0\.5 of 1, from your instructor/,
    );
    expect(third.read("feedback/cy_13.txt")).toContain("Total: 1.5 of 2, set by your instructor");
    edit({ bo: { finds: "" } });
    expect(again().totals().bo).toBe("0");
  });

  test("reads a sheet with semicolons, decimal commas, sorted rows, an extra column and Windows-1252", () => {
    const { save, again } = marked({ "zoë.sh": "echo 2", "007.sh": "echo 1" });
    const sheet =
      "Group;STUDENT;ID;Finds;limit;Total;Late;To do;Notes;comment\r\nB;zoë;;0,25;0;0;;;;Très bien\r\nA;7;;1;1;2;;;;\r\n;;;;;;;;;\r\n";
    save("marks.csv", Buffer.from(sheet, "latin1"));
    again();
    const { students, out } = again();
    expect(students()).toMatchObject({
      zoë: { Total: "0.25", Group: "B", Comment: "Très bien" },
      "007": { Total: "2", Group: "A" },
    });
    expect([Object.keys(students()).length, out]).toEqual([
      2,
      expect.stringContaining("There is no canvas.csv"),
    ]);
  });

  test.each([
    [{ bo: { limit: "half" } }, 'marks.csv, row 3: bo has "half" under limit, which is no number'],
    [{ bo: { Student: "ann", ID: "11" } }, "row 3: It has the same student or ID as row 2"],
  ])("refuses the edit %j, and changes nothing", (change, message) => {
    const { edit, again, folder } = marked();
    edit({ ann: { Total: "1" }, ...change });
    const before = snapshot(folder);
    expect(again()).toMatchObject({ code: 1, err: expect.stringContaining(message) });
    expect(snapshot(folder)).toEqual(before);
  });

  test("one resubmitted file keeps the others, keeps its marks by hand, and is listed until it is checked", () => {
    const { edit, again, read } = marked();
    edit({ bo: { limit: "0.5" } });
    const file = join(folderOf({ "bo_LATE_12_600_bot-1.sh": "echo 1" }), "bo_LATE_12_600_bot-1.sh");
    expect(again(file).out).toMatch(/Marked 1 submission\. Kept 2 students.*bo: Resubmitted/s);
    const later = again(file);
    expect([canvasTotals(later), later.out]).toEqual([
      ["11 2", "12 1.5"],
      expect.stringContaining("bo: Resubmitted"),
    ]);
    expect(read("feedback/ann_11.txt")).toContain("Total: 2 of 2");
    edit({ bo: { "To do": "" } });
    expect(again(file).out).not.toContain("Resubmitted");
  });

  test("a sheet that stayed open during a resubmission does not bring its old points back", () => {
    const { read, save, again } = marked();
    const stale = read("marks.csv");
    const source = folderOf({ ...CLASS, "bo_LATE_12_502_bot.sh": "echo 1" });
    again(source);
    save("marks.csv", stale.replace("ann,11,1,", "ann,11,0,"));
    expect(canvasTotals(again(source))).toEqual(["11 1", "12 2"]);
  });

  test("an id that is typed in puts a student into canvas.csv", () => {
    const { edit, again } = marked({ "ann.sh": "echo 1" });
    edit({ ann: { ID: "77" } });
    again();
    expect(canvasTotals(again())).toEqual(["77 2"]);
  });

  test("an id can be corrected or emptied, also that of a group, and no student is invented", () => {
    const { edit, again } = marked({
      "ann_5002_9002_a.sh": "echo 1",
      "bo_5003_9003_a.sh": "echo 1",
      "team_2026_5001_9001_a.sh": "echo 1",
    });
    edit({ ann: { ID: "5020" }, bo: { ID: "" }, team_2026_5001: { ID: "5001" } });
    again();
    const last = again();
    expect([canvasTotals(last), Object.keys(last.students()).length]).toEqual([
      ["5020 2", "5001 2"],
      3,
    ]);
  });

  test.each([
    ["bo_LATE_12_502_bot.sh", "bo_LATE_12_600_bot.sh"],
    ["bo.sh", "bo.sh"],
  ])("the first download, with %s, does not undo the resubmission %s", (first, second) => {
    const { again } = marked({ [first]: "echo 2" });
    again(join(folderOf({ [second]: "echo 1" }), second));
    const { totals, out } = again();
    expect([totals(), out]).toEqual([
      { bo: "2" },
      expect.stringContaining("a later one has replaced"),
    ]);
  });

  test("marks by hand that are out of range, or on an earlier rubric's scale, are listed", () => {
    const { edit, again, lab } = marked();
    edit({ ann: { finds: "10" }, bo: { finds: "0.5" } });
    expect(again().out).toContain("ann: finds is 10, which is outside 0 to 1.");
    appendFileSync(lab, "rubric:\n  - { name: finds, levels: [{ points: 20, needs: [finds] }] }\n");
    expect(again().out).toContain("bo: The rubric changed after you gave marks by hand.");
  });

  test("a comment that a spreadsheet saved as question marks stays as it was", () => {
    const { edit, again } = marked();
    edit({ ann: { Comment: "很好" } });
    again();
    edit({ ann: { Comment: "??" } });
    expect(again().students().ann.Comment).toBe("很好");
  });

  test("a mark that is taken back in a sheet that stayed open is automatic again", () => {
    const { read, save, again } = marked();
    const open = read("marks.csv");
    save("marks.csv", open.replace("ann,11,1,", "ann,11,0,"));
    again();
    save("marks.csv", open);
    expect(again().totals().ann).toBe("2");
  });

  test("a changed assignment tests everyone again, and --title is remembered", () => {
    const { lab, again } = marked();
    again(undefined, { options: ["--title", "Lab Five"] });
    appendFileSync(lab, "limit: 1\n");
    const { out, rows } = again();
    expect([out, rows("canvas.csv")[0][3]]).toEqual([
      expect.stringMatching(/^Marked 3 /),
      "Lab Five",
    ]);
  });

  test("another assignment is refused the folder", () => {
    const { folder } = marked();
    const other = assignment(LAB.replace("Lab 5", "Lab 6").replace("max: 1", "max: 2"));
    expect(mark(other, folderOf(CLASS), { out: folder }).err).toContain("choose another --out");
  });

  test("feedback that was edited stays as it is", () => {
    const { save, again } = marked();
    save("feedback/ann_11.txt", "Well done");
    const { read, out } = again();
    expect([read("feedback/ann_11.txt"), out]).toEqual([
      "Well done",
      expect.stringContaining("feedback/ann_11.txt"),
    ]);
  });

  test.each([
    ["no temporary folder", () => ({ env: { TMPDIR: "/no/such" } }), "/no/such"],
    [
      "a file that cannot be written",
      (folder) => void mkdirSync(join(folder, "canvas.csv.new")),
      "canvas.csv",
    ],
    [
      "a marking under way",
      (folder) => writeFileSync(join(folder, ".in-use"), `${process.pid} ${hostname()}`),
      "Another marking",
    ],
  ])("with %s, the message says so and the results stay whole", (_, spoil, message) => {
    const { folder, edit, again } = marked();
    edit({ ann: { Total: "1" } });
    const more = spoil(folder);
    const before = snapshot(folder);
    expect(again(undefined, more)).toMatchObject({
      code: 1,
      err: expect.stringContaining(message),
    });
    expect(snapshot(folder)).toEqual(before);
  });

  test("a folder in format 1 opens whole, with the edits to its three kinds of file", () => {
    const out = newFolder();
    cpSync(join(root, "test/fixtures/results-v1"), out, { recursive: true });
    const replace = (name, old, text) =>
      writeFileSync(join(out, name), readFileSync(join(out, name), "utf8").replace(old, text));
    replace("marks.csv", "bo,12,0,0,0,", "dee,14,,,1,,by hand\nbo,12,0,0.5,0,");
    appendFileSync(join(out, "canvas.csv"), "cy,13,,0.75\n");
    appendFileSync(join(out, "feedback/cy_13.txt"), "See me.\n");
    const lab = assignment(LAB);
    const first = mark(lab, folderOf({ "eve_15_505_bot.sh": "echo 1" }), { out });
    expect(canvasTotals(first)).toEqual(["11 2", "12 0.5", "13 0.75", "14 1", "15 2"]);
    expect(first.students()).toMatchObject({ bo: { Late: "yes" }, dee: { "To do": "by hand" } });
    expect(first.read("feedback/bo_12.txt")).toMatch(/Total: 0\.5 of 2.*finds: fail/s);
    expect(first.read("feedback/cy_13.txt")).toContain("See me.");
    const second = mark(lab, folderOf({ "bo_12_600_bot.sh": "echo 1" }), { out });
    expect(second.totals()).toMatchObject({ ann: "2", bo: "1.5" });
  });
});
