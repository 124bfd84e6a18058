// `guess classic`, `guess secret` and `guess magic`.
import { localDate } from "../../core/modes/calendar.js";
import type { GameName } from "../../core/modes/modes.js";
import { hostForRound, type Options, readSetup, type Setup } from "../../core/modes/setup.js";
import { flag, orUsageError } from "../io/failure.js";
import { type Input, withInput } from "../io/input.js";
import { print } from "../io/output.js";
import { playRound } from "../round/play-round.js";
import { askDifficulty, askYesOrNo } from "../round/questions.js";

export function play(name: GameName, options: Options): Promise<void> {
  const setup = orUsageError(readSetup(name, options, localDate(new Date()), flag));
  const hasMenu = (options.difficulty ?? options.min ?? options.max) === undefined;
  return withInput(async (input) => {
    if (name === "magic") await playRounds(input, setup, hasMenu);
    else await playRound(input, setup);
  });
}

async function playRounds(input: Input, setup: Setup, hasMenu: boolean): Promise<void> {
  for (let roundNumber = 1; ; roundNumber++) {
    const host = hostForRound(setup.host, roundNumber);
    let { rules } = setup;
    if (hasMenu && host.kind !== "number") {
      const difficulty = await askDifficulty(input);
      if (!difficulty) return;
      rules = { ...rules, ...difficulty.range };
      print();
    }
    const round = await playRound(input, { ...setup, rules, host });
    if (!round || round.stopped || !(await askYesOrNo(input, "Play again?"))) return;
    print();
  }
}
