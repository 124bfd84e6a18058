// `guess`, `guess classic` and the other guessing modes, apart from the daily.

import { GUESSING_MODES, type GuessingModeName, hasMenu, MODES } from "../../core/modes/modes.js";
import type { Options } from "../../core/modes/options.js";
import { readSetup, type Setup, setupForRound } from "../../core/modes/setup.js";
import { orUsageError } from "../io/arguments.js";
import type { Input } from "../io/input.js";
import { print } from "../io/output.js";
import { withInput } from "../io/with-input.js";
import { today } from "../io/world.js";
import { playRound } from "../round/play-round.js";
import { askDifficulty, askYesOrNo } from "../round/questions.js";

export function play(mode: GuessingModeName, options: Options): Promise<void> {
  const setup = orUsageError(readSetup(mode, options, today()));
  const asksDifficulty =
    hasMenu(MODES[mode]) &&
    (options.difficulty ?? options.step ?? options.min ?? options.max) === undefined;
  return withInput((input) => playRounds(input, setup, asksDifficulty));
}

async function playRounds(input: Input, first: Setup, asksDifficulty: boolean): Promise<void> {
  for (let roundNumber = 1; ; roundNumber++) {
    let setup = setupForRound(first, roundNumber);
    if (asksDifficulty && setup.origin.kind !== "number") {
      const difficulty = await askDifficulty(input);
      if (!difficulty) return;
      setup = { ...setup, rules: { ...setup.rules, ...difficulty.range } };
      print();
    }
    const round = await playRound(input, setup);
    if (!round || round.stopped || !GUESSING_MODES[setup.mode].repeats) return;
    if (!(await askYesOrNo(input, "Play again?"))) return;
    print();
  }
}
