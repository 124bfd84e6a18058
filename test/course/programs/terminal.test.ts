// Tests how the end of a reply is detected, both through /proc and through `ps`.

import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { assignmentFrom } from "../../../src/course/assignments/assignment.js";
import { runChecks } from "../../../src/course/check/run.js";
import { bestObserver, observeWithPs } from "../../../src/course/programs/activity.js";
import { scratchMaker } from "../../../src/course/programs/scratch.js";
import { starterFor } from "../../../src/course/programs/starter.js";
import { loadPty, openTerminal } from "../../../src/course/programs/terminal.js";
import { isWindows, newFolder } from "../../support/command.js";
import { lacks } from "../../support/programs.js";

const WAITS = { quietMs: 1000, timeoutMs: 30_000 };

async function terminalOf(script, observe, shell = "/bin/sh") {
  const spawn = await loadPty();
  const scratch = scratchMaker(newFolder(), ["bash", "-c", script])();
  const terminal = openTerminal((_, ...rest) => spawn(shell, ...rest), observe, scratch);
  onTestFinished(() => {
    terminal.close();
    scratch.release();
  });
  return terminal;
}

describe.skipIf(isWindows).each([
  ["the best method on this system", bestObserver()],
  ["ps", observeWithPs],
])("watching a program with %s", (_, observe) => {
  test("a reply lasts through a pause and a prompt, until the program reads or exits", async () => {
    const script = 'printf "A? "; sleep 0.3; printf "B"; read a; read b; sleep 0.3; echo "$a$b"';
    const { reply } = await terminalOf(script, observe);
    expect(await reply(undefined, WAITS)).toMatchObject({ printed: "A? B", end: "waiting" });
    expect(await reply("1", WAITS)).toMatchObject({ printed: "", end: "waiting" });
    expect(await reply("2", WAITS)).toMatchObject({ printed: "12\n", end: "exit" });
  });

  test("a program that keeps working is not taken to be waiting", async () => {
    const { reply } = await terminalOf("while :; do :; done", observe);
    expect((await reply(undefined, { quietMs: 200, timeoutMs: 1000 })).end).toBe("timeout");
  });

  test("a query for the cursor's position is answered", async () => {
    const { reply } = await terminalOf(
      `read -rs -d R -p $'\\e[6n' at; echo "\${at:2}"; read`,
      observe,
    );
    expect(await reply(undefined, WAITS)).toMatchObject({ printed: "1;1\n", end: "waiting" });
  });
});

test.runIf(bestObserver() !== observeWithPs).for([
  ["read", "read"],
  ["select", "read -e"],
  ["poll", `perl -MIO::Poll -e '$p = IO::Poll->new; $p->mask(\\*STDIN, POLLIN); $p->poll'`],
  ["epoll", `"${process.execPath}" -e 'process.stdin.resume()'`],
  ["a pipe", "cat | { read; }"],
])(
  "with /proc, a program blocked in %s counts as waiting, and a sleep does not",
  async ([, wait], { skip }) => {
    skip(wait.startsWith("perl") && lacks("perl"), "it needs perl");
    const { reply } = await terminalOf(`sleep 0.2; printf A; ${wait}`, bestObserver());
    expect(await reply(undefined, { ...WAITS, quietMs: 1 })).toEqual({
      printed: "A",
      end: "waiting",
    });
  },
);

test.runIf(bestObserver() !== observeWithPs && !lacks("perl"))(
  "a wait in a call that /proc does not name ends after the quiet period",
  async () => {
    // 441 is epoll_pwait2 on every processor.
    const create = process.arch === "x64" ? 291 : 20;
    const wait = `perl -e '$events = "x" x 64; syscall 441, syscall(${create}, 0), $events, 1, 0, 0, 8'`;
    const { reply } = await terminalOf(`printf A; ${wait}`, bestObserver());
    expect(await reply(undefined, { ...WAITS, quietMs: 200 })).toMatchObject({
      printed: "A",
      end: "waiting",
    });
  },
);

test.skipIf(isWindows).each(["/bin/sh", "/bin/bash"])(
  'under %s, a segfault ends as "signal", and exit 139 as "exit"',
  async (shell) => {
    const end = async (script) =>
      (await terminalOf(script, bestObserver(), shell)).reply(undefined, WAITS);
    expect(await end("kill -SEGV $$")).toMatchObject({ end: "signal", signal: "SEGV" });
    expect(await end("exit 139")).toMatchObject({ end: "exit" });
  },
);

test.skipIf(isWindows || lacks("perl"))(
  'watched with ps, a correct game that sleeps in mid-reply passes "hints"',
  async () => {
    const command = [
      "perl",
      "-e",
      `$| = 1; $n = 1 + int rand 20; print "? ";
    while (<STDIN>) { select undef, undef, undef, 0.15 if $. == 2;
      die "Yes, in $.\\n" if $_ == $n; print $_ < $n ? "Higher? " : "Lower? " }`,
    ];
    const file = { min: 1, max: 20, requirements: ["hints"], locationOf: () => "" };
    // Each look starts `ps`, so the test looks less often than the check would.
    const observe = (pid) => sleep(50).then(() => observeWithPs(pid));
    const start = await starterFor(command, newFolder(), observe);
    const { verdicts } = await runChecks({
      assignment: assignmentFrom(file, {}, {}),
      command,
      start,
      clock: { now: Date.now, sleep },
      timeoutMs: 2000,
      jobs: 4,
    });
    expect(verdicts.map(({ result }) => result)).toEqual(["pass"]);
  },
  240_000,
);
