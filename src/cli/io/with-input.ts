import { type Input, SIGNAL_EXITS } from "./input.js";
import { openPipe } from "./pipe.js";
export async function withInput(play: (input: Input) => Promise<void>): Promise<void> {
  // A plain exit, unlike death by a signal, runs the hooks that save the game.
  for (const [signal, code] of Object.entries(SIGNAL_EXITS)) {
    process.on(signal, () => process.exit(code));
  }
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
