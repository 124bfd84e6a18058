// A bot's stderr in one game, stored by turn so that it can be shown between the turns.

import { PLAIN } from "../../core/numbers/format.js";
import { splitLines } from "../../core/text/lines.js";
import { shownLine } from "../programs/words.js";

const MAX_LINES_PER_TURN = 10;
const MAX_CHARACTERS = 20_000;

export interface StderrLog {
  readonly add: (text: string, turns: number) => void;
  /** What the bot wrote after this many guesses, and before the next guess. */
  readonly linesAfter: (turns: number) => string[];
}

export function newStderrLog(): StderrLog {
  const byTurn: string[] = [];
  let charactersLeft = MAX_CHARACTERS;
  let fullAt: number | undefined;
  return {
    add(text, turns) {
      if (text.length > charactersLeft) fullAt ??= turns;
      if (charactersLeft > 0) byTurn[turns] = (byTurn[turns] ?? "") + text.slice(0, charactersLeft);
      charactersLeft = Math.max(0, charactersLeft - text.length);
    },
    linesAfter(turns) {
      const lines = [...splitLines(byTurn[turns] ?? "")].filter((line) => line.trim() !== "");
      const shown = lines
        .slice(0, MAX_LINES_PER_TURN)
        .map((line) => `  stderr: ${shownLine(line)}`);
      if (turns === fullAt) return [...shown, "  (the rest of its stderr is left out)"];
      const more = lines.length - shown.length;
      return more > 0 ? [...shown, `  (${PLAIN.count(more, "more line")} of stderr)`] : shown;
    },
  };
}
