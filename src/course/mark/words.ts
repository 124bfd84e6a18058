// What `guess mark` says about a student in marks.csv.

import { PLAIN } from "../../core/numbers/format.js";
import { printable, quoted } from "../../core/text/safe.js";
import type { RequirementId } from "../assignments/assignment.js";
import type { RequirementJson } from "../check/report.js";
import type { Obstacle } from "./marking.js";
import type { Score } from "./rubric.js";

const MAX_NAMED = 5;

export function listText(names: readonly string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${PLAIN.count(names.length - MAX_NAMED)} more` : "";
  return names.slice(0, MAX_NAMED).map(printable).join(", ") + more;
}

export function obstacleText(obstacle: Obstacle): string {
  const files = "paths" in obstacle ? listText(obstacle.paths.map(quoted)) : "";
  switch (obstacle.cause) {
    case "no-program":
      if (obstacle.paths.length === 1 && /^(text|link)\.html$/.test(obstacle.paths[0] ?? ""))
        return "It was handed in as text or a link, and not as a file.";
      return files ? `No program was found among its files: ${files}.` : "It has no files.";
    case "several-programs":
      return `It is unclear which file is the program: ${files}.`;
    case "empty":
      return `What was handed in is empty: ${files}.`;
    case "missing-tool":
      return `The marking computer has no ${obstacle.tool}, which is no fault of the program.`;
    case "no-build":
      return "It does not build.";
    case "no-start":
      return "It does not start.";
    case "other":
      return printable(obstacle.reason);
  }
}

export function obstacleToDo(obstacle: Obstacle, feedback: string): string {
  if (obstacle.cause === "missing-tool")
    return `${obstacleText(obstacle)} Install it, and mark again.`;
  const hasError = obstacle.cause === "no-build" || obstacle.cause === "no-start";
  return `${obstacleText(obstacle)} ${hasError ? `The error is in ${feedback}. ` : ""}Give a Total.`;
}

export function botResultText(worst: number, limit: number): string {
  const found = `It found every number, in at most ${PLAIN.guesses(worst)}.`;
  return worst <= limit ? found : `${found} The limit is ${PLAIN.count(limit)}.`;
}

/** What the instructor must find out when the check could not. */
const QUESTIONS: Readonly<Record<string, string>> = {
  hints: "Does each miss get a hint that points the right way?",
  random: "Does the number change from game to game?",
  range: "Does it draw from the right range?",
  limit: "Does it allow exactly the right number of guesses?",
  reveal: "Does a loss name the number?",
  "bad-input": "Does it refuse bad input, and ask again?",
  count: "Does a win state the number of guesses?",
  again: "Does it offer another round, with a new number?",
  errors: "How many errors does it have?",
  texts: "Does it print the exact texts?",
} satisfies Record<RequirementId, string>;

/** `result` is that of the requirement which left the row open, if one did. */
export function questionText(
  { name, ask, unknown, unsearched }: Score & { name: string },
  result: RequirementJson | undefined,
  feedback: string,
): string {
  const about = result?.isQuestion
    ? result.message
    : `${QUESTIONS[result?.id ?? ""]} See ${feedback}.`;
  const questions = [
    ask,
    unknown.length > 0 && about,
    unsearched && `Does its code have ${unsearched}?`,
  ];
  return printable(`${name}: ${questions.filter(Boolean).join(" ") || "What is it worth?"}`);
}

export function unjudgedText(rows: readonly string[], feedback: string): string {
  return printable(
    `The test could not judge this game. Read its transcript in ${feedback}. What is it worth? Give a Total, or points under ${rows.join(", ")}.`,
  );
}

export type Doubt =
  "lost-point" | "dropped" | "no-number" | "out-of-range" | "rescaled" | "new-work" | "overtaken";

export function doubtText(
  doubt: Doubt,
  {
    column,
    text,
    was = "",
    max,
    automatic,
  }: { column: string; text: string; was?: string; max: number; automatic?: number },
): string {
  const without =
    automatic === undefined
      ? ""
      : ` ${column === "Total" ? "The points add up to" : "The test gives"} ${automatic}.`;
  return printable(
    {
      "lost-point": `${column} is ${text}, and was ${was}. A spreadsheet with decimal commas can do that: to get it back, type ${was.replace(".", ",")}.`,
      dropped: `The rubric no longer has ${column}, so your ${text} there does not count.`,
      "no-number": `${column} is now a row of the rubric, and your ${quoted(text)} there is no number.`,
      "out-of-range": `${column} is ${text}, which is ${max === Infinity ? "below 0" : `outside 0 to ${max}`}.`,
      rescaled: `You gave ${column} ${text} before the rubric changed${max === Infinity ? "" : `, and it is now out of ${max}`}.`,
      "new-work": `You gave ${column} ${text} before these files were marked.${without}`,
      overtaken: `You changed points after you gave ${column} ${text}.${without}`,
    }[doubt],
  );
}

export const SETTLE = "Change the marks, or empty this cell to keep them.";
export const NOT_MARKED = "It is not marked yet.";
export const RESUBMITTED = "Resubmitted.";
export const OLD_SHEET =
  "These points may be from a sheet that stayed open during the last marking. Check them, and empty this cell.";

export const NOT_TESTED_AGAIN =
  "It is not yet tested against the changed assignment. Run the command again.";
export const NEEDS_FILES =
  "These points may be from an earlier assignment or rubric, and the files are not in the results folder. Mark the submission again for new ones.";

export function sameIdText(other: string): string {
  return `${printable(other)} has the same ID. Correct or empty one of the two.`;
}

export function twinsText(names: readonly string[]): string {
  return `Identical to ${listText(names)}.`;
}

export function byHandText(columns: readonly string[]): string {
  return `By hand: ${printable(columns.join(", "))}.`;
}
