// Reads lines typed at a terminal, with readline's editing keys.

import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import type { Input } from "./input.js";
import { emit } from "./output.js";
import { SIGNAL_EXITS } from "./signals.js";

/** To kill(2), process 0 is the caller's whole process group. */
const PROCESS_GROUP = 0;

export function openKeyboard(): Input {
  // With `guess | tee`, typing still has to show on the screen and stay out of the pipe.
  const screen = process.stdout.isTTY ? process.stdout : process.stderr;
  let muted = false;
  const echo = new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done) {
      if (!muted) screen.write(withoutTypedControls(text));
      done();
    },
  });
  Object.defineProperty(echo, "columns", { get: () => screen.columns });

  // The history is off, because the up arrow would show the second player the hidden number.
  const editor = createInterface({
    input: process.stdin,
    output: echo,
    terminal: true,
    historySize: 0,
    prompt: "",
  });
  const lines = editor[Symbol.asyncIterator]();
  let typedAhead = 0;
  let closed = false;
  editor.on("line", () => typedAhead++);
  editor.on("close", () => {
    closed = true;
  });
  // Ctrl-Z must stop the whole job. Readline would stop only this process, and the shell would keep
  // waiting for npm or tee.
  editor.on("SIGTSTP", () => {
    process.stdin.setRawMode(false);
    process.kill(PROCESS_GROUP, "SIGTSTP");
    // Execution resumes here after `fg`, or at once if there is no shell with job control.
    process.stdin.setRawMode(true);
    editor.prompt(true);
  });
  // The terminal is gone: its window was closed.
  editor.on("error", () => process.exit(SIGNAL_EXITS.SIGHUP));
  editor.on("SIGINT", () => {
    screen.write("\n");
    editor.close();
    process.exit(SIGNAL_EXITS.SIGINT);
  });

  return {
    async ask(prompt, hidden = false) {
      const echoes = !hidden && typedAhead === 0 && !closed;
      editor.setPrompt(prompt);
      if (echoes && screen === process.stdout) editor.prompt(true);
      else emit(prompt);
      muted = hidden;
      const { done, value } = await lines.next();
      muted = false;
      if (!done) typedAhead--;
      // No Enter was echoed after this prompt, so the next text needs a line of its own.
      if (done || !echoes) screen.write("\n");
      return done ? undefined : value;
    },
    close: () => editor.close(),
  };
}

/** Replaces the control characters that readline would echo. Its own output never uses them. */
function withoutTypedControls(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  return text.replace(/[\x1c-\x1f\x7f-\x9f]/g, "\ufffd");
}
