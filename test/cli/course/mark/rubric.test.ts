import { expect, test } from "vitest";
import { readCanvasName } from "../../../../src/cli/course/mark/canvas.js";
import { LANGUAGES, withoutComments } from "../../../../src/cli/course/mark/languages.js";
import { scoreOn, totalOf } from "../../../../src/cli/course/mark/rubric.js";

const LOOPING = {
  name: "Looping",
  levels: [
    { points: 2, needs: ["limit", "hints"], source: /\bwhile\b/ },
    { points: 1.4, needs: ["limit"] },
    { points: 1, needs: [] },
  ],
};

test.each([
  ["pass", "pass", "while", 2],
  ["pass", "pass", "for", 1.4],
  ["fail", "unknown", "while", 1],
  ["pass", "unknown", "for", 1.4],
  ["pass", "unknown", "while", undefined],
  ["unknown", "pass", "for", undefined],
  ["pass", "pass", undefined, undefined],
])(
  "if limit is %s, hints is %s and the code is %j, the rubric's row scores %s",
  (limit, hints, code, points) => {
    const results = [
      { id: "limit", result: limit },
      { id: "hints", result: hints },
    ];
    expect(scoreOn(LOOPING, results, code).points).toBe(points);
  },
);

test("points of 0.7, 1.4 and 1.33 total exactly 3.43", () => {
  expect(totalOf([0.7, 1.4, 1.33].map((points) => ({ points })))).toBe(3.43);
});

test.each([
  [".sh", "echo $# '#' # while\nyes", "echo $# '#'  \nyes"],
  [".pl", "$#a; # while\n=pod\nwhile\n=cut\n1", "$#a;  \n \n1"],
  [".py", '"""while\n"""\nx = "#" # while', ' \nx = "#"  '],
  [".c", 'a("//"); /* while\n*/ b; // while', 'a("//");   b;  '],
])("in %s, %j without its comments is %j", (extension, source, code) => {
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  expect(withoutComments(source, language)).toBe(code);
});

test.each([
  [
    "o_neilann_LATE_12_34_lab_5_2_x.sh",
    { student: "o_neilann", id: "12", isLate: true, fileName: "lab_5_2_x.sh" },
  ],
  ["李明_12_link.html", { student: "李明", id: "12", isLate: false, fileName: "link.html" }],
  [
    "LATE_anon_84231_34_guess.sh",
    { student: "anon_84231", id: undefined, isLate: true, fileName: "guess.sh" },
  ],
])("Canvas's name %s is read as %j", (name, parts) => {
  expect(readCanvasName(name)).toMatchObject(parts);
});
