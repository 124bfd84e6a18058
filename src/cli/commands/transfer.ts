// `guess export` and `guess import`.
import { createReadStream } from "node:fs";
import { encodingOf } from "../../core/history/encoding.js";
import { toLine } from "../../core/history/format.js";
import { importText, MAX_IMPORT_BYTES, planImport, TOO_BIG } from "../../core/history/import.js";
import { Failure, reasonFor } from "../io/failure.js";
import { appendLines, historyPath } from "../io/history-file.js";
import { readHistory } from "../io/history-reader.js";
import { say } from "../io/output.js";

export async function exportHistory(): Promise<void> {
  await readHistory(({ saved }) => process.stdout.write(toLine(saved)));
}

export async function importHistory(file: string): Promise<void> {
  const cannot = (reason: string): Failure =>
    new Failure(`Cannot import ${file === "-" ? "standard input" : file}. ${reason}`);

  const bytes = await readWithinLimit(file).catch((error: unknown) => {
    throw cannot(reasonFor(error));
  });
  const { ids } = await readHistory();
  const plan = planImport(new TextDecoder(encodingOf(bytes)).decode(bytes), ids);
  if (!plan.ok) throw cannot(plan.message);
  try {
    if (plan.value.lines.size > 0) appendLines([...plan.value.lines.values()].join(""));
  } catch (error) {
    throw cannot(`${historyPath()} cannot be written. ${reasonFor(error)}`);
  }
  say(importText(plan.value));
}

/** Counts as it reads, because a pipe has no size to ask for. */
async function readWithinLimit(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    total += chunk.length;
    if (total > MAX_IMPORT_BYTES) throw new Failure(TOO_BIG.message);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
