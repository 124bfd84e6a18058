// What a saved sheet changes in the gradebook, and what To do asks, on values.

import { expect, test } from "vitest";
import { withEdits } from "../../../src/course/mark/edits.js";
import { newStudent } from "../../../src/course/mark/gradebook.js";
import { cellsOf, columnsOf } from "../../../src/course/mark/sheet.js";

function bookOf(score, results = []) {
  const marking = { results, scores: [{ name: "A", maxPoints: 2, unknown: [], ...score }] };
  const ann = { ...newStudent({ student: "ann", id: "1" }, "1"), marking };
  const book = { title: "Lab", rows: ["A"], extraColumns: [], students: [ann] };
  return { ...book, students: [{ ...ann, written: [cellsOf(ann, book)] }] };
}

test.each([
  [{}, {}],
  [{ A: "1,5" }, { A: 1.5 }],
  [{ A: "1.5", Total: "1.5" }, { A: 1.5 }],
  [{ Total: "0" }, { Total: 0 }],
  [{ A: "" }, {}],
])("changing the cells %j gives the marks by hand %j", (change, hand) => {
  const book = bookOf({ points: 1 });
  const rows = [{ number: 2, cells: { ...book.students[0].written[0], ...change } }];
  expect(withEdits(book, { columns: columnsOf(book), rows }).students[0].hand).toEqual(hand);
});

test("a To do asks the question of the requirement that is unknown", () => {
  const question = (id) => ({ id, result: "unknown", message: `${id}?`, isQuestion: true });
  const toDo = (...args) => bookOf(...args).students[0].written[0]["To do"];
  expect(toDo({ unknown: ["again"] }, [question("hints"), question("again")])).toBe("A: again?");
  expect(toDo({ unknown: ["reveal"] }, [question("hints")])).toBe(
    "A: Does a loss name the number?",
  );
});
