import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Starts with the course tools, whose files take the longest. Vitest would go by a file's size. */
class ByName extends BaseSequencer {
  async sort(files) {
    return files.toSorted((a, b) => a.moduleId.localeCompare(b.moduleId));
  }
}

/** This file replaces globals, so it cannot share a process with the others. */
const MOCKING = ["test/web/storage/store.test.ts"];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "mocked", include: MOCKING } },
      {
        extends: true,
        test: { name: "real", include: ["test/**/*.test.ts"], exclude: MOCKING, isolate: false },
      },
    ],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/setup.ts",
    // Many tests wait for a program's timeout, so extra workers keep the cores busy.
    maxWorkers: availableParallelism() + 2,
    // The property tests make many short-lived objects, and a larger young heap is swept less often.
    execArgv: ["--min-semi-space-size=64"],
    sequence: { sequencer: ByName },
    // These timeouts are generous, because they only catch hangs. The benchmark measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
});
