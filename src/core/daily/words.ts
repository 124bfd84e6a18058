import { type Mark, markOf, VERDICTS } from "../coach/review.js";
import { MARK_NAMES } from "../coach/words.js";
import { status } from "../game/game.js";
import { type Board, judgedTurns } from "../variants/board.js";

export const FIRST_RESULT_STANDS = "That was practice. Only your first try counts.";

/** Each mark has its own shape, so that colour is never the only cue. */
const MARKS: Readonly<Record<Mark, string>> = {
  best: "🟩",
  good: "🔵",
  inaccurate: "🔶",
  mistake: "🔺",
  wasted: "❌",
  lucky: "🎯",
};

export const MARKS_KEY: string = [...VERDICTS, "lucky" as const]
  .map((verdict) => `${MARKS[verdict]}\u00a0${MARK_NAMES[verdict]}`)
  .join(", ");

/** The result to share. It has only verdicts, since the answers would give the number away. */
export function shareText(puzzle: string, board: Board, isPractice: boolean): string {
  const { game, variant } = board;
  const score = `${status(game) === "won" ? game.turns.length : "X"}/${game.rules.limit}`;
  const marks = judgedTurns(board).map((turn) => MARKS[markOf(turn)]);
  return `${variant.words.titles.shared} ${puzzle}${isPractice ? " (practice)" : ""}\n${score} ${marks.join("")}`.trimEnd();
}

/** Says why a puzzle does not count, when it is played on another date than its own. */
export function otherDateText(puzzle: string, today: string): string | undefined {
  if (puzzle === today) return undefined;
  if (puzzle < today) return "This is a past puzzle, so it is practice.";
  return "This is tomorrow's puzzle, so it is practice. If you play it now, it won't count tomorrow.";
}
