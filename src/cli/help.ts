// The words of `--help`.
import type { OptionName } from "../core/modes/setup.js";

/** For each option, the name of its value, if it takes one, and what it does. */
export const OPTION_HELP: Readonly<Record<OptionName, readonly [value: string, does: string]>> = {
  difficulty: ["<name>", "easy, standard, hard or expert, with no menu"],
  min: ["<n>", "the lowest number of the range"],
  max: ["<n>", "the highest number of the range"],
  limit: ["<n>", "the most guesses allowed"],
  number: ["<n>", "the number to be found"],
  seed: ["<text>", "the same text and range give the same numbers"],
  devious: ["", "a host that picks no number and dodges every guess"],
  "two-player": ["", "one player types the number, and the other guesses"],
  coach: ["", "verdicts, hints, the number line and a review"],
  line: ["", "show the number line"],
  "no-line": ["", "hide the number line"],
  "no-save": ["", "keep the game out of the history"],
  date: ["<YYYY-MM-DD>", "a past day's puzzle, or tomorrow's, as practice"],
};

/** For each command, what it does, and what can follow its name. */
export const COMMAND_HELP = {
  magic: ["choose a difficulty; no limit (the default)", "", "--difficulty hard --coach"],
  classic: ["1 to 1000, in ten guesses", "", "--seed friday", "--devious"],
  secret: ["1 to 100, with no limit", "", "--min -20 --max 20", "--two-player"],
  daily: ["today's puzzle, the same for everyone", "", "--date 2026-12-24"],
  reverse: ["you think of a number, and I find it", "", "--max 1000"],
  review: ["judge each guess of a game, or of your last one", "", "--number 42 50 25 42"],
  stats: ["see whether you are getting better", "", "--json"],
  export: ["print your history as JSON Lines", "> games.jsonl"],
  import: ["merge an exported history into yours", "games.jsonl", "- < games.jsonl"],
  web: ["play in a browser", "", "--host", "--out guess.html"],
} as const;

export const MAIN_EXAMPLES = `Examples:
  guess               play
  guess --coach       learn as you play
  guess daily         today's puzzle
  guess web           play in a browser
  guess magic --help  a game's options
`;
