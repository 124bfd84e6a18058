import type { Input } from "./input.js";
import { openPipe } from "./pipe.js";
import { exitOnSignals } from "./signals.js";

export async function withInput(play: (input: Input) => Promise<void>): Promise<void> {
  exitOnSignals();
  const input = await openInput();
  try {
    await play(input);
  } finally {
    input.close();
  }
}

async function openInput(): Promise<Input> {
  if (!process.stdin.isTTY) return openPipe();
  if (process.env.TERM === "dumb" && process.platform !== "win32") {
    return (await import("./dumb-keyboard.js")).openDumbKeyboard();
  }
  return (await import("./keyboard.js")).openKeyboard();
}
