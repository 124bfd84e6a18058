import { fileURLToPath } from "node:url";
import { guess } from "./command.js";

export const BOT = fileURLToPath(new URL("../fixtures/bots/halving.js", import.meta.url));
export const TWICE = fileURLToPath(new URL("../fixtures/bots/twice.sh", import.meta.url));

// The timeout is generous, so that a busy machine does not make a correct bot fail.
export const args = (options, ...bot) => [
  "judge",
  "--timeout",
  "40",
  ...options.split(" ").filter(Boolean),
  "--",
  ...bot,
];
export const judge = (options, ...fault) => guess(args(options, process.execPath, BOT, ...fault));
export const json = (options, ...fault) => JSON.parse(judge(`--json ${options}`, ...fault).out);
export const script = (options, code) => guess(args(options, process.execPath, "-e", code));
