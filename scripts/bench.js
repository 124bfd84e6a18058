// Measures speed, memory and size against their budgets, and exits 1 if one is missed.
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { timePage } from "./bench-page.js";
import { command, root } from "./set-up.js";

const BASH_GAME = join(root, "test", "fixtures", "games", "right", "own-opening.sh");
const PAIRS = 60;
const GAME = [command, "classic", "--number", "504"];
const GUESSES = "500\n750\n625\n562\n531\n515\n507\n503\n505\n504\n";

const scratch = mkdtempSync(join(tmpdir(), "guess-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const empty = join(scratch, "empty.cjs");
writeFileSync(empty, "");
// On Linux, maxRSS includes the parent's peak, so the probe reads /proc/self/status instead.
const memoryProbe = join(scratch, "probe.cjs");
writeFileSync(
  memoryProbe,
  `const fs = require("fs");
  process.on("exit", () => fs.writeSync(2, process.platform === "linux"
    ? fs.readFileSync("/proc/self/status", "utf8").match(/VmHWM:\\s*(\\d+)/)[1]
    : String(process.resourceUsage().maxRSS)));`,
);

const onlyParses = join(scratch, "parse.cjs");
writeFileSync(
  onlyParses,
  `const text = require("fs").readFileSync(process.env.GUESS_DATA_DIR + "/history.jsonl", "utf8");
  for (const line of text.split("\\n")) if (line) JSON.parse(line);`,
);

const none = history(0);
const large = history(100_000);
const stats = [command, "stats"];

report("whole game against bare node", gameRatio(none), "×", 2.2);
report("the same with 100,000 saved games", gameRatio(large), "×", 2.2);
const statsRatio = median(7, () => run(stats, large).seconds / run([onlyParses], large).seconds);
report("stats on 100,000 games against parsing", statsRatio, "×", 4.5);
report("the same, peak memory", megabytes(stats, large), "MB", 150);
const exported = join(history(Math.floor(98e6 / lineLength())), "history.jsonl");
report(
  "importing 98 MB, peak memory",
  megabytes([command, "import", exported], history(1)),
  "MB",
  450,
);
const liar = join(scratch, "liar.cjs");
buildSync({ entryPoints: [join(root, "scripts", "bench-liar.js")], bundle: true, outfile: liar });
const verdictRatio = median(
  9,
  () => Number(run([liar], none).stderr) / 1000 / run([empty], none).seconds,
);
report("slowest liar verdict against bare node", verdictRatio, "×", 2);
const longGame = [command, ..."liar --max 1000 --limit 10000 --number 1 --coach".split(" ")];
report(
  "a coached liar game of 10,000 guesses",
  run(longGame, none, "500\n".repeat(1e4)).seconds,
  "s",
  10,
);
const bot = join(scratch, "bot.cjs");
writeFileSync(
  bot,
  `let [low, high] = [1, 100];
  const guess = () => Math.floor((low + high) / 2);
  console.log(guess());
  require("readline").createInterface({ input: process.stdin }).on("line", (answer) => {
    if (answer === "correct") process.exit();
    if (answer === "higher") low = guess() + 1;
    else high = guess() - 1;
    console.log(guess());
  });`,
);
const judge = (/** @type {string[]} */ ...args) => [command, "judge", ...args];
const bareLoop = () =>
  Array.from({ length: 100 }, () => run([bot], none).seconds).reduce((a, b) => a + b);
const judgeRatio = median(
  3,
  () => run(judge("--", process.execPath, bot), none).seconds / bareLoop(),
);
report("judging 1–100 against 100 bare starts", judgeRatio, "×", 1);
const flood = `const more = (to, text) => to.write(text.repeat(6e4), () => more(to, text));
  more(process.stdout, "\\n");
  more(process.stderr, "x");`;
report(
  "judging a flood, peak memory",
  megabytes(judge("--", process.execPath, "-e", flood), none, "", 1),
  "MB",
  150,
);
const guessFlood = `(function more() { process.stdout.write("1\\n".repeat(3e4), more); })()`;
report(
  "judging two million guesses, peak memory",
  megabytes(judge("--max", "100000", "--", process.execPath, "-e", guessFlood), none, "", 1),
  "MB",
  150,
);
const check = (/** @type {string[]} */ ...args) => [command, "check", "classic", "--", ...args];
const bashGame = check("bash", BASH_GAME);
report(
  "checking a correct Bash game",
  median(5, () => run(bashGame, none).seconds),
  "s",
  3,
);
const classOf = (/** @type {number} */ students) => {
  const folder = join(scratch, `class-${students}`);
  mkdirSync(folder);
  for (let student = 0; student < students; student++)
    copyFileSync(BASH_GAME, join(folder, `${student}.sh`));
  return run([command, "mark", "classic", folder, "--out", `${folder}-results`], none).seconds;
};
const thirty = classOf(30);
report("marking 30 correct Bash games", thirty, "s", 60);
report("marking 300 against 30", classOf(300) / thirty, "×", 12);
report("checking a flood, peak memory", megabytes(check("yes"), none, "", 1), "MB", 150);
report("a 200 MB line, peak memory", megabytes(GAME, none, Buffer.alloc(2e8, "7")), "MB", 150);
report("a million refused lines, peak memory", megabytes(GAME, none, "x\n".repeat(1e6)), "MB", 150);
report(
  "web page, gzipped",
  gzipSync(readFileSync(join(root, "dist", "index.html"))).length / 1000,
  "kB",
  80,
);

const page = await timePage(readFileSync(join(large, "history.jsonl"), "utf8").split("\n"));
report(
  "page opens, 15,000 games against none",
  median(page.ratios.length, (_, pair) => page.ratios[pair] ?? 0),
  "×",
  1.5,
);
report("second tab follows an import of 3,000", page.followSeconds, "s", 5);
report("Compare shows 300 handed-in games", page.compareSeconds, "s", 1);

/**
 * @param {string[]} args
 * @param {string} folder
 * @param {string | Buffer} input
 */
function run(args, folder, input = "", exitCode = 0) {
  // Extra certificates slow bare node down so much that they would hide the difference.
  const env = { ...process.env, GUESS_DATA_DIR: folder, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { input, env, maxBuffer: 1e9 });
  if (status !== exitCode) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stderr: String(stderr) };
}

function lineLength() {
  return statSync(join(large, "history.jsonl")).size / 100_000;
}

/** @param {string} folder */
function gameRatio(folder) {
  return median(PAIRS, () => run(GAME, folder, GUESSES).seconds / run([empty], folder).seconds);
}

/**
 * @param {string[]} args
 * @param {string} folder
 * @param {string | Buffer} [input]
 */
function megabytes(args, folder, input, exitCode = 0) {
  return (
    (Number(run(["--require", memoryProbe, ...args], folder, input, exitCode).stderr) * 1024) / 1e6
  );
}

/**
 * A data folder with copies of a ten-guess game that the command saved, a minute apart.
 * @param {number} games
 */
function history(games) {
  const folder = join(scratch, String(games));
  const file = join(folder, "history.jsonl");
  mkdirSync(folder);
  run(GAME, folder, GUESSES);
  const game = { ...JSON.parse(readFileSync(file, "utf8")), host: "random", seed: "abcdefghij" };
  const lines = Array.from({ length: games }, (_, index) => {
    const time = new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString();
    const id = String(index).padStart(16, "x");
    return `${JSON.stringify({ ...game, id, time, date: time.slice(0, 10) })}\n`;
  });
  writeFileSync(file, lines.join(""));
  return folder;
}

/**
 * @param {number} count
 * @param {(_: unknown, index: number) => number} measure
 */
function median(count, measure) {
  return Array.from({ length: count }, measure).sort((a, b) => a - b)[count >> 1] ?? Number.NaN;
}

/**
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 */
function report(what, value, unit, budget = Infinity) {
  const isWithin = value <= budget;
  const verdict = budget === Infinity ? "" : `${isWithin ? "within" : "OVER"} ${budget} ${unit}`;
  console.log(`${what.padEnd(40)}${value.toFixed(2).padStart(7)} ${unit.padEnd(4)}${verdict}`);
  if (!isWithin) process.exitCode = 1;
}
