// Runs the built command in a real pseudo-terminal.

import { stripVTControlCharacters } from "node:util";
import { spawn } from "@lydell/node-pty";
import { expect, onTestFinished } from "vitest";
import { command } from "../../scripts/set-up.js";
import { newPlayer } from "./command.js";

export function openTerminal(
  args,
  { columns = 80, name = "xterm-256color", hasJobs = false, env = {}, player = newPlayer() } = {},
) {
  // The shell outlives the command, so that no output is lost and `stty` can report the modes.
  const script = `trap : INT QUIT; "$0" "$1" ${args}; echo "[exit $?]"; stty -a; echo "[done]"; read x`;
  const { NO_COLOR, ...inherited } = player.env;
  const terminal = spawn("sh", [hasJobs ? "-mc" : "-c", script, process.execPath, command], {
    name,
    cols: columns,
    rows: 40,
    env: { ...inherited, ...env },
  });
  onTestFinished(() => terminal.kill());
  let raw = "";
  let read = 0;
  terminal.onData((text) => (raw += text));
  const text = () => stripVTControlCharacters(raw).replaceAll("\r", "");

  const waitFor = async (wanted) => {
    await expect.poll(() => text().slice(read)).toContain(wanted);
    read = text().indexOf(wanted, read) + wanted.length;
  };
  /** Types each line once `prompt` has been shown again. */
  const answer = async (prompt, ...typed) => {
    for (const line of typed) {
      await waitFor(prompt);
      terminal.write(`${line}\r`);
    }
  };
  const finish = async () => {
    await waitFor("[done]");
    const [, screen, code, modes] = /^(.*)\[exit (\d+)\](.*)$/s.exec(text());
    return {
      screen,
      raw,
      code: Number(code),
      modesRestored: / icanon/.test(modes) && / echo /.test(modes),
    };
  };
  return { player, type: (keys) => terminal.write(keys), waitFor, answer, finish };
}
