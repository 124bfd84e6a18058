// `guess import`.

import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MAX_IMPORT_BYTES, planImport } from "../../core/history/import.js";
import { importProblemText, importText, partialImportText } from "../../core/history/words.js";
import { PLAIN } from "../../core/numbers/format.js";
import { Failure, reasonFor } from "../io/failure.js";
import { appendLines, historyPath } from "../io/history-file.js";
import { readGames, readHistory } from "../io/history-reader.js";
import { say } from "../io/output.js";

export async function importHistory(file: string): Promise<void> {
  const cannot = (reason: string): Failure =>
    new Failure(`Cannot import ${file === "-" ? "standard input" : file}. ${reason}`);

  const text = await readWithinLimit(file).catch((error: unknown) => {
    throw cannot(reasonFor(error));
  });
  const knownIds = new Set(Array.from(readHistory(), ({ saved }) => saved.id));
  const plan = planImport(text, knownIds);
  if (!plan.ok) throw cannot(importProblemText(plan, PLAIN));
  try {
    if (plan.value.lines.size > 0) appendLines([...plan.value.lines.values()]);
  } catch (error) {
    const { lines } = plan.value;
    let added = 0;
    for (const { saved } of readGames()) added += Number(lines.has(saved.id));
    const progress = partialImportText(added, lines.size, PLAIN);
    throw new Failure(`Cannot write ${historyPath()}. ${reasonFor(error)} ${progress}`);
  }
  say(importText(plan.value, PLAIN));
}

/** Counts the bytes as they arrive, because the size of a pipe cannot be known beforehand. */
async function readWithinLimit(file: string): Promise<string> {
  // The system commits this memory only as it is filled, so a small file costs little.
  const bytes = Buffer.allocUnsafe(MAX_IMPORT_BYTES);
  let length = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    if (length + chunk.length > MAX_IMPORT_BYTES) {
      throw new Failure(importProblemText({ cause: "too-big" }, PLAIN));
    }
    length += chunk.copy(bytes, length);
  }
  return legacyHookDecode(bytes.subarray(0, length));
}
