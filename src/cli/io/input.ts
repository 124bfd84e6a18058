import type { Checked, Problem } from "../../core/game/checked.js";
import { isQuit } from "../../core/text/typed.js";
import { say } from "./output.js";

export interface Input {
  /** The next line, or undefined once the input has ended. */
  readonly ask: (prompt: string, hidden?: boolean) => Promise<string | undefined>;
  readonly close: () => void;
}

export interface Question<Value, Why extends Problem> {
  readonly prompt: string;
  readonly read: (typed: string) => Checked<Value, Why>;
  readonly explain: (why: Why) => string;
  readonly hidden?: boolean;
}

/** Undefined means that the player left, by q or by ending the input. */
export async function askUntilClear<Value, Why extends Problem>(
  input: Input,
  { prompt, read, explain, hidden }: Question<Value, Why>,
): Promise<Value | undefined> {
  for (;;) {
    const typed = await input.ask(prompt, hidden);
    if (typed === undefined || isQuit(typed)) return undefined;
    const reply = read(typed);
    if (reply.ok) return reply.value;
    say(explain(reply));
  }
}
