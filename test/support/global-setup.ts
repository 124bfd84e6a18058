import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser, HOW_TO_GET_ONE } from "../../scripts/browser.js";
import { lacks, PROGRAMS } from "./programs.js";

export default function setUp() {
  const hasBrowser = findBrowser() !== undefined;
  if (!hasBrowser && process.env.CI) throw new Error(`CI needs a browser. ${HOW_TO_GET_ONE}`);

  const scratch = mkdtempSync(join(tmpdir(), "guess-test-"));
  process.env.GUESS_TEST_SCRATCH = scratch;
  // Even a test that forgets to ask for a folder stays out of the real history.
  process.env.GUESS_DATA_DIR = join(scratch, "stray");
  // Reading extra certificates more than doubles each start of Node, and only npm needs them.
  process.env.GUESS_TEST_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS ?? "";
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => {
    rmSync(scratch, { recursive: true, force: true });
    const missing = PROGRAMS.filter(lacks);
    if (missing.length > 0) console.warn(`The tests that need ${missing.join(", ")} were skipped.`);
    if (hasBrowser) return;
    console.warn(`The web page's tests were skipped: no browser was found. ${HOW_TO_GET_ONE}`);
  };
}
