import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { csvParseRows } from "d3-dsv";
import { expect, test } from "vitest";
import { command, root } from "../../scripts/set-up.js";
import { isWindows, newFolder } from "../support/command.js";
import { has } from "../support/judge.js";

function mark(files, task) {
  const [submissions, results] = [newFolder(), join(newFolder(), "results")];
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(submissions, name)), { recursive: true });
    writeFileSync(join(submissions, name), text);
  }
  const script = [join(root, "examples", "mark.mjs"), submissions, results, ...task.split(" ")];
  const run = spawnSync(process.execPath, script, {
    env: { ...process.env, GUESS: command },
    encoding: "utf8",
  });
  const [, ...rows] =
    run.status === 0 ? csvParseRows(readFileSync(join(results, "marks.csv"), "utf8").slice(1)) : [];
  const feedback = (student) => readFileSync(join(results, `${student}.txt`), "utf8");
  return { run, rows, feedback, files: readdirSync(results) };
}

const JUDGE = "judge --max 2 --timeout 40";

test.skipIf(isWindows).for([
  [
    "python3",
    "ada.py",
    'print(1, flush=True)\nif input() != "correct": print(2, flush=True); input()\n',
  ],
  [
    "cc",
    "ada/src/bot.c",
    '#include <stdio.h>\nint main() { char a[9]; for (int n = 1;; n++) { printf("%d\\n", n); fflush(stdout); if (scanf("%8s", a) < 1 || *a == 99) return 0; } }\n',
  ],
  [
    "javac",
    "ada.java",
    'package week1;\npublic class Bot { public static void main(String[] a) { var in = new java.util.Scanner(System.in); int n = 1; do System.out.println(n++); while (!in.next().equals("correct")); } }\n',
  ],
  ["bash", "ada.sh", "echo 1; read a; [ $a = correct ] || { echo 2; read a; }\n"],
  [
    "node",
    "ada.js",
    'console.log("1"); process.stdin.on("data", (a) => a[0] === 99 ? process.exit() : console.log("2"));\n',
  ],
])("a submission for %s is marked", ([program, name, text], { skip }) => {
  if (!has(program)) skip();
  const { rows, feedback } = mark({ [name]: text }, JUDGE);
  const [student] = name.split("/");
  expect(rows).toEqual([[student, "yes", "2", "2", "1.5", "2", "0", ""]]);
  expect(feedback(student)).toContain("Found 2 of 2");
});

test.skipIf(isWindows)(
  "every student gets a row and feedback, whatever happens, and no cell is a formula",
  () => {
    const { rows, files } = mark(
      {
        "=1+1.sh": "exit 3",
        '-"bo", b.sh': "kill -9 $PPID",
        "cy.c": "not C",
        "di.pdf": "",
        "ed/a.py": "",
        "ed/b.py": "",
        ".DS_Store": "",
      },
      JUDGE,
    );
    expect(rows.map(([student, passed]) => `${student} ${passed}`)).toEqual([
      '\'-"bo", b.sh no',
      "'=1+1.sh no",
      "cy.c no",
      "di.pdf no",
      "ed no",
    ]);
    expect(rows.map((row) => row.at(-1))).not.toContain("");
    expect(files).toHaveLength(6);
  },
);

test.skipIf(isWindows)(
  "a bot that fails gets no mean for the games that it happened to win",
  () => {
    const [row] = mark({ "ada.sh": "echo 1; read a" }, JUDGE).rows;
    expect(row.slice(0, 6)).toEqual(["ada.sh", "no", "1", "2", "", ""]);
  },
);

test("a wrong option stops the marking, and fails nobody", () => {
  const { run, files } = mark({ "ada.js": "" }, "judge --max x");
  expect([run.status, run.stderr.includes("--max"), files]).toEqual([2, true, []]);
});

test.skipIf(isWindows)("it takes games as well as bots", () => {
  const game = readFileSync(
    join(root, "test", "fixtures", "games", "wrong", "from-zero.sh"),
    "utf8",
  );
  const { rows, feedback } = mark(
    {
      "ada.sh": game.replace("% 1000", "% 100 + 1"),
      "bo.sh": game.replace("% 1000", "% 100 + 1").replace("tries=1", "tries=0"),
    },
    "check secret",
  );
  expect(rows).toEqual([
    ["ada.sh", "yes", "hints random range count errors", "", "", ""],
    [
      "bo.sh",
      "no",
      "hints random range errors",
      "count",
      "",
      expect.stringContaining("The win should say"),
    ],
  ]);
  expect(feedback("bo.sh")).toContain("typed: ");
});
