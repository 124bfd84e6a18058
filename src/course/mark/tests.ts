// Runs `guess check` or `guess judge` on a built program. Each is a process of its own, so that no
// student's program can stop the marking.

import { join } from "node:path";
import { Failure } from "../../cli/io/failure.js";
import type { AssignmentFile } from "../assignments/file.js";
import type { CheckJson, RequirementJson } from "../check/report.js";
import type { JudgeJson } from "../judge/json.js";
import type { RunCommand } from "../programs/run-to-end.js";
import type { TestResults } from "./rubric.js";
import { botResultText } from "./words.js";

/** This command's bundle is one folder below guess.cjs, the entry point. */
const GUESS = [process.execPath, join(__dirname, "..", "guess.cjs")];

interface Tested extends TestResults {
  /** Whether the program ever took or made a guess. */
  readonly started: boolean;
}

/** Gives the JSON that a command of ours prints. Throws if it printed none. */
type RunGuess = <Json>(...args: string[]) => Promise<Json>;

export function testProgram(
  file: AssignmentFile,
  command: readonly string[],
  options: readonly string[],
  run: RunCommand,
): Promise<Tested> {
  const runGuess: RunGuess = async (...args) => {
    const { stdout, stderr, hasTimedOut } = await run([
      ...GUESS,
      ...args,
      "--json",
      ...options,
      "--",
      ...command,
    ]);
    if (hasTimedOut) throw new Error("Testing it took too long.");
    if (stdout === "") throw new Error(`Testing it was cut off. ${stderr.trim()}`);
    const json = JSON.parse(stdout);
    if (json.error) throw json.isComputerAtFault ? new Failure(json.error) : new Error(json.error);
    return json;
  };
  return file.bot ? testBot(file, runGuess) : testGame(file, runGuess);
}

async function testGame({ path }: AssignmentFile, runGuess: RunGuess): Promise<Tested> {
  const { requirements, errors, started = true } = await runGuess<CheckJson>("check", path);
  return { results: requirements, errors, started };
}

async function testBot(
  { min, max, limit, requirements }: AssignmentFile,
  runGuess: RunGuess,
): Promise<Tested> {
  const judge = (...options: string[]): Promise<JudgeJson> =>
    runGuess("judge", `--min=${min}`, `--max=${max}`, ...options);
  const resultOf = (
    id: string,
    { advice, found, games, worst, report }: JudgeJson,
    maxGuesses = Infinity,
  ): RequirementJson => {
    if (found < games) return { id, result: "fail", message: advice ?? "", transcript: report };
    const message = botResultText(worst ?? 0, maxGuesses);
    return (worst ?? 0) <= maxGuesses
      ? { id, result: "pass", message }
      : { id, result: "fail", message, transcript: report };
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
    results: results.filter(({ id }) => requirements.includes(id)),
    started:
      plain.found > 0 ||
      plain.failures.some(({ cause, guesses }) => cause !== "exited" || guesses.length > 0),
  };
}
