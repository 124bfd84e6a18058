// Defines the commands. Each is a separate bundle, loaded on demand so that a game starts fast.

import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { isMode, MODE_NAMES, MODES, type ModeName } from "../core/modes/modes.js";
import { lastOfEach, type OptionName, type Options } from "../core/modes/options.js";
import {
  type CommandHelp,
  MODE_EXAMPLES,
  mainExamplesText,
  OPTION_HELP,
  TOOL_HELP,
} from "./help.js";
import { USAGE_ERROR, usageError } from "./io/failure.js";
import { unquotedMixedNumber, usageErrorText } from "./usage-errors.js";

/** The port is fixed, because a browser keeps a separate history for each address. */
const DEFAULT_PORT = "7100";

export async function run(args: readonly string[]): Promise<void> {
  await buildProgram(args).parseAsync(withCommandFirst(args), { from: "user" });
}

/**
 * Inserts the default command, `magic`. Commander's `isDefault` is not used, because it would
 * report `guess clasic` as too many arguments, and not as an unknown command.
 */
function withCommandFirst(args: readonly string[]): readonly string[] {
  const [first = "-", topic] = args;
  if (first === "help" && topic && !isMode(topic) && !Object.hasOwn(TOOL_HELP, topic))
    return [topic];
  if (first === "review") return args.map(protectNegative);
  return first.startsWith("-") && !["-h", "--help"].includes(first) ? ["magic", ...args] : args;
}

function buildProgram(args: readonly string[]): Command {
  const outputError = (complaint: string): never => {
    throw usageError(usageErrorText(complaint, args));
  };
  const program = new Command("guess")
    .usage("[command] [options]")
    .version(manifest.version)
    .addHelpText("before", () => mainExamplesText(process.stdout.columns || 80))
    .configureOutput({ outputError })
    .configureHelp({ minWidthToWrap: 12, subcommandTerm: (command) => command.name() })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_ERROR));

  // Options are collected as typed text, so that the core parses them as it parses a link's.
  let options: Options = {};
  const add = (name: string, help: CommandHelp, takes: readonly OptionName[] = []): Command => {
    const { summary, examples } = help;
    const lines = examples.map((example) => `  guess ${name} ${example}`.trimEnd());
    const command = program.command(name).description(summary);
    command.addHelpText("before", `Examples:\n${lines.join("\n")}\n`);
    for (const option of takes) {
      const [value, does] = OPTION_HELP[option];
      command.option(`--${option} ${value}`.trimEnd(), does);
      command.on(`option:${option}`, (typed?: string) => {
        options = lastOfEach([...Object.entries(options), [option, typed ?? ""]]);
      });
    }
    return command;
  };

  for (const name of MODE_NAMES) {
    const { summary, options: takes } = MODES[name];
    add(name, { summary, examples: ["", ...(MODE_EXAMPLES[name] ?? [])] }, takes).action(() =>
      playMode(name, options),
    );
  }
  add("review", TOOL_HELP.review, [
    "step",
    "min",
    "max",
    "limit",
    "number",
    "liar",
    "lie",
    "no-line",
  ])
    .argument("[guesses...]", "the guesses, in order")
    .option("--json", "print the review as JSON")
    .action(async (guesses: string[], { json = false }) => {
      // In `--max 1 1/2` the fraction could be the first guess. It is clearly part of a mixed
      // number if another option comes between it and the remaining guesses.
      const mixed = unquotedMixedNumber(args);
      if (
        mixed &&
        guesses.length > 1 &&
        args[mixed.end]?.startsWith("--") &&
        args[mixed.end - 1] === guesses[0]
      )
        throw usageError(mixed.advice);
      (await import("./commands/review.js")).reviewGame(guesses, options, json);
    });
  add("stats", TOOL_HELP.stats)
    .option("--json", "print the stats as JSON")
    .action(async ({ json = false }) => (await import("./commands/stats.js")).showStats(json));
  add("export", TOOL_HELP.export).action(async () =>
    (await import("./commands/export.js")).exportHistory(),
  );
  add("import", TOOL_HELP.import)
    .argument("<file>", "the file to read, or - for standard input")
    .action(async (file: string) => (await import("./commands/import.js")).importHistory(file));
  add("judge", TOOL_HELP.judge, ["min", "max", "limit", "number", "liar", "lie"])
    .usage("[options] -- <command...>")
    .argument("<command...>", "the bot: it prints a guess, and reads higher, lower or correct")
    .option("--timeout <seconds>", "the longest wait for a guess (default: 5)")
    .option("--jobs <n>", "games at once (default: one for each core)")
    .option("--json", "print the report as JSON")
    .action(async (command: string[], given) =>
      (await import("./commands/judge.js")).judge(command, options, given),
    );
  const each = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  add("check", TOOL_HELP.check, ["min", "max", "limit"])
    .usage("<assignment> [options] -- <command...>")
    .argument("<assignment>", "classic, secret, or an assignment's file")
    .argument("<command...>", "your game, as you start it yourself")
    .option("--higher <text>", "what it says when the guess was too low")
    .option("--lower <text>", "what it says when the guess was too high")
    .option("--correct <text>", "what it says on a win")
    .option("--first <text>", "a line to type before the game; can be repeated", each)
    .option("--also <id>", "check this requirement too; can be repeated", each)
    .option("--skip <id>", "leave this requirement out; can be repeated", each)
    .option("--timeout <seconds>", "the longest wait for an answer (default: 5)")
    .option("--jobs <n>", "games at once (default: one for each core)")
    .option("--json", "print the report as JSON")
    .action(async (name: string, command: string[], given) =>
      (await import("./commands/check.js")).check(name, command, options, given),
    );
  add("mark", TOOL_HELP.mark)
    .argument("<assignment>", "classic, secret, bot, or an assignment's file")
    .argument(
      "<submissions>",
      "Canvas's zip, a folder with a file or a subfolder for each student, or one file",
    )
    .option("--out <folder>", "where the results go", "results")
    .option("--title <text>", "the assignment's exact title in Canvas (default: the file's)")
    .option("--timeout <seconds>", "the longest wait for a reply (default: 5)")
    .option("--jobs <n>", "games at once (default: one for each core)")
    .action(async (name: string, source: string, given) =>
      (await import("./commands/mark.js")).mark(name, source, given),
    );
  add("web", TOOL_HELP.web)
    .option("--port <n>", "the port to serve on", DEFAULT_PORT)
    .option("--host [address]", "share the page on your network, or on one address")
    .option("--no-open", "do not open a browser")
    .option("--out <file>", "write the page to a file instead")
    .option("--site <folder>", "write it as a site that installs and works offline")
    .action(async (given) => (await import("./commands/web.js")).web(given));
  return program;
}

async function playMode(mode: ModeName, options: Options): Promise<void> {
  if (mode === "daily") return (await import("./commands/daily.js")).playDaily(options);
  if (mode === "reverse") return (await import("./commands/reverse.js")).playReverse(options);
  return (await import("./commands/play.js")).play(mode, options);
}

/** Commander would take -1/2 for an option. With a Unicode minus sign, it reaches our parser. */
function protectNegative(arg: string): string {
  return /^-[.,]?[\d¼-¾⅐-⅞]/.test(arg) && !/^-\d+$/.test(arg) ? arg.replace("-", "\u2212") : arg;
}
