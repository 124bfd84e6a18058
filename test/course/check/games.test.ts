// Checks every game in fixtures/games. A game's opening comments say how:
//
//   check:     what follows `guess check`
//   fails:     exactly the requirements that fail, apart from those under `either:`
//   passes:    requirements that must pass, and under `unknown:` those that must be unknown
//   says:      words that the report must have
//   terminal:  why a Python or Bash game needs the real command. The others run in a host.

import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { parseArgs } from "node:util";
import { describe, test } from "vitest";
import { command, root } from "../../../scripts/set-up.js";
import { assignmentFrom } from "../../../src/course/assignments/assignment.js";
import { readAssignmentFile } from "../../../src/course/assignments/file.js";
import { findingsJson } from "../../../src/course/check/report.js";
import { runChecks } from "../../../src/course/check/run.js";
import { isWindows, newFolder } from "../../support/command.js";
import { fakeClock, HOSTS, hostedStarter } from "../../support/hosted-game.js";
import { lacks } from "../../support/programs.js";

const GAMES = join(root, "test", "fixtures", "games");
const PROGRAMS = { ".sh": "bash", ".pl": "perl", ".py": "python3", ".mjs": "node", ".c": "cc" };

function commandFor(name, cwd) {
  const program = PROGRAMS[extname(name)];
  if (program === "cc") execFileSync("cc", [name, "-o", "game"], { cwd });
  if (program !== "python3") return program === "cc" ? ["./game"] : [program, name];
  // The check starts a game dozens of times, so this skips a version manager and site packages.
  return [
    `${execFileSync(program, ["-c", "import sys; print(sys.executable)"])}`.trim(),
    "-S",
    name,
  ];
}

async function checkInTerminal(options, name, cwd, signal) {
  const args = [command, "check", ...options, "--json", "--", ...commandFor(name, cwd)];
  const files = readdirSync(cwd);
  const { code, out } = await new Promise((resolve) =>
    execFile(process.execPath, args, { cwd, signal }, (error, out) =>
      resolve({ code: error?.code ?? 0, out }),
    ),
  );
  return { ...JSON.parse(out), code, files };
}

async function checkInHost([name, ...args], file, cwd, signal) {
  const [one, many] = [{ type: "string" }, { type: "string", multiple: true }];
  const options = { min: one, max: one, limit: one, also: many, skip: many, first: many };
  const { values } = parseArgs({ args, options });
  const path = join(root, "assignments", `${name}.yaml`);
  const { verdicts, session } = await runChecks({
    assignment: assignmentFrom(readAssignmentFile(path), values, values),
    command: [file],
    start: hostedStarter(file, cwd, signal),
    clock: fakeClock(),
    timeoutMs: 5000,
    jobs: 1,
  });
  const code = verdicts.every(({ result }) => result === "pass") ? 0 : 1;
  return { ...findingsJson(verdicts, session), code, files: [file] };
}

describe.skipIf(isWindows).each(["right", "wrong", "unread"])("a game that is %s", (verdict) => {
  test.concurrent.for(readdirSync(join(GAMES, verdict)))(
    "%s gets the verdicts that its header lists",
    { timeout: 240_000 },
    async (name, { expect, skip, onTestFinished }) => {
      const [path, program] = [join(GAMES, verdict, name), PROGRAMS[extname(name)]];
      skip(lacks(program), `it needs ${program}`);
      const [cwd, ending] = [newFolder(), new AbortController()];
      onTestFinished(() => ending.abort());
      copyFileSync(path, join(cwd, name));
      const header = (key) =>
        new RegExp(`^(?:#|//) ${key}: (.*)`, "m").exec(readFileSync(path, "utf8"))?.[1] ?? "";
      const check = HOSTS[extname(name)] && !header("terminal") ? checkInHost : checkInTerminal;
      const { requirements, report, code, files } = await check(
        header("check").split(" "),
        name,
        cwd,
        ending.signal,
      );

      const ids = (wanted) =>
        requirements.filter(({ result }) => result === wanted).map(({ id }) => id);
      const listed = (key) => header(key).match(/[\w-]+/g) ?? [];
      const fails = ids("fail").filter((id) => !listed("either").includes(id));
      expect([code, fails.join(", ") || "none"], report).toEqual([
        verdict === "right" ? 0 : 1,
        header("fails"),
      ]);
      expect(ids("pass"), report).toEqual(expect.arrayContaining(listed("passes")));
      expect(ids("unknown"), report).toEqual(expect.arrayContaining(listed("unknown")));
      expect(header("says") === "").toBe(verdict === "right");
      expect(report).toContain(header("says"));
      expect(readdirSync(cwd)).toEqual(files);
    },
  );
});
