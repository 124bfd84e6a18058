import { GROUPED, type Writer } from "../numbers/write.js";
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
function skipped(tally: Tally, write: Writer): string {
  const causes = [...tally.skipped].map(
    ([cause, count]) => `${write.count(count)} ${SKIPPED[cause]}`,
  );
  return `${write.count(skippedCount(tally), UNITS[tally.unit][0])} (${causes.join(", ")})`;
}

function firstSkippedText({ firstSkipped, unit }: Tally, write: Writer): string {
  if (!firstSkipped) return "";
  const { why } = firstSkipped;
  const place = `${UNITS[unit][1]} ${write.count(firstSkipped.place)}`;
  if (why.cause === "newer") {
    const novelty = "mode" in why ? `the game ${quoted(why.mode)}` : `format ${why.format}`;
    return `${place} has ${novelty}, which needs a later release.`;
  }
  if (why.cause === "impossible") return `${place} breaks the rules of its game.`;
  return why.field
    ? `${place} has no valid "${why.field}".`
    : `${place} is not one whole JSON object.`;
}

export function skippedInFileText(tally: Tally, path: string, write: Writer): string {
  return `Skipped ${skipped(tally, write)} in ${path}. ${firstSkippedText(tally, write)}`;
}

export function skippedInBrowserText(tally: Tally, write: Writer): string {
  return `The saved history has ${skipped(tally, write)}.`;
}

export function importText({ lines, tally }: Import, write: Writer): string {
  const unreadable = skippedCount(tally) > 0 ? skipped(tally, write) : "0 unreadable";
  const counts = `${write.count(lines.size, "game")} added, ${write.count(tally.repeated)} already there, ${unreadable}.`;
  return `${counts} ${firstSkippedText(tally, write)}`.trimEnd();
}

export function importProblemText(problem: ImportProblem, write: Writer): string {
  switch (problem.cause) {
    case "too-big":
      return `It is larger than the limit of ${GROUPED.count(MAX_IMPORT_BYTES / 1e6)} MB.`;
    case "broken-array":
      return "It starts as a JSON array, but is not valid JSON. It may have been cut short.";
    case "indented-objects":
      return "It has indented objects with no array around them. Put each game on one line, or all of them in one JSON array.";
    case "too-damaged":
      return `It is damaged in more than ${GROUPED.count(MAX_DAMAGED)} places, so it is no history. ${firstSkippedText(problem.tally, write)}`;
    case "too-long": {
      const { unit, place } = problem.tally;
      return `${UNITS[unit][1]} ${write.count(place)} is longer than the limit of ${GROUPED.count(MAX_SAVED_LINE_LENGTH)} characters.`;
    }
    case "no-game": {
      const { tally } = problem;
      if (skippedCount(tally) === 0) return "It is empty: there is no game in it.";
      return `There is no game in it, only ${skipped(tally, write)}. ${firstSkippedText(tally, write)}`;
    }
  }
}
