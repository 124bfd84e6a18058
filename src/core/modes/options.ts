// The options of a mode. The command line and a link give them in the same words.

/** Whether each option takes a value, or is a flag. */
export const OPTION_KINDS = {
  difficulty: "value",
  step: "value",
  min: "value",
  max: "value",
  limit: "value",
  number: "value",
  seed: "value",
  devious: "flag",
  "two-player": "flag",
  liar: "flag",
  lie: "value",
  coach: "flag",
  line: "flag",
  "no-line": "flag",
  "no-save": "flag",
  date: "value",
} as const;

export type OptionName = keyof typeof OPTION_KINDS;

/** Values as they were typed. A flag is the empty text. */
export type Options = { readonly [Name in OptionName]?: string };

/** Each of these options decides where the number comes from, so only one may be given. */
export const ORIGIN_OPTIONS = ["number", "seed", "devious", "two-player"] as const;

/** Keeps each option's last value and position, since the later of `line` and `no-line` wins. */
export function lastOfEach(given: Iterable<readonly [string, string]>): Record<string, string> {
  const last = new Map<string, string>();
  for (const [name, value] of given) {
    last.delete(name);
    last.set(name, value);
  }
  return Object.fromEntries(last);
}

/** Of `line` and `no-line`, the later wins. */
export function chosenLine(options: Options): boolean | undefined {
  const last = Object.entries(options).findLast(
    ([name, value]) => (name === "line" || name === "no-line") && value !== undefined,
  );
  return last && last[0] === "line";
}
