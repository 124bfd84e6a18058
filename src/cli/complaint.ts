import { OPTION_HELP } from "./help.js";

/** Commander's complaint about `args` as one line, reworded where it would mislead. */
export function complaintText(complaint: string, args: readonly string[]): string {
  const [first = ""] = args;
  const option = /unknown option '--([\w-]+)/.exec(complaint)?.[1] ?? "";
  let message = complaint.trim().replace("error: ", "").replace("\n(Did you", " (Did you");
  if (Object.hasOwn(OPTION_HELP, option)) {
    message = `${first.startsWith("-") ? "magic" : first} does not take --${option}.`;
    if (option === "liar") message += " That game is: guess liar";
  } else if (first === "judge" && /missing required|unknown option '-\w/.test(complaint)) {
    message = "The bot's command goes after --, as in: guess judge -- python3 bot.py";
  } else if (first.startsWith("-") && complaint.includes("too many arguments")) {
    message = "A command goes before its options, as in: guess classic --coach";
  }
  return message;
}
