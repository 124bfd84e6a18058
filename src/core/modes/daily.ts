import { reach } from "../coach/perfect-play.js";
import { review, VERDICTS, type Verdict } from "../coach/review.js";
import { status } from "../game/game.js";
import { numberFromSeed } from "../game/seed.js";
import type { Game, Rules } from "../game/vocabulary.js";

export function dailySeed(date: string): string {
  return `daily/${date}`;
}

/** A date's puzzle is the same for everyone, for ever, so these draws must never change. */
export function dailyRules(date: string): Rules {
  const draw = (what: string, min: number, max: number): number =>
    numberFromSeed(`${dailySeed(date)}/${what}`, { min, max });
  const limit = draw("limit", 6, 10);
  // Close to the most that the limit can search, which leaves little room for a careless guess.
  const count = draw("size", Math.ceil(reach(limit) * 0.75), reach(limit));
  const min = draw("min", 1, 999);
  return { min, max: min + count - 1, limit, canGiveUp: true };
}

/** Each has its own shape, so that colour is never the only cue. */
const MARKS: Readonly<Record<Verdict, string>> = {
  best: "🟩",
  good: "🔵",
  inaccurate: "🔶",
  mistake: "🔺",
  wasted: "❌",
};

export const MARKS_KEY: readonly string[] = VERDICTS.map((name) => `${MARKS[name]}\u00a0${name}`);

/** Marks show verdicts only: a row of highers and lowers would spell out the number. */
export function shareText(date: string, game: Game): string {
  const score = `${status(game) === "won" ? game.turns.length : "X"}/${game.rules.limit}`;
  const marks = review(game).turns.map(({ verdict }) => MARKS[verdict]);
  return `Guess My Number ${date}\n${score} ${marks.join("")}`.trimEnd();
}

/** Says why a puzzle does not count, when it is played on another date than its own. */
export function otherDateText(puzzle: string, today: string): string | undefined {
  if (puzzle === today) return undefined;
  if (puzzle < today) return "This is a past puzzle, so it is practice.";
  return "This is tomorrow's puzzle, so it is practice. If you guess or give up, it won't count tomorrow either.";
}
