import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Entry } from "../../core/history/format.js";
import { newTally, skippedCount, type Tally, tallyLine } from "../../core/history/tally.js";
import { skippedInFileText } from "../../core/history/words.js";
import { PLAIN } from "../../core/numbers/format.js";
import { splitLines } from "../../core/text/lines.js";
import { codeOf, Failure, reasonFor } from "./failure.js";
import { historyPath } from "./history-file.js";
import { warn } from "./output.js";

export function* readGames(tally: Tally = newTally()): Generator<Entry> {
  for (const line of splitLines(readText(historyPath()))) {
    const entry = tallyLine(tally, line);
    if (entry) yield entry;
  }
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
