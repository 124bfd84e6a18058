import { createReadStream, statSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { type Encoding, encodingOf } from "../../core/history/encoding.js";
import {
  newTally,
  readInto,
  skippedCount,
  skippedText,
  type Tally,
} from "../../core/history/import.js";
import { type Entry, MAX_SAVED_LINE_LENGTH } from "../../core/history/saved-line.js";
import { codeOf, Failure, reasonFor } from "./failure.js";
import { historyPath } from "./history-file.js";
import { splitLines } from "./lines.js";
import { drained, warn } from "./output.js";

/** Hands over each game in turn, and warns once about the lines that it skipped. */
export async function readHistory(visit: (entry: Entry) => void = () => {}): Promise<Tally> {
  const path = historyPath();
  const tally = newTally();
  try {
    for await (const lines of splitLines(readText(path), MAX_SAVED_LINE_LENGTH + 2)) {
      for (const line of lines) {
        const entry = readInto(tally, line);
        if (entry) visit(entry);
      }
      await drained();
    }
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw new Failure(`Cannot read ${path}. ${reasonFor(error)}`);
  }
  if (skippedCount(tally) > 0)
    warn(`Skipped ${skippedText(tally)} in ${path}. ${tally.firstProblem}`);
  return tally;
}

async function* readText(path: string): AsyncGenerator<string> {
  // A link to a device has no size, and may have no end.
  if (statSync(path).size === 0) return;
  let decode: ((bytes: Buffer) => string) | undefined;
  for await (const bytes of createReadStream(path)) {
    decode ??= decoderFor(encodingOf(bytes));
    yield decode(bytes);
  }
}

function decoderFor(encoding: Encoding): (bytes: Buffer) => string {
  // TextDecoder reads UTF-8 too, but more slowly, and into strings that are slower to parse.
  if (encoding === "utf-8") {
    const decoder = new StringDecoder();
    return (bytes) => decoder.write(bytes);
  }
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: true });
}
