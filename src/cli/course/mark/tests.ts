// Runs `guess check` or `guess judge` on a built program. Each is a process of its own, so that no
// student's program can stop the marking.

import { join } from "node:path";
import type { AssignmentFile } from "../assignments/file.js";
import type { RunCommand } from "../programs/run-to-end.js";
import type { Result } from "./rubric.js";

/** This command's bundle is one folder below guess.cjs, the entry point. */
const GUESS = [process.execPath, join(__dirname, "..", "guess.cjs")];

export interface TestResults {
  readonly results: readonly Result[];
  /** Whether the program never took or made a guess. */
  readonly neverStarted: boolean;
}

/** Gives the JSON that a command of ours prints. Throws if it printed none. */
type RunGuess = <Json>(...args: string[]) => Promise<Json>;

export function testProgram(
  file: AssignmentFile,
  command: readonly string[],
  timeout: number,
  run: RunCommand,
): Promise<TestResults> {
  const runGuess: RunGuess = async (...args) => {
    const { stdout, stderr, hasTimedOut } = await run([
      ...GUESS,
      ...args,
      "--json",
      "--timeout",
      `${timeout}`,
      "--",
      ...command,
    ]);
    if (hasTimedOut) throw new Error("Testing it took too long.");
    if (stdout === "") throw new Error(`Testing it was cut off. ${stderr.trim()}`);
    const json = JSON.parse(stdout);
    if (json.error) throw new Error(json.error);
    return json;
  };
  return file.bot ? testBot(file, runGuess) : testGame(file, runGuess);
}

async function testGame({ path }: AssignmentFile, runGuess: RunGuess): Promise<TestResults> {
  const { requirements } = await runGuess<{ requirements: Result[] }>("check", path);
  const [errors, others] = [true, false].map((isErrors) =>
    requirements.filter(({ id }) => (id === "errors") === isErrors),
  );
  const isBroken = errors?.[0]?.result === "fail" && !errors[0].transcript?.includes("typed: ");
  return {
    results: requirements,
    neverStarted: isBroken && (others ?? []).every(({ result }) => result === "unknown"),
  };
}

interface JudgeJson {
  readonly games: number;
  readonly found: number;
  readonly worst: number | null;
  readonly worstCase: number;
  readonly advice: string | null;
  readonly report: string;
  readonly failures: readonly { readonly cause: string; readonly guesses: readonly number[] }[];
}

async function testBot(
  { min, max, limit, requirements }: AssignmentFile,
  runGuess: RunGuess,
): Promise<TestResults> {
  const judge = (...options: string[]): Promise<JudgeJson> =>
    runGuess("judge", `--min=${min}`, `--max=${max}`, ...options);
  const resultOf = (
    id: string,
    { advice, found, games, worst, report }: JudgeJson,
    maxGuesses = Infinity,
  ): Result => {
    if (found < games) return { id, result: "fail", message: advice ?? "", transcript: report };
    const message = `It found every number, in at most ${worst} guesses.`;
    if ((worst ?? 0) <= maxGuesses) return { id, result: "pass", message };
    return {
      id,
      result: "fail",
      message: `${message} The limit is ${maxGuesses}.`,
      transcript: report,
    };
  };
  const plain = await judge();
  const wantsLiar = requirements.some((id) => id.startsWith("liar"));
  // Liar games include those with no lie, so a bot that failed the plain run fails them too.
  const liar = wantsLiar && plain.found === plain.games ? await judge("--liar") : plain;
  const results = [
    resultOf("finds", plain),
    resultOf("limit", plain, limit ?? plain.worstCase),
    resultOf("liar", liar),
    resultOf("liar-limit", liar, liar.worstCase),
  ];
  return {
    results: results.filter(({ id }) => requirements.some((wanted) => wanted === id)),
    neverStarted:
      plain.found === 0 &&
      plain.failures.every(({ cause, guesses }) => cause === "exited" && guesses.length === 0),
  };
}
