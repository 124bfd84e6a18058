import { OPTION_HELP } from "./help.js";

/** Commander's complaint about `args` as one line, reworded where it would mislead. */
export function usageErrorText(complaint: string, args: readonly string[]): string {
  const [first = ""] = args;
  const option = /unknown option '--([\w-]+)/.exec(complaint)?.[1] ?? "";
  const mixed = unquotedMixedNumber(args);
  let message = complaint.trim().replace("error: ", "").replace("\n(Did you", " (Did you");
  if (Object.hasOwn(OPTION_HELP, option)) {
    message = `${first.startsWith("-") ? "magic" : first} does not take --${option}.`;
    if (option === "liar") message += " That game is: guess liar";
  } else if (first === "judge" && /missing required|unknown option '-\w/.test(complaint)) {
    message = "The bot's command goes after --, as in: guess judge -- python3 bot.py";
  } else if (first === "check" && /missing required|unknown option '-\w/.test(complaint)) {
    message =
      "Name the assignment, and then the game's command after --, as in: guess check classic -- ./guess.sh";
  } else if (mixed && complaint.includes("too many arguments")) {
    message = mixed.advice;
  } else if (first.startsWith("-") && complaint.includes("too many arguments")) {
    message = "A command goes before its options, as in: guess classic --coach";
  }
  return message;
}

/** Finds a number that the shell split in two, as in `--max 1 1/2`. `end` is the next index. */
export function unquotedMixedNumber(
  args: readonly string[],
): { readonly advice: string; readonly end: number } | undefined {
  const line = args.join("\n");
  const found = /^(--(?:min|max|number))[\n=](\D?\d+)\n(\d+\/\d+|[¼-¾⅐-⅞])$/m.exec(line);
  if (!found) return undefined;
  const [all, option, whole, fraction] = found;
  return {
    advice: `Put quotes around a mixed number, as in: ${option} "${whole} ${fraction}"`,
    end: line.slice(0, found.index + all.length).split("\n").length,
  };
}
