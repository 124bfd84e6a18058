// A bot's stderr in one game, stored by turn so that it can be shown between the turns.

import { PLAIN } from "../../core/numbers/write.js";
import { splitLines } from "../../core/text/lines.js";
import { shownLine } from "../programs/words.js";

const MOST_LINES_A_TURN = 10;
const MOST_CHARACTERS = 20_000;

export interface StderrLog {
  readonly add: (text: string, turns: number) => void;
  /** What the bot wrote after this many guesses, and before the next guess. */
  readonly linesAfter: (turns: number) => string[];
}

export function newStderrLog(): StderrLog {
  const byTurn: string[] = [];
  let room = MOST_CHARACTERS;
  let fullAt: number | undefined;
  return {
    add(text, turns) {
      if (text.length > room) fullAt ??= turns;
      if (room > 0) byTurn[turns] = (byTurn[turns] ?? "") + text.slice(0, room);
      room = Math.max(0, room - text.length);
    },
    linesAfter(turns) {
      const lines = [...splitLines(byTurn[turns] ?? "")].filter((line) => line.trim() !== "");
      const shown = lines.slice(0, MOST_LINES_A_TURN).map((line) => `  stderr: ${shownLine(line)}`);
      if (turns === fullAt) return [...shown, "  (the rest of its stderr is left out)"];
      const more = lines.length - shown.length;
      return more > 0 ? [...shown, `  (${PLAIN.count(more, "more line")} of stderr)`] : shown;
    },
  };
}
