// `guess export`.

import { toLine } from "../../core/history/format.js";
import { readHistory } from "../io/history-reader.js";
import { emit, waitForDrain } from "../io/output.js";

export async function exportHistory(): Promise<void> {
  for (const { saved } of readHistory()) {
    emit(toLine(saved));
    await waitForDrain();
  }
}
