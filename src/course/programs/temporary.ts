// Temporary folders, which are removed when we exit.

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ComputerFailure } from "../../cli/io/failure.js";
import { noScratchText } from "./words.js";

const inUse = new Set<string>();
process.on("exit", () => inUse.forEach(removeFolder));

export function makeTemporaryFolder(): string {
  try {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "guess-")));
    inUse.add(folder);
    return folder;
  } catch (error) {
    throw new ComputerFailure(noScratchText(tmpdir(), error));
  }
}

export function removeFolder(folder: string): void {
  inUse.delete(folder);
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program can make a folder that we may not remove. That must not stop the other runs.
  }
}
