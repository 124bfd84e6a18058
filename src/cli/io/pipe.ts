import { streamLines } from "../../core/text/lines.js";
import { MAX_LINE_LENGTH } from "../../core/text/typed.js";
import type { Input } from "./input.js";
import { emit, waitForDrain } from "./output.js";

/** Reads lines from stdin as they arrive, with no line editing and no echo. */
export function openPipe(): Input {
  // Lines are cut well past the limit, so that a cut line is still refused as too long.
  const lines = streamLines(process.stdin.setEncoding("utf8"), MAX_LINE_LENGTH * 4);
  return {
    async ask(prompt) {
      emit(prompt);
      await waitForDrain();
      return (await lines.next()).value ?? undefined;
    },
    close: () => process.stdin.destroy(),
  };
}
