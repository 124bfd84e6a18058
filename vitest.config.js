import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/setup.ts",
    // By default Vitest leaves one core free, which on two cores means one worker.
    maxWorkers: "100%",
    // Generous, because these only catch hangs. Speed is the benchmark's business.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
});
