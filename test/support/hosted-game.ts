// Plays a game's file with no terminal, in one interpreter that lasts for the whole test.
//
// The host in ./hosts gets a line that starts the game: a seed, and a forced draw for Bash and for
// Python, or "-". Then each line is ">" and what we type, and any other stops the game. Each reply
// ends in "waiting" or "exit", between two NULs.

import { spawn } from "node:child_process";
import { basename, extname, join } from "node:path";
import { numberFromSeed } from "../../src/core/game/seed.js";

export const HOSTS = { ".py": ["python3", "python.py"], ".sh": ["bash", "bash.sh"] };

/** `signal` kills the host. It plays one game at a time, so the check must have one job. */
export function hostedStarter(file, cwd, signal) {
  const [interpreter, script] = HOSTS[extname(file)];
  const args = [join(import.meta.dirname, "hosts", script), basename(file)];
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  const host = spawn(interpreter, args, { cwd, env, signal, killSignal: "SIGKILL" });
  host.on("error", () => {});
  const chunks = host.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
  const send = async (line) => {
    host.stdin.write(`${line}\n`);
    let text = "";
    while (text.split("\0").length < 3) {
      const { value, done } = await chunks.next();
      if (done) throw new Error(`The host of ${file} ended: ${text}`);
      text += value;
    }
    const [printed, end] = text.split("\0");
    return { printed, end };
  };
  let [starts, last] = [0, { end: "exit" }];
  return (draw) => ({
    async reply(line) {
      if (line === undefined && last.end === "waiting") await send("stop");
      const seed = numberFromSeed(`${starts++}`, { min: 0, max: 2 ** 30 });
      const start = `${seed} ${draw?.bash ?? "-"} ${draw?.fraction ?? "-"}`;
      last = await send(line === undefined ? start : `>${line}`);
      return last;
    },
    close: () => {},
  });
}

/** A clock that moves only when the check sleeps. */
export function fakeClock() {
  let time = 0;
  const sleep = async (ms) => {
    time += ms;
  };
  return { now: () => time, sleep };
}
