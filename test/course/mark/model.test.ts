// Plays an instructor's steps in random order, against a plain model of the gradebook.

import fc from "fast-check";
import { expect, test } from "vitest";
import { edited, newMarking } from "../../support/marking.js";

const NAMES = ["ann", "bo", "cy"];
const student = fc.constantFrom(...NAMES);
const result = fc.constantFrom("pass", "fail");
const step = fc.oneof(
  fc.record({ kind: fc.constant("mark all") }),
  fc.record({ kind: fc.constant("mark one"), student }),
  fc.record({ kind: fc.constant("resubmit"), student, A: result, B: result }),
  fc.record({
    kind: fc.constant("change the rubric"),
    A: fc.constantFrom(1, 3),
    B: fc.constantFrom(2, 4),
  }),
  ...[0, 0, 1, 3].map((age) =>
    fc.record({
      kind: fc.constant("save"),
      age: fc.constant(age),
      student,
      column: fc.constantFrom("A", "B", "Total", "To do", "Comment"),
      points: fc.constantFrom(undefined, 0, 0.25, 1, 2.25, 9),
    }),
  ),
);

/** The model is { max, work, marks, accepted }. A mark is { points, version, max }. */
const maxIn = ({ max }, column) => (column === "Total" ? max.A + max.B : max[column]);

function automatic(model, name, column) {
  if (column === "Total") return shown(model, name, "A") + shown(model, name, "B");
  return model.work[name][column] === "pass" ? model.max[column] : 0.25;
}

const shown = (model, name, column) =>
  model.marks[name][column]?.points ?? automatic(model, name, column);

/** The decisions that the instructor has yet to make. */
function doubts(model, name) {
  const { version } = model.work[name];
  return Object.entries(model.marks[name])
    .flatMap(([column, mark]) => {
      const [max, sum] = [maxIn(model, column), automatic(model, name, "Total")];
      return [
        mark.version !== version && ["new work", max],
        mark.max !== max && ["new maximum", max],
        mark.points > max && ["too many", max],
        mark.isOvertaken && mark.points !== sum && ["overtaken", sum],
      ]
        .filter(Boolean)
        .map((doubt) => [name, version, column, mark.points, ...doubt].join());
    })
    .filter((doubt) => !model.accepted.includes(doubt));
}

/** Makes one change to the model as it was when a sheet was written. */
function typeInto(model, { student: name, column, points }) {
  const marks = model.marks[name];
  if (column === "To do") model.accepted.push(...doubts(model, name));
  if (column === "To do" || column === "Comment" || points === shown(model, name, column)) return;
  const sum = automatic(model, name, "Total");
  if (points === undefined || points === automatic(model, name, column)) delete marks[column];
  else marks[column] = { points, version: model.work[name].version, max: maxIn(model, column) };
  if (column !== "Total" && marks.Total && sum !== automatic(model, name, "Total"))
    marks.Total.isOvertaken = true;
}

test("whatever the instructor does, canvas.csv has exactly the model's totals", () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 5, maxLength: 20 }), (steps) => {
      const each = (value) => Object.fromEntries(NAMES.map((name) => [name, { ...value }]));
      const model = {
        max: { A: 1, B: 2 },
        work: each({ A: "fail", B: "pass", version: 1 }),
        marks: each({}),
        accepted: [],
      };
      const upload = (name) => {
        const { version, ...found } = model.work[name];
        return { student: name, id: `${NAMES.indexOf(name) + 1}`, files: `${version}`, ...found };
      };
      const marking = newMarking(model.max).run(NAMES.map(upload));
      const sheets = [];
      for (const { kind, student: name, age, column, points, ...values } of steps) {
        sheets.unshift({ text: marking.sheet, model: structuredClone(model) });
        if (kind === "resubmit")
          model.work[name] = { ...values, version: model.work[name].version + 1 };
        if (kind === "change the rubric") model.max = values;
        if (kind === "save") {
          const sheet = structuredClone(sheets[age] ?? sheets.at(-1));
          const text = { "To do": "", Comment: "Good" }[column] ?? `${points ?? ""}`;
          marking.sheet = edited(sheet.text, { [name]: { [column]: text } });
          typeInto(sheet.model, { student: name, column, points });
          Object.assign(model, { marks: sheet.model.marks, accepted: sheet.model.accepted });
        }
        const input = kind === "mark all" ? NAMES : kind === "save" || !name ? [] : [name];
        marking.run(input.map(upload), model.max);
        const ready = NAMES.filter((one) => doubts(model, one).length === 0);
        expect(marking.canvas()).toEqual(
          Object.fromEntries(ready.map((one) => [upload(one).id, shown(model, one, "Total")])),
        );
      }
    }),
    { numRuns: 150 },
  );
});
