import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Entry, readLine } from "../../core/history/format.js";
import { newTally, skippedCount, type Tally, tallyLine } from "../../core/history/tally.js";
import { skippedInFileText } from "../../core/history/words.js";
import { PLAIN } from "../../core/numbers/format.js";
import { splitLines } from "../../core/text/lines.js";
import { codeOf, Failure, reasonFor } from "./failure.js";
import { historyPath } from "./history-file.js";
import { warn } from "./output.js";

/** Looking for a line's whole copy searches the file, so a badly damaged file is not searched. */
const MAX_SEARCHES = 20;

export function* readGames(tally: Tally = newTally()): Generator<Entry> {
  const text = readText(historyPath());
  const isHarmless = (line: string): boolean =>
    skippedCount(tally) < MAX_SEARCHES && hasWholeCopy(line, text);
  for (const line of splitLines(text)) {
    const entry = tallyLine(tally, line, isHarmless);
    if (entry) yield entry;
  }
}

/** A full disk can cut an import's line short. Nothing is lost once another import has added it. */
function hasWholeCopy(cut: string, text: string): boolean {
  const start = text.lastIndexOf(`\n${cut}`) + 1;
  return start > 0 && readLine(text.slice(start, text.indexOf("\n", start))).ok;
}

/** Gives each game in turn, and then warns once about the lines that it skipped. */
export function* readHistory(tally: Tally = newTally()): Generator<Entry> {
  yield* readGames(tally);
  if (skippedCount(tally) > 0) warn(skippedInFileText(tally, historyPath(), PLAIN));
}

function readText(path: string): string {
  try {
    // A device such as /dev/zero reports a size of 0 and never ends, so it must not be read.
    return statSync(path).size === 0 ? "" : legacyHookDecode(readFileSync(path));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return "";
    throw new Failure(`Cannot read ${path}. ${reasonFor(error)}`);
  }
}
