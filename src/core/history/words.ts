import { type Formatter, GROUPED } from "../numbers/format.js";
import { quoted } from "../text/safe.js";
import { MAX_SAVED_LINE_LENGTH, type Unreadable } from "./format.js";
import { type Import, type ImportProblem, MAX_DAMAGED, MAX_IMPORT_BYTES } from "./import.js";
import { skippedCount, type Tally } from "./tally.js";

const SKIPPED: Readonly<Record<Unreadable["cause"], string>> = {
  damaged: "damaged",
  impossible: "impossible",
  newer: "from a newer version",
};

const UNITS: Readonly<Record<Tally["unit"], readonly [noun: string, title: string]>> = {
  line: ["unreadable line", "Line"],
  item: ["unreadable item", "Item"],
};

/** Such as "3 unreadable lines (2 damaged, 1 from a newer version)". */
function skipped(tally: Tally, format: Formatter): string {
  const causes = [...tally.skipped].map(
    ([cause, count]) => `${format.count(count)} ${SKIPPED[cause]}`,
  );
  return `${format.count(skippedCount(tally), UNITS[tally.unit][0])} (${causes.join(", ")})`;
}

function firstSkippedText({ firstSkipped, unit }: Tally, format: Formatter): string {
  if (!firstSkipped) return "";
  const { why } = firstSkipped;
  const position = `${UNITS[unit][1]} ${format.count(firstSkipped.position)}`;
  if (why.cause === "newer") {
    const newFeature = "mode" in why ? `the game ${quoted(why.mode)}` : `format ${why.format}`;
    return `${position} has ${newFeature}, which needs a later release.`;
  }
  if (why.cause === "impossible") return `${position} breaks the rules of its game.`;
  return why.field
    ? `${position} has no valid "${why.field}".`
    : `${position} is not one whole JSON object.`;
}

export function skippedInFileText(tally: Tally, path: string, format: Formatter): string {
  return `Skipped ${skipped(tally, format)} in ${path}. ${firstSkippedText(tally, format)}`;
}

export function skippedInBrowserText(tally: Tally, format: Formatter): string {
  return `The saved history has ${skipped(tally, format)}.`;
}

export function importText({ lines, tally }: Import, format: Formatter): string {
  const unreadable = skippedCount(tally) > 0 ? skipped(tally, format) : "0 unreadable";
  const counts = `${format.count(lines.size, "game")} added, ${format.count(tally.repeated)} already there, ${unreadable}.`;
  return `${counts} ${firstSkippedText(tally, format)}`.trimEnd();
}

export function partialImportText(added: number, all: number, format: Formatter): string {
  const count = `${format.count(added)} of ${format.count(all, "new game")} went in.`;
  return added < all ? `${count} Importing again adds the rest.` : count;
}

export function importProblemText(problem: ImportProblem, format: Formatter): string {
  switch (problem.cause) {
    case "too-big":
      return `It is larger than the limit of ${GROUPED.count(MAX_IMPORT_BYTES / 1e6)} MB.`;
    case "broken-array":
      return "It starts as a JSON array, but is not valid JSON. It may have been cut short.";
    case "indented-objects":
      return "It has indented objects with no array around them. Put each game on one line, or all of them in one JSON array.";
    case "too-damaged":
      return `It is damaged in more than ${GROUPED.count(MAX_DAMAGED)} places, so it is no history. ${firstSkippedText(problem.tally, format)}`;
    case "too-long": {
      const { unit, position } = problem.tally;
      return `${UNITS[unit][1]} ${format.count(position)} is longer than the limit of ${GROUPED.count(MAX_SAVED_LINE_LENGTH)} characters.`;
    }
    case "no-game": {
      const { tally } = problem;
      if (skippedCount(tally) === 0) return "It is empty: there is no game in it.";
      return `There is no game in it, only ${skipped(tally, format)}. ${firstSkippedText(tally, format)}`;
    }
  }
}
