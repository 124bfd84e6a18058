// On a dumb terminal readline has no editing keys, so the system's own line editing does the work.

import { spawnSync } from "node:child_process";
import type { Input } from "./input.js";
import { print } from "./output.js";
import { openPipe } from "./pipe.js";

export function openDumbKeyboard(): Input {
  const lines = openPipe();
  return {
    async ask(prompt, hidden = false) {
      if (hidden) stty("-echo");
      const typed = await lines.ask(prompt);
      if (hidden) stty("echo");
      // No Enter was echoed after this prompt, so the next text needs a line of its own.
      if (hidden || typed === undefined) print();
      return typed;
    },
    close: lines.close,
  };
}

/** Node puts the terminal's modes back when it exits, after Ctrl-C too. */
function stty(mode: string): void {
  spawnSync("stty", [mode], { stdio: "inherit" });
}
