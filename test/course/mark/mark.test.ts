import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { root } from "../../../scripts/set-up.js";
import { folderOf, isWindows, newFolder, newPlayer } from "../../support/command.js";
import { assignment, mark, ONE_NUMBER, zipOf } from "../../support/mark.js";
import { lacks } from "../../support/programs.js";

const fixture = (path) => readFileSync(join(root, "test/fixtures/games", path), "utf8");
const [RIGHT, TWO_BUGS] = ["right/own-opening.sh", "wrong/two-bugs.sh"].map(fixture);

describe.skipIf(isWindows)("guess mark", () => {
  test("turns Canvas's zip into marks, feedback and a file for the gradebook", () => {
    const download = zipOf({
      "müllerzoë_LATE_11_502_guess-1.sh": RIGHT.replaceAll("\n", "\r\n"),
      "de_la_cruzbo_12_503_lab.zip": zipOf({
        "lab/-rf.sh": TWO_BUGS,
        "lab/.venv/x.py": "",
        "__MACOSX/lab/._a.sh": "",
      }),
      "=cmd_13_text.html": "<p>My game</p>",
      "leecy_14_504_lab-1.sh": RIGHT,
      "leecy_14_505_lab-2.sh": TWO_BUGS,
      "leecy_15_506_guess.sh": "if then",
    });
    const { code, out, rows, read, folder } = mark(
      "classic",
      join(folderOf({ "in.zip": download }), "in.zip"),
      { options: ["--title", "Lab 5"] },
    );
    const none = Array(6).fill("");
    expect(rows().map((row) => row.slice(0, -3))).toEqual([
      [
        "Student",
        "ID",
        "Random number",
        "Looping",
        "Hints",
        "User input",
        "Errors",
        "Total",
        "Late",
        "To do",
      ],
      [
        "'=cmd",
        "13",
        ...none,
        "",
        "It was handed in as text or a link, and not as a file. Give a Total.",
      ],
      ["de_la_cruzbo", "12", "1", "1", "0.5", "2", "2", "6.5", "", ""],
      [
        "leecy",
        "14",
        ...none,
        "",
        'It is unclear which file is the program: "lab-1.sh", "lab-2.sh". Give a Total.',
      ],
      [
        "leecy",
        "15",
        ...none,
        "",
        "It does not start. The error is in feedback/leecy_15.txt. Give a Total.",
      ],
      ["müllerzoë", "11", "1", "2", "1", "2", "2", "8", "yes", ""],
    ]);
    expect(read("canvas.csv")).toBe(
      "\ufeffStudent,ID,Section,Lab 5\nde_la_cruzbo,12,,6.5\nmüllerzoë,11,,8\n",
    );
    expect(read("feedback/müllerzoë_11.txt")).toMatch(/Total: 8 of 8.*Windows line endings/s);
    expect(read("feedback/de_la_cruzbo_12.txt")).toMatch(
      /limit: fail\. .* over after 9\..*typed: /s,
    );
    const sent = unzipSync(readFileSync(join(folder, "feedback.zip")));
    expect(Object.keys(sent)).toEqual([
      "de_la_cruzbo_12_503_lab.zip",
      "müllerzoë_LATE_11_502_guess-1.sh",
    ]);
    expect(Object.keys(unzipSync(sent["de_la_cruzbo_12_503_lab.zip"]))).toEqual(["feedback.txt"]);
    expect(`${Buffer.from(sent["müllerzoë_LATE_11_502_guess-1.sh"])}`).toMatch(/^(#.*\n|\n)+$/);
    expect(read("feedback/de_la_cruzbo_12.txt")).toMatch(/\nHints: 0\.5 of 1\n {2}hints: fail/);
    expect(read("feedback/leecy_15.txt")).toContain("syntax error");
    expect([code, out]).toEqual([
      0,
      expect.stringMatching(
        /2 of 5 students got a final total out of 8.*hints: 1 student.*To do.*Next: /s,
      ),
    ]);
  }, 180_000);

  test.for([
    [
      "bash",
      {
        "bash/game": "#!/bin/bash\ncat data.txt",
        "bash/data.txt": "1\n",
        "bash/test.sh": "bash game | head",
        bare: "echo 1",
        "renamed/main-1.sh": ". ./pick.lib.sh",
        "renamed/pick-1.lib.sh": "echo 1",
      },
    ],
    ["perl", { "perl.pl": 'print "1\\n";' }],
    [
      "python3",
      {
        "python/main.py": "import helper",
        "python/helper.py": "print(1)",
        "wide.py": Buffer.from("\ufeffprint(1)\r\n", "utf16le"),
      },
    ],
    ["node", { "node.js": "console.log(1)" }],
    [
      "cc",
      {
        "c/main.c": "void one(void); int main(void) { one(); }",
        "c/one.c": '#include <stdio.h>\nvoid one(void) { puts("1"); }',
        "header/main.c": '#include "lab-5.h"\nint main(void) { puts("1"); }',
        "header/lab-5.h": "#include <stdio.h>",
      },
    ],
    ["c++", { "cpp.cpp": '#include <iostream>\nint main() { std::cout << "1\\n"; }' }],
    ["zsh", { "zsh.sh": "#!/bin/zsh\nprint 1" }],
    ["ruby", { "ruby/main.rb": 'require_relative "one"', "ruby/one.rb": "puts 1" }],
    [
      "rustc",
      {
        "rust/main.rs": "mod a; fn main() { a::one() }",
        "rust/a.rs": 'pub fn one() { println!("1") }',
      },
    ],
    ["go", { "go.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println(1) }' }],
    [
      "javac",
      {
        "block.java":
          'class Help { String s = """\n{ // class Fake {\n"""; }\npublic class Game { public static void main(String[] a) { System.out.println(1); } }',
        "java/src/module-info.java": "module game {}",
        "java/src/mine.java":
          "package a.b; class First {}\npublic final class Game { static class In { static public void main(final String... args) { System.out.println(1); } } }",
      },
    ],
    [
      "as",
      {
        "asm.s":
          '.globl _start\n_start: mov $1,%eax; mov $1,%edi; lea one(%rip),%rsi; mov $2,%edx; syscall; mov $60,%eax; xor %edi,%edi; syscall\none: .ascii "1\\n"\n',
      },
    ],
  ])(
    "a correct bot for %s is built and gets its point",
    { timeout: 180_000 },
    ([program, files], { skip }) => {
      skip(lacks(program), `it needs ${program}`);
      skip(
        program === "as" && `${process.platform} ${process.arch}` !== "linux x64",
        "it is for Linux on x86-64",
      );
      const students = Object.keys(files).map((path) => [/^\w+/.exec(path)[0], "1"]);
      expect(mark(assignment(ONE_NUMBER), folderOf(files)).totals()).toEqual(
        Object.fromEntries(students),
      );
    },
  );

  test("an assignment's files, build and run keys replace the default commands", () => {
    const lab = assignment(
      `${ONE_NUMBER}files: [start.txt]\nbuild: cat start.txt "$SOURCE" > whole\nrun: sh whole`,
      { "start.txt": "n=1\n" },
    );
    expect(mark(lab, folderOf({ "ann.sh": 'echo "$n"' })).totals()).toEqual({ ann: "1" });
  });

  test("a bot gets a point for each requirement that it meets, against the liar too", () => {
    const lab = assignment(
      readFileSync(join(root, "assignments/bot.yaml"), "utf8")
        .replace("100", "3")
        .replace("7", "2"),
    );
    const counts = "for n in 1 2 3; do echo $n; read a; [ $a = correct ] && exit; done";
    const halves = "echo 2; read a; case $a in lower) echo 1;; higher) echo 3;; esac; read a; true";
    const { rows, read } = mark(
      lab,
      folderOf({ "counts.sh": counts, "halves.sh": halves, "quits.sh": "echo 2" }),
    );
    expect(rows().map((row) => row.slice(2, 6).join(" "))).toEqual([
      "finds limit liar Total",
      "1 0 1 2",
      "1 1 0 2",
      "0 0 0 0",
    ]);
    expect(read("feedback/counts.txt")).toContain(
      "limit: fail. It found every number, in at most 3 guesses. The limit is 2.",
    );
  });

  test('a bot that tries 1 to 6 in order passes "liar", and fails "liar-limit"', () => {
    const lab = assignment("bot: true\nmin: 1\nmax: 6\nrequirements: [liar, liar-limit]\n");
    const counts = "for n in 1 2 3 4 5 6; do echo $n; read a; [ $a = correct ] && exit; done";
    const { rows } = mark(lab, folderOf({ "ann.sh": counts }));
    expect(rows()[1].slice(2, 5)).toEqual(["1", "0", "1"]);
  });

  test("names a missing compiler once, and gives those students no total", () => {
    const bin = newFolder();
    symlinkSync("/bin/sh", join(bin, "sh"));
    const { out, totals } = mark(
      assignment(ONE_NUMBER),
      folderOf({ "a.c": "main(){}", "b.c": "main(){}" }),
      { env: { PATH: bin } },
    );
    expect(out.match(/.*\bcc\b.*/g)).toEqual(["  cc, for 2 students"]);
    expect(totals().a).toContain("no fault of the program");
  });

  test("a bad zip affects one student, and programs get no secrets or original files", () => {
    const withHeaderByte = (offset, value) => {
      const zip = Buffer.from(zipOf({ "a.sh": "echo 1" }));
      zip[zip.indexOf("PK\x01\x02") + offset] = value;
      return zip;
    };
    const nested = (depth) =>
      depth === 0 ? "echo 1" : zipOf({ [depth === 1 ? "a.sh" : "a.zip"]: nested(depth - 1) });
    const source = folderOf({
      "bomb.zip": zipOf({ "a.txt": Buffer.alloc(21e6) }),
      "broken.zip": "no zip",
      "halves.zip": zipOf({ "a.txt": Buffer.alloc(11e6), "b.txt": Buffer.alloc(11e6) }),
      "stored.zip": zipOf(
        { "a.sh": "echo 1", "a.txt": Buffer.alloc(11e6), "venv/a": Buffer.alloc(11e6) },
        { level: 0 },
      ),
      "locked.zip": withHeaderByte(8, 1),
      "wide.zip": withHeaderByte(10, 9),
      "empty.sh": "\n",
      "litter/Game.class": "",
      "deep.zip": nested(4),
      "fits.zip": nested(3),
      "killer.sh": "kill -9 $PPID",
      "many.zip": zipOf(
        Object.fromEntries(Array.from({ length: 501 }, (_, name) => [`${name}.txt`, ""])),
      ),
      "slip.zip": zipOf({ "../../out.sh": "echo 1" }),
      "spy.sh": `[ -z "$TOKEN" ] && [ "$HOME" != "${process.env.HOME}" ] && echo 1; : > "$0"`,
    });
    expect(mark(assignment(ONE_NUMBER), source, { env: { TOKEN: "secret" } }).totals()).toEqual({
      bomb: "It is over 20 MB.",
      halves: "It is over 20 MB.",
      stored: "1",
      locked: expect.stringContaining("has a password"),
      wide: expect.stringContaining("Deflate64"),
      empty: 'What was handed in is empty: "empty.sh".',
      litter: 'No program was found among its files: "Game.class".',
      broken: expect.stringContaining("cannot be read"),
      deep: "Its zips are nested over 3 deep.",
      fits: "1",
      killer: expect.stringContaining("cut off"),
      many: "It has over 500 files.",
      slip: expect.stringContaining("leads out of its folder"),
      spy: "1",
    });
    expect(readFileSync(join(source, "spy.sh"), "utf8")).toContain("TOKEN");
  });

  test("--jobs bounds the programs that run at once, over all students", () => {
    const lock = join(newFolder(), "lock");
    const bot = `mkdir "${lock}" || exit; sleep 0.05; rmdir "${lock}"; echo 1; read a; echo 2; read a; echo 3`;
    const lab = assignment(ONE_NUMBER.replace("max: 1", "max: 3"));
    const source = folderOf({ "ann.sh": bot, "bo.sh": bot });
    const { totals, students } = mark(lab, source, { options: ["--jobs", "1"] });
    expect(totals()).toEqual({ ann: "1", bo: "1" });
    expect(students().ann.Notes).toBe("Identical to bo.");
  });

  test("classic's rubric asks the instructor about hints that it cannot read", () => {
    const spanish = RIGHT.replace("Higher. Guess my number again", "Más alto").replace(
      "Lower. Guess my number again",
      "Más bajo",
    );
    const { totals, read } = mark("classic", folderOf({ "ana.sh": spanish }));
    expect(totals().ana).toMatch(
      /^Hints: A guess that is too low gets "Más alto:".*Is that the right way round\?$/,
    );
    expect(read("feedback/ana.txt")).toMatch(
      /texts: fail\..*could not judge these:\n {2}hints: unknown/s,
    );
    expect(read("feedback/ana.txt")).not.toMatch(/--higher/);
  });

  test("Ctrl-C keeps the marks so far, and leaves no process running", async () => {
    const [out, log] = [newFolder(), join(newFolder(), "pid")];
    const source = folderOf({ "ann.sh": "echo 1", "bo.sh": `echo $$ > "${log}"; exec sleep 99` });
    const { child, exit } = newPlayer().start([
      "mark",
      assignment(ONE_NUMBER),
      source,
      "--out",
      out,
      "--jobs",
      "1",
      "--timeout",
      "99",
    ]);
    await expect.poll(() => existsSync(log) && readFileSync(log, "utf8")).toMatch(/\d/);
    child.kill("SIGINT");
    expect(await exit).toBe(130);
    expect(readFileSync(join(out, "marks.csv"), "utf8")).toMatch(
      /\nann,,1,1,,,,,row-\w+\nbo,,,,,It is not marked yet\.,,,row-\w+\n$/,
    );
    const state = () =>
      spawnSync("ps", ["-o", "stat=", "-p", readFileSync(log, "utf8").trim()], { encoding: "utf8" })
        .stdout;
    await expect.poll(state).not.toMatch(/[RS]/);
  });

  test.each([
    [
      "rubric:\n  - name: A\n    levels:\n      - { points: 1, needs: [liar] }",
      'line 8: "liar" is not in requirements',
    ],
    [
      "rubric:\n  - name: A\n    levels:\n      - { points: one }",
      "line 8: points should be a number",
    ],
    [
      "rubric:\n  - name: A\n    levels:\n      - { points: 1, source: '(' }",
      "line 8: Invalid regular expression",
    ],
    [
      'rubric:\n  - name: A\n    levels:\n      - { points: 1, source: "\\bif" }',
      "line 8: Put a pattern in single quotes",
    ],
    [
      "rubric:\n  - name: A\n    levels:\n      - { points: 1, source: '[[:space:]]' }",
      "line 8: A pattern is in JavaScript's syntax",
    ],
    [
      "rubric:\n  - name: A\n    levels:\n      - { points: 1, source: '\\<if' }",
      "line 8: A pattern is in JavaScript's syntax",
    ],
    [
      "rubric:\n  - name: A\n    levels:\n      - { needs: [finds] }",
      "line 8: A level needs either points or ask",
    ],
    [
      "title: Lab #5",
      "line 5: YAML reads #, * and ! as signs of its own. Put this text in quotation marks",
    ],
    ["texts:\n  correct: **Correct!**", "line 6: YAML reads"],
    ["texts:\n\u00a0\u00a0correct: Yes", "line 6: This line has a no-break space"],
    [
      "rubric:\n  - name: A\n    levels: *same",
      'line 7: "*same" repeats the value that is marked "&same"',
    ],
    ["---\ntitle: Lab 6", "line 5: This --- begins a second assignment"],
    ["files: [lib.o]", 'line 5: There is no file "lib.o"'],
  ])("an assignment with %j is a usage error that names the line", (more, message) => {
    expect(mark(assignment(ONE_NUMBER + more), newFolder())).toMatchObject({
      code: 2,
      err: expect.stringContaining(message),
    });
  });
});
