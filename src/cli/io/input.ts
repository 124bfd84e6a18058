import type { Result } from "../../core/game/vocabulary.js";
import { isQuit, MAX_LINE_LENGTH } from "../../core/numbers/read.js";
import { splitLines } from "./lines.js";
import { drained, say } from "./output.js";

export interface Input {
  /** The next line, or undefined once the input has ended. */
  readonly ask: (prompt: string, hidden?: boolean) => Promise<string | undefined>;
  readonly close: () => void;
}

/** 128 plus the signal's number, as shells report it. */
export const SIGNAL_EXITS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

export async function withInput(play: (input: Input) => Promise<void>): Promise<void> {
  // A plain exit, unlike death by a signal, runs the hooks that save the game.
  for (const [signal, code] of Object.entries(SIGNAL_EXITS)) {
    process.on(signal, () => process.exit(code));
  }
  const input = process.stdin.isTTY ? (await import("./keyboard.js")).openKeyboard() : openPipe();
  try {
    await play(input);
  } finally {
    input.close();
  }
}

/** Asks until the reply is clear. Undefined means that the player left, by q or by ending the input. */
export async function askUntilClear<Value>(
  input: Input,
  prompt: string,
  read: (typed: string) => Result<Value>,
  hidden = false,
): Promise<Value | undefined> {
  for (;;) {
    const typed = await input.ask(prompt, hidden);
    if (typed === undefined || isQuit(typed)) return undefined;
    const reply = read(typed);
    if (reply.ok) return reply.value;
    say(reply.message);
  }
}

function openPipe(): Input {
  // Far enough past the limit that a line which was cut short is still seen to be too long.
  const batches = splitLines(process.stdin.setEncoding("utf8"), MAX_LINE_LENGTH * 4);
  const lines = (async function* () {
    for await (const batch of batches) yield* batch;
  })();
  return {
    async ask(prompt) {
      process.stdout.write(prompt);
      await drained();
      return (await lines.next()).value ?? undefined;
    },
    close: () => process.stdin.destroy(),
  };
}
