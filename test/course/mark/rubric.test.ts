import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../../scripts/set-up.js";
import { readAssignmentFile } from "../../../src/course/assignments/file.js";
import { LANGUAGES, withoutComments, withoutText } from "../../../src/course/mark/languages.js";
import { patternsIn, scoreOn, totalOf } from "../../../src/course/mark/rubric.js";

const scored = (row, tested, code) =>
  scoreOn(row, { ...tested, patterns: patternsIn(code, [row]) });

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
    expect(scored(LOOPING, { results }, code && { source: code }).points).toBe(points);
  },
);

test("points of 0.7, 1.4 and 1.33 total exactly 3.43, and an unknown row leaves no total", () => {
  expect(totalOf([0.7, 1.4, 1.33])).toBe(3.43);
  expect(totalOf([0.7, undefined, 1.33])).toBeUndefined();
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

const { rubric, requirements } = readAssignmentFile(join(root, "assignments", "classic.yaml"));

function classicScore(row, source, { extension = ".sh", fails = [], errors = 0 } = {}) {
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  const results = requirements.map((id) => ({ id, result: fails.includes(id) ? "fail" : "pass" }));
  const code = { source, code: withoutText(source, language) };
  return scored(
    rubric.find(({ name }) => name === row),
    { results, errors },
    code,
  );
}

test.each([
  [".sh", 'for i in 1 2; do echo "play until you win"; done', 1.4],
  [".sh", "for i in 1 2; do echo play until you win; done", 1.4],
  [".sh", "cat <<EOF\nIt's a game.\nuntil you win\nEOF\nfor i in 1; do :; done", 1.4],
  [".sh", 'echo "one\nwhile two"', 1.4],
  [".sh", "echo Ready; while read -r guess; do :; done", 2],
  [".sh", 'echo "It\'s on"\nuntil (( n << 1 )); do echo "don\'t"; done', 2],
  [".py", 'print("""a\nwhile""")\nfor i in x: pass', 1.4],
  [".js", "console.log(`a\nwhile`); for (;;);", 1.4],
  [".pl", "ask() until $done;", 2],
])("in %s, classic gives %j the Looping points %d", (extension, source, points) => {
  expect(classicScore("Looping", source, { extension }).points).toBe(points);
});

test.each([
  `expr "$g" : '[0-9]*$'`,
  `[ -z "$(echo "$g" | sed 's/[0-9]//g')" ]`,
  "[[ $g =~ ^[0-9]+$ ]]",
])("classic finds the regular expression in %s", (source) =>
  expect(classicScore("User input", source).points).toBe(2),
);

test("classic asks about a game that validates with no regular expression", () => {
  const source = "n=$(expr $n + 1); case $g in *[!0-9]*) continue;; esac";
  expect(classicScore("User input", source)).toMatchObject({
    points: undefined,
    ask: expect.stringMatching(/\?$/),
  });
  expect(classicScore("User input", source, { fails: ["bad-input"] }).points).toBe(1);
});

test.each([
  [0, 2],
  [1, 1.33],
  [2, 0.67],
])("classic gives %d different errors %d points", (errors, points) => {
  expect(classicScore("Errors", "", { errors, fails: errors > 0 ? ["errors"] : [] }).points).toBe(
    points,
  );
});

test("a pattern that backtracks without end leaves its row to the instructor", () => {
  const row = { name: "A", levels: [{ points: 1, needs: [], source: /^(a+)+$/, about: "all a" }] };
  const score = scored(row, { results: [] }, { source: `${"a".repeat(60)}b` });
  expect([score.points, score.unsearched]).toEqual([undefined, "all a"]);
});
