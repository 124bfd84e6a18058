// The results folder as the class's record: marks by hand, marking again, and earlier releases.

import {
  appendFileSync,
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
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

const late = (name, text) => join(folderOf({ [name]: text }), name);
const canvasTotals = ({ rows }, name = "canvas.csv") =>
  rows(name)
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
      /^Marked 0 submissions\. 3 needed no new test\..*bo: finds 0\.5.*Next: import/s,
    );
    const third = again();
    expect(canvasTotals(third)).toEqual(["11 2", "12 0.5", "13 1.5"]);
    expect(third.read("feedback/bo_12.txt")).toMatch(
      /Total: 0\.5 of 2\n\nFrom your instructor:\n {2}- Nearly\.\n {2}Keep going\n\nfinds: 0\.5 of 1, from your instructor/,
    );
    expect(third.read("feedback/cy_13.txt")).toContain("Total: 1.5 of 2, set by your instructor");
    edit({ bo: { finds: "" } });
    expect(again().totals().bo).toBe("0");
  });

  test("a sheet that is refused changes nothing", () => {
    const { edit, again, folder } = marked();
    edit({ ann: { Total: "1", ID: "12" }, bo: { ID: "11" } });
    const before = snapshot(folder);
    expect(again()).toMatchObject({
      code: 1,
      err: expect.stringContaining("marks.csv, row 2: Its ID is that of bo"),
    });
    expect(snapshot(folder)).toEqual(before);
  });

  test("one resubmitted file keeps the others, waits under a mark by hand, and gets files of its own", () => {
    const { edit, again, read, folder } = marked();
    edit({ bo: { limit: "0.5" } });
    const file = late("bo_LATE_12_600_bot-1.sh", "echo 1");
    const first = again(file);
    expect(first.out).toMatch(
      /Marked 1 submission\..* Kept 2 students.*bo: You gave limit 0\.5 before/s,
    );
    expect([canvasTotals(first), read("work/bo_12/bot-1.sh")]).toEqual([["11 2"], "echo 1"]);
    expect(read("feedback/ann_11.txt")).toContain("Total: 2 of 2");
    edit({ bo: { "To do": "" } });
    const second = again(file);
    expect([canvasTotals(second), canvasTotals(second, "canvas-part.csv")]).toEqual([
      ["11 2", "12 1.5"],
      ["12 1.5"],
    ]);
    expect(second.out).toContain("Use them if Canvas has the rest of the class already");
    expect(Object.keys(unzipSync(readFileSync(join(folder, "feedback-part.zip"))))).toEqual([
      "bo_LATE_12_600_bot-1.sh",
    ]);
    again();
    expect(readdirSync(folder).filter((name) => name.includes("part"))).toEqual([]);
  });

  test("a new rubric and new rules reach those who are not in the input, from their kept files", () => {
    const { lab, again } = marked({
      "ann_11_501_bot.sh": "echo 1",
      "bo_12_502_bot.sh": "printf '1\\n'",
    });
    const file = late("cy_13_600_bot.sh", "echo 1");
    appendFileSync(
      lab,
      "rubric:\n  - { name: A, levels: [{ points: 5, needs: [finds], code: echo }] }\n",
    );
    const run = again(file);
    expect(canvasTotals(run)).toEqual(["11 5", "12 0", "13 5"]);
    expect(run.out).toMatch(/ann from 2 to 5, bo from 2 to 0.*lack the new totals of 2 others/s);
    writeFileSync(lab, readFileSync(lab, "utf8").replace("max: 1", "max: 2"));
    expect(canvasTotals(again(file))).toEqual(["11 0", "12 0", "13 0"]);
  });

  test("an id that was typed finds the student's resubmission, under a name that is in doubt", () => {
    const { edit, again } = marked({ "ann_501_9001_20261234_a.sh": "echo 2" });
    edit({ ann_501_9001: { ID: "501" } });
    expect(canvasTotals(again(late("ann_501_9007_20261234_a.sh", "echo 1")))).toEqual(["501 2"]);
  });

  test("a kept file that was changed is never marked", () => {
    const { lab, again, folder } = marked({
      "ann_11_501_bot.sh": "echo 1",
      "bo_12_502_bot.sh": "echo 2",
    });
    chmodSync(join(folder, "work/bo_12/bot.sh"), 0o644);
    writeFileSync(join(folder, "work/bo_12/bot.sh"), "echo 1");
    appendFileSync(lab, "limit: 1\n");
    const run = again(late("ann_11_501_bot.sh", "echo 1"));
    expect([canvasTotals(run), run.students().bo]).toMatchObject([
      ["11 2"],
      { Total: "0", "To do": expect.stringContaining("not in the results folder") },
    ]);
  });

  test("a changed canvas.csv stops the run, and an earlier one of ours restores nothing", () => {
    const { read, save, edit, again } = marked();
    const earlier = read("canvas.csv");
    edit({ ann: { ID: "" } });
    again();
    save("canvas.csv", earlier.replace(",,2", ",,1"));
    expect(again()).toMatchObject({
      code: 1,
      err: expect.stringContaining("canvas.csv has been changed"),
    });
    save("canvas.csv", earlier);
    expect(canvasTotals(again())).toEqual(["12 0"]);
  });

  test.each([
    ["title", LAB.replace("Lab 5", "Lab 6")],
    ["rules", LAB.replace("max: 1", "max: 2")],
  ])("an assignment with another %s and other submissions is refused the folder", (_, text) => {
    const { folder } = marked();
    const before = snapshot(folder);
    const { err } = mark(assignment(text), folderOf({ "ann_11_701_bot.sh": "echo 1" }), {
      out: folder,
    });
    expect([err, snapshot(folder)]).toEqual([
      expect.stringContaining("choose another --out"),
      before,
    ]);
  });

  test("new work from several students is refused, until --title says that it is this assignment's", () => {
    const { folder, again } = marked();
    const before = snapshot(folder);
    const next = folderOf({ "ann_11_701_bot.sh": "echo 2", "bo_12_702_bot.sh": "echo 1" });
    expect([again(next).err, snapshot(folder)]).toEqual([
      expect.stringContaining('If these are resubmissions, give --title "Lab 5".'),
      before,
    ]);
    expect(canvasTotals(again(next, { options: ["--title", "Lab 5"] }))).toEqual(["11 0", "12 2"]);
  });

  test("a title that Canvas would drop is refused", () => {
    const { code, err } = mark(assignment(LAB), folderOf(CLASS), {
      options: ["--title", "Lab 5 Final Score"],
    });
    expect([code, err]).toEqual([2, expect.stringContaining('has "Final Score" in it')]);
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
});

describe.skipIf(isWindows)("a folder from an earlier release", () => {
  function opened(version) {
    const out = newFolder();
    cpSync(join(root, `test/fixtures/results-v${version}`), out, { recursive: true });
    const replace = (name, old, text) =>
      writeFileSync(join(out, name), readFileSync(join(out, name), "utf8").replace(old, text));
    return { out, replace };
  }
  const LAB_2 = readFileSync(join(root, "test/fixtures/results-v2.yaml"), "utf8");
  const FAY = { "fay_16_700_bot.sh": "echo 1" };

  test("in format 1 opens whole, with the edits to its three kinds of file", () => {
    const { out, replace } = opened(1);
    replace("marks.csv", "bo,12,0,0,0,", "dee,14,,,1,,by hand\nbo,12,0,0.5,0,");
    appendFileSync(join(out, "canvas.csv"), "cy,13,,0.75\n");
    appendFileSync(join(out, "feedback/cy_13.txt"), "See me.\n");
    const lab = assignment(LAB);
    const first = mark(lab, folderOf({ "eve_15_505_bot.sh": "echo 1" }), { out });
    expect(canvasTotals(first)).toEqual(["11 2", "12 0.5", "13 0.75", "15 2"]);
    expect(first.students()).toMatchObject({
      bo: { Late: "yes" },
      dee: { Total: "1", "To do": "by hand" },
    });
    expect(first.read("feedback/bo_12.txt")).toMatch(/Total: 0\.5 of 2.*finds: fail/s);
    expect(first.read("feedback/cy_13.txt")).toContain("See me.");
    const second = mark(lab, folderOf({ "bo_12_600_bot.sh": "echo 1" }), { out });
    expect(second.students().bo).toMatchObject({
      Total: "1.5",
      "To do": expect.stringContaining("You gave limit 0.5"),
    });
  });

  test("in format 1 keeps its marks by hand when the same download is marked again", () => {
    const { out, replace } = opened(1);
    replace("marks.csv", "bo,12,0,0,0,", "bo,12,0,0.5,0,");
    expect(canvasTotals(mark(assignment(LAB), folderOf(CLASS), { out }))).toEqual([
      "11 2",
      "12 0.5",
    ]);
  });

  test("in format 2 opens whole, with its marks, words, ids, doubts and unread edits", () => {
    const { out, replace } = opened(2);
    replace("marks.csv", "cy,13,,,,", "cy,13,,,0.5,");
    replace("marks.csv", "Was ill,,", "Was ill,Get well,B");
    replace("canvas.csv", "eve,15,,0", "eve,15,,1");
    mark(assignment(LAB_2), folderOf(FAY), { out });
    const run = mark(assignment(LAB_2), folderOf({ "ann_11_501_bot.sh": "echo 1\n" }), { out });
    expect(canvasTotals(run)).toEqual(["110 2", "13 0.5", "14 2", "15 1", "16 2"]);
    expect(run.students()).toMatchObject({
      ann: { Comment: "Well done", Group: "A", Notes: "" },
      bo: {
        Total: "1.5",
        Late: "yes",
        "To do": expect.stringMatching(/^You gave limit 0\.5 before/),
      },
      dee: { Notes: "Resubmitted. Was ill", Comment: "Get well", Group: "B" },
    });
  });

  test("in format 2 takes an emptied To do, and asks about points from a sheet that stayed open", () => {
    const { out, replace } = opened(2);
    replace("marks.csv", /"Resubmitted after.*?"/, "");
    replace("marks.csv", "dee,14,1,1,2", "dee,14,0,0,0");
    const run = mark(assignment(LAB_2), folderOf(FAY), { out });
    expect(canvasTotals(run)).toEqual(["110 2", "12 1.5", "15 0", "16 2"]);
    expect(run.students().dee["To do"]).toContain("a sheet that stayed open");
  });

  test.each([
    [1, `${LAB}rubric:\n  - { name: finds, levels: [{ points: 5, needs: [finds] }] }\n`],
    [2, LAB_2.replace("points: 1", "points: 4")],
  ])("in format %d asks for the files that a new rubric needs", (version, text) => {
    const run = mark(assignment(text), folderOf(FAY), opened(version));
    expect(canvasTotals(run)).toEqual(["16 5"]);
    expect(run.students().ann["To do"]).toContain("Mark the submission again");
  });
});
