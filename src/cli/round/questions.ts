// The questions that are asked before and after a round.

import { accept, refuse } from "../../core/game/checked.js";
import {
  DIFFICULTIES,
  type Difficulty,
  readDifficulty,
  STANDARD,
} from "../../core/modes/difficulty.js";
import type { OriginChoice } from "../../core/modes/setup.js";
import { type Formatter, GROUPED } from "../../core/numbers/format.js";
import { type Refusal, readNumber } from "../../core/numbers/read.js";
import { secretRefusalText } from "../../core/numbers/words.js";
import { firstPlayerText, NOT_SHOWN, SECOND_PLAYER } from "../../core/round/words.js";
import { readWord } from "../../core/text/typed.js";
import type { Terms } from "../../core/variants/board.js";
import { askUntilClear, type Input } from "../io/input.js";
import { paint, print, say } from "../io/output.js";

const UNCLEAR = refuse({ cause: "unclear" });

export function askDifficulty(input: Input): Promise<Difficulty | undefined> {
  print(paint("bold", "Choose a difficulty:"));
  DIFFICULTIES.forEach(({ title, range }, index) => {
    print(`  ${index + 1}. ${title.padEnd(9)} ${GROUPED.range(range)}`);
  });
  say("Enter picks Standard, and q leaves.");
  return askUntilClear(input, {
    prompt: "Difficulty: ",
    read(typed) {
      const difficulty = readWord(typed) === "" ? STANDARD : readDifficulty(typed);
      return difficulty ? accept(difficulty) : UNCLEAR;
    },
    explain: () => "That is unclear. Type 1, 2, 3 or 4, or a name such as easy.",
  });
}

export async function askYesOrNo(input: Input, question: string): Promise<boolean> {
  return (await askChoice(input, question, [], "Please answer y or n.")) === "yes";
}

export function askPractice(input: Input): Promise<"yes" | "no" | "new"> {
  return askChoice(input, "Play a practice round?", ["new"], "Please answer y, n or new.");
}

/** Quitting, or the end of input, counts as "no". */
async function askChoice<Other extends string>(
  input: Input,
  question: string,
  others: readonly Other[],
  help: string,
): Promise<"yes" | "no" | Other> {
  const choice = await askUntilClear(input, {
    prompt: `${question} [y/n] `,
    read(typed) {
      const word = readWord(typed);
      const usual = (["yes", "no"] as const).find((each) => each === word || each[0] === word);
      const chosen = usual ?? others.find((each) => each === word);
      return chosen ? accept(chosen) : UNCLEAR;
    },
    explain: () => help,
  });
  return choice ?? "no";
}

export async function askFirstPlayer(
  input: Input,
  { rules, step }: Terms,
  format: Formatter,
): Promise<OriginChoice | undefined> {
  say(`${firstPlayerText(rules, format)} ${NOT_SHOWN}`);
  const number = await askUntilClear<number, Refusal>(input, {
    prompt: "Number: ",
    read: (typed) => readNumber(typed, rules, step),
    explain: (refusal) => secretRefusalText(refusal, format),
    hidden: true,
  });
  if (number === undefined) return undefined;
  say(SECOND_PLAYER);
  return { kind: "two-player", number };
}
