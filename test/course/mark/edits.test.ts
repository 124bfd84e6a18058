// What a saved sheet changes, what To do asks, and who reaches Canvas, on values.

import { csvFormat, dsvFormat } from "d3-dsv";
import { describe, expect, test } from "vitest";
import { edited, newMarking, parse, rubricOf } from "../../support/marking.js";

const ANN = { student: "ann", id: "1", A: "pass", B: "pass" };
const BO = { student: "bo", id: "2", A: "fail", B: "pass" };
const BO_MENDED = { ...BO, A: "pass" };
const marked = (...uploads) => newMarking().run(uploads.length > 0 ? uploads : [ANN, BO]);

describe("a row's marks are those of its version, plus what it changes", () => {
  test.each([
    [{}, 2.25, ""],
    [{ A: "1,2" }, 3.2, "By hand: A."],
    [{ A: "1", Total: "3" }, 3, "By hand: A."],
    [{ Total: "0" }, 0, "By hand: Total."],
    [{ A: "", Total: "" }, 2.25, ""],
    [{ A: "0.250" }, 2.25, ""],
  ])("the cells %j give the total %d", (cells, total, notes) => {
    const marking = marked().save({ bo: cells }).run();
    expect([marking.canvas()[2], marking.row("bo").Notes]).toEqual([total, notes]);
  });

  test("a sheet that stayed open while the rubric changed brings no old points back", () => {
    const marking = marked();
    const open = marking.sheet;
    marking.run([], { A: 3, B: 2 }).save({ bo: { Comment: "Nearly" } }, open);
    expect([marking.canvas(), marking.row("ann").Notes]).toEqual([{ 1: 5, 2: 2.25 }, ""]);
  });

  test("a sheet that stayed open during a resubmission brings no old points back", () => {
    const marking = marked();
    const open = marking.sheet;
    expect(
      marking
        .run([BO_MENDED])
        .save({ ann: { A: "0" } }, open)
        .canvas(),
    ).toEqual({ 1: 2, 2: 3.33 });
  });

  test("the total from before a resubmission can be typed back", () => {
    const marking = marked().run([BO_MENDED]);
    expect(marking.row("bo")).toMatchObject({ "To do": "", Notes: "Resubmitted." });
    expect(marking.save({ bo: { Total: "2.25" } }).canvas()[2]).toBe(2.25);
  });

  test("a comment that is moved in a sheet that stayed open leaves the first student", () => {
    const marking = marked();
    const open = marking.sheet;
    marking
      .save({ ann: { Comment: "See me", A: "1" } }, open)
      .save({ bo: { Comment: "See me" } }, open);
    expect(["ann", "bo"].map((name) => marking.feedback(name).includes("See me"))).toEqual([
      false,
      true,
    ]);
    expect(marking.summary).toContain(
      '  ann: A 1 taken back, Comment "See me" taken back\n  bo: Comment "See me"\n',
    );
  });

  test("an id can be typed, corrected or emptied", () => {
    const marking = marked(ANN, BO, { ...ANN, student: "cy", id: undefined });
    marking.save({ ann: { ID: "10" }, bo: { ID: "" }, cy: { ID: "3" } });
    expect(marking.summary).toContain("ann: ID 10\n  bo: ID emptied\n  cy: ID 3");
    expect(marking.run([ANN, BO]).canvas()).toEqual({ 10: 3.33, 3: 3.33 });
  });

  test("a row that is deleted comes back with its marks", () => {
    expect(
      marked()
        .save({ bo: { A: "1" } })
        .save({ bo: null })
        .canvas()[2],
    ).toBe(3);
  });

  test("what a spreadsheet does to a name, a long id or a comment changes nothing", () => {
    const marking = marked({ ...ANN, student: "007", id: "10000000000000001" }).save({
      "007": { Comment: "很好" },
    });
    marking.save({ "007": { Student: "7", ID: "1E+16", Comment: "??" } });
    expect(parse(marking.sheet)).toMatchObject([
      { Student: "007", ID: "10000000000000001", Comment: "很好" },
    ]);
  });

  test("semicolons, decimal commas, sorted rows, a new column and Windows-1252 are read", () => {
    const marking = marked();
    const rows = parse(
      edited(marking.sheet, { bo: { A: "0,5", Comment: "Très bien", Group: "B" } }),
    );
    const text = dsvFormat(";")
      .format(rows.reverse())
      .replace("Student", "STUDENT")
      .replace(";A;", ";a;");
    marking.sheet = Buffer.from(`${text};\r\n;;;\r\n`.replace(/;\r/, "\r"), "latin1");
    expect(marking.run().run().row("bo")).toMatchObject({
      Total: "2.5",
      Group: "B",
      Comment: "Très bien",
    });
  });
});

describe("a row that the instructor adds", () => {
  const DEE = { dee: { ID: "4", Total: "0" } };

  test("reaches Canvas, and goes when it is deleted", () => {
    const marking = marked().save(DEE);
    expect(marking.canvas()[4]).toBe(0);
    expect(marking.save({ dee: null }).row("dee")).toBeUndefined();
    expect(marking.summary).toContain(
      "dee: the row that you added is no longer in the sheet. Total 0 taken back, ID 4 taken back",
    );
  });

  test("is asked about once the student hands in, also in a sheet that stayed open", () => {
    const marking = marked();
    const open = edited(marking.sheet, DEE);
    marking.save({}, open).run([{ ...ANN, student: "leedee", id: "4" }]);
    for (const sheet of [marking.sheet, open]) {
      expect(marking.save({}, sheet).row("leedee")["To do"]).toBe(
        "You gave Total 0 before these files were marked. The points add up to 3.33. Change the marks, or empty this cell to keep them.",
      );
      expect(Object.keys(marking.canvas())).toEqual(["1", "2"]);
    }
    expect(marking.save({ leedee: { Total: "" } }).canvas()[4]).toBe(3.33);
  });
});

describe("a student waits until their To do is empty", () => {
  test.each([
    [
      "new work under a mark",
      (m) => m.save({ bo: { A: "1" } }).run([BO_MENDED]),
      "You gave A 1 before these files",
      3,
    ],
    [
      "points out of range",
      (m) => m.save({ bo: { B: "10" } }),
      "B is 10, which is outside 0 to 2.",
      10.25,
    ],
    [
      "a lost decimal point",
      (m) => m.save({ bo: { A: "25", Total: "225" } }),
      "to get it back, type 0,25.",
      225,
    ],
    [
      "a new maximum",
      (m) => m.save({ bo: { B: "1" } }).run([], { A: 1.33, B: 9 }),
      "it is now out of 9",
      1.25,
    ],
    [
      "a row that is gone",
      (m) => m.save({ bo: { B: "1" } }).run([], { A: 1.33 }),
      "your 1 there does not count",
      0.25,
    ],
    [
      "points under a total",
      (m) => m.save({ bo: { Total: "1" } }).save({ bo: { B: "0" } }),
      "You changed points after",
      1,
    ],
    ["their own words", (m) => m.save({ bo: { "To do": "Ask Bo" } }), "Ask Bo", 2.25],
  ])("for %s, which emptying the cell settles", (_, steps, toDo, total) => {
    const marking = steps(marked()).run();
    expect([marking.row("bo")["To do"], marking.canvas()[2]]).toEqual([
      expect.stringContaining(toDo),
      undefined,
    ]);
    expect(marking.feedback("bo")).not.toContain("Total");
    expect(
      marking
        .save({ bo: { "To do": "" } })
        .run()
        .canvas()[2],
    ).toBe(total);
  });

  test("giving the points settles it, and more new work raises it again", () => {
    const marking = marked()
      .save({ bo: { A: "1" } })
      .run([BO])
      .save({ bo: { A: "0.5" } });
    expect(marking.canvas()[2]).toBe(2.5);
    marking
      .run([BO])
      .save({ bo: { "To do": "" } })
      .run([BO]);
    expect(marking.canvas()[2]).toBeUndefined();
  });

  test("two students with one id both wait, whatever is emptied", () => {
    const marking = marked(ANN)
      .save({ ann: { ID: "2" } })
      .run([BO]);
    marking.save({ ann: { "To do": "" }, bo: { "To do": "" } });
    expect([marking.canvas(), marking.row("bo")["To do"]]).toEqual([
      {},
      expect.stringContaining("ann has the same ID"),
    ]);
  });

  test("marks in the instructor's own column count, once asked, when the rubric gains that row", () => {
    const marking = marked()
      .save({ bo: { Style: "0,5" } })
      .run([], { A: 1.33, B: 2, Style: 1 });
    expect(marking.row("bo")).toMatchObject({
      Style: "0,5",
      "To do": expect.stringContaining("You gave Style 0,5"),
    });
    expect(marking.save({ bo: { "To do": "" } }).canvas()[2]).toBe(2.75);
  });

  test("a row that only asks takes any points", () => {
    const rubric = [{ name: "Style", levels: [{ needs: [], ask: "Is it tidy?" }] }];
    const marking = marked().run([], rubric);
    expect(marking.row("bo")["To do"]).toBe("Style: Is it tidy?");
    expect(marking.save({ bo: { Style: "3" } }).canvas()).toEqual({ 2: 3 });
  });

  test.each(["constructor", "__proto__"])("a row of the rubric may be called %s", (name) => {
    const rubric = [{ ...rubricOf({ A: 1 })[0], name }];
    expect(newMarking().run([ANN], rubric).run().canvas()).toEqual({ 1: 1 });
  });
});

describe("what the test could not judge", () => {
  test("gets the question of that requirement, and not another's", () => {
    const question = (id) => ({ result: "unknown", message: `${id}?`, isQuestion: true });
    const toDo = (found) =>
      newMarking({ reveal: 1 })
        .run([{ student: "ann", hints: question("hints"), ...found }])
        .row("ann")["To do"];
    expect(toDo({ reveal: question("reveal") })).toBe("reveal: reveal?");
    expect(toDo({ reveal: "unknown" })).toBe(
      "reveal: Does a loss name the number? See feedback/ann.txt.",
    );
  });

  test("gets one question for several rows, and its transcript once", () => {
    const unknown = { result: "unknown", message: "It is unclear.", transcript: "typed: 1\n| No" };
    const marking = marked({ ...ANN, A: unknown, B: unknown });
    expect(marking.row("ann")["To do"].match(/\?|feedback\/ann_1\.txt/g)).toEqual([
      "feedback/ann_1.txt",
      "?",
    ]);
    expect(marking.feedback("ann").match(/typed: 1/g)).toHaveLength(1);
  });
});

test("the feedback puts each fault under the row that it cost, and lists no pass", () => {
  const fault = { result: "fail", message: "It crashed.", transcript: "| Boom" };
  expect(marked({ ...ANN, A: fault, texts: "fail" }).feedback("ann")).toBe(`Lab: ann

Total: 2.25 of 3.33

A: 0.25 of 1.33
  A: fail. It crashed.
    | Boom
B: 2 of 2

Also to mend, though it cost you no points:
  texts: fail. texts is fail.
`);
});

test("a fault stays under its row when the instructor gives other points there", () => {
  expect(
    marked()
      .save({ bo: { A: "1" } })
      .feedback("bo"),
  ).toContain("A: 1 of 1.33, from your instructor\n  A: fail.");
});

test("the summary says what the totals are out of", () => {
  expect(marked().summary).toMatch(/final total out of 3\.33.*be worth 3\.33 points/s);
});

describe("a sheet is refused by name", () => {
  const change = (changes) => (sheet) => edited(sheet, changes);
  test.each([
    [
      "row 2: Its ID is that of bo, but its Row code",
      change({ ann: { ID: "2" }, bo: { ID: "1" } }),
    ],
    ["both its Student and its ID are new", change({ bo: { Student: "cy", ID: "3" } })],
    ["row 3: Its Student is that of ann", change({ bo: { Student: "ann" } })],
    [
      'row 3: Its Row code, "row-1", is not from this folder',
      change({ bo: { "Row code": "row-1" } }),
    ],
    ["row 3: It has no Row code", change({ bo: { "Row code": "" } })],
    [
      "row 4: It is for the same student as row 2",
      (sheet) => csvFormat([...parse(sheet), parse(sheet)[0]]),
    ],
    ['row 3: bo has "half" under B, which is no number. Write', change({ bo: { B: "half" } })],
    ["into a date. Type 1,33 there", change({ ann: { A: "Jan 33" } })],
    ['has "01.33" under A', change({ ann: { A: "01.33" } })],
    ['bo has "b2" under ID', change({ bo: { ID: "b2" } })],
    ["row 2: A cell opens a quotation mark", (sheet) => sheet.replace(",row-", '"Good,row-')],
    [
      "row 2: A cell opens a quotation mark",
      (sheet) => sheet.replace(",row-", '"A,row-').replace(/,(row-\w+\n)$/, '5",$1'),
    ],
    ["row 2: The row has more cells", (sheet) => sheet.replace(",row-", "Good, Ann,row-")],
    ['The heading "Total" is missing or renamed', (sheet) => sheet.replace("Total", "Sum")],
    ['The heading "B" is missing or renamed', (sheet) => sheet.replace(",B,", ",Bee,")],
    ['The heading "Row code" is missing', (sheet) => sheet.replace(/,row.*/gi, "")],
  ])("%s", (message, spoil) => {
    const marking = marked();
    marking.sheet = spoil(marking.sheet);
    expect(() => marking.run()).toThrow(message);
  });
});
