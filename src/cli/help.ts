// The words of `--help`.
import type { ModeName } from "../core/modes/modes.js";
import type { OptionName } from "../core/modes/options.js";

/** For each option, the name of its value, if it takes one, and what it does. */
export const OPTION_HELP: Readonly<Record<OptionName, readonly [value: string, does: string]>> = {
  difficulty: ["<name>", "easy, standard, hard or expert, with no menu"],
  step: ["<size>", "decimals or fractions from 0 to 1, such as 0.1 or 1/8"],
  min: ["<n>", "the lowest number of the range"],
  max: ["<n>", "the highest number of the range"],
  limit: ["<n>", "the most guesses allowed"],
  number: ["<n>", "the number to be found"],
  seed: ["<text>", "the same text and range give the same numbers"],
  devious: ["", "a host that picks no number and dodges every guess"],
  "two-player": ["", "one player types the number, and the other guesses"],
  liar: ["", "one answer may be a lie"],
  lie: ["<turn>", "with --number, the turn of the lie; 0 for none"],
  coach: ["", "verdicts, hints, the number line and a review"],
  line: ["", "show the number line"],
  "no-line": ["", "hide the number line"],
  "no-save": ["", "keep the game out of the history"],
  date: ["<YYYY-MM-DD>", "a past day's puzzle, or tomorrow's, as practice"],
};

export interface CommandHelp {
  readonly summary: string;
  /** What can follow the command's name. */
  readonly examples: readonly string[];
}

/** Only the examples are here, since each mode's summary is in `MODES`. */
export const MODE_EXAMPLES: Readonly<Partial<Record<ModeName, readonly string[]>>> = {
  magic: ["--difficulty hard --coach", "--step 0.1"],
  classic: ["--seed friday", "--devious"],
  secret: ["--min -20 --max 20", "--two-player"],
  daily: ["--liar", "--date 2026-12-24"],
  liar: ["--coach", "--devious", "--number 42 --lie 3"],
  reverse: ["--max 1000", "--liar"],
};

/** The commands that are not game modes. */
export const TOOL_HELP = {
  review: {
    summary: "judge each guess of a game, or of your last one",
    examples: ["", "--number 42 50 25 42", "--liar --number 42 --lie 1 50 75 62"],
  },
  stats: { summary: "see whether you are getting better", examples: ["", "--json"] },
  export: { summary: "print your history as JSON Lines", examples: ["> games.jsonl"] },
  import: {
    summary: "merge an exported history into yours",
    examples: ["games.jsonl", "- < games.jsonl"],
  },
  judge: {
    summary: "run your guessing program against every number",
    examples: [
      "-- python3 bot.py",
      "--number 42 -- python3 bot.py",
      "--max 1000 --limit 10 -- ./bot",
      "--liar -- python3 bot.py",
    ],
  },
  check: {
    summary: "test a game that you wrote against its assignment",
    examples: ["classic -- ./guess.sh", "secret -- python3 game.py", "lab5.yaml -- ./game"],
  },
  mark: {
    summary: "mark a class's games or bots",
    examples: ["classic submissions.zip --out results", 'lab5.yaml submissions --title "Lab 5"'],
  },
  web: {
    summary: "play in a browser",
    examples: ["", "--host", "--out guess.html", "--site public"],
  },
} satisfies Record<string, CommandHelp>;

const MAIN_EXAMPLES = [
  ["guess", "play"],
  ["guess --coach", "learn as you play"],
  ["guess web --host", "share the game with a class"],
  ["guess judge -- python3 bot.py", "test your own guessing program"],
  ["guess magic --help", "a game's options"],
] as const;

/** Each description goes beside its example, or below it in a narrow terminal. */
export function mainExamplesText(columns: number): string {
  const columnWidth = Math.max(...MAIN_EXAMPLES.map(([example]) => example.length));
  const beside = MAIN_EXAMPLES.map(
    ([example, does]) => `  ${example.padEnd(columnWidth)}  ${does}`,
  );
  const below = MAIN_EXAMPLES.map(([example, does]) => `  ${example}\n      ${does}`);
  const lines = beside.every((line) => line.length <= columns) ? beside : below;
  return `Examples:\n${lines.join("\n")}\n`;
}
