// `guess daily`.

import type { Puzzle } from "../../core/daily/puzzle.js";
import {
  FIRST_RESULT_STANDS,
  MARKS_KEY,
  otherDateText,
  shareText,
} from "../../core/daily/words.js";
import type { Entry } from "../../core/history/format.js";
import { firstTry } from "../../core/history/order.js";
import type { Options } from "../../core/modes/options.js";
import { practiceLinkFor, readSetup, type Setup } from "../../core/modes/setup.js";
import { PLAIN } from "../../core/numbers/format.js";
import { practiceReason } from "../../core/round/practice.js";
import { puzzleOf, type Round } from "../../core/round/round.js";
import { outcomeText } from "../../core/round/words.js";
import { orUsageError } from "../io/arguments.js";
import { readGames, readHistory } from "../io/history-reader.js";
import type { Input } from "../io/input.js";
import { print, say } from "../io/output.js";
import { withInput } from "../io/with-input.js";
import { today } from "../io/world.js";
import { playRound } from "../round/play-round.js";
import { askPractice } from "../round/questions.js";

export async function playDaily(options: Options): Promise<void> {
  const date = today();
  const setup = orUsageError(readSetup("daily", options, date));
  const puzzle = puzzleOf(setup) ?? date;
  const findFirst = (history: Iterable<Entry>): Round | undefined =>
    findFirstTry({ date: puzzle, variant: setup.variant }, history);
  const earlier = puzzle === date ? findFirst(readHistory()) : undefined;

  await withInput(async (input) => {
    say(`${setup.variant.words.titles.puzzle} for ${puzzle}`, "bold");
    if (earlier) {
      say("You have already played it.");
      print(outcomeText(earlier, PLAIN));
      say(
        "Want to practise? Type new for a new number, with the coach. Type y for this one again.",
      );
      showShareText(puzzle, earlier, false);
      print();
      const choice = await askPractice(input);
      if (choice === "no") return;
      print();
      if (choice === "new") return practise(input, setup);
    }
    const practice = otherDateText(puzzle, date);
    if (practice) say(practice);
    const round = await playRound(input, setup);
    if (!round) return;
    // The history is read again, since another terminal may have finished today's puzzle by now.
    const first = practice ? round : (earlier ?? findFirst(readGames()) ?? round);
    const isRepeat = first.id !== round.id;
    if (isRepeat) say(FIRST_RESULT_STANDS);
    showShareText(puzzle, round, isRepeat);
  });
}

async function practise(input: Input, daily: Setup): Promise<void> {
  const { mode, options } = practiceLinkFor(daily);
  const setup = orUsageError(readSetup(mode, options, today()));
  await playRound(input, { ...setup, line: daily.line ?? setup.line });
}

function findFirstTry(puzzle: Puzzle, history: Iterable<Entry>): Round | undefined {
  try {
    return firstTry(history, puzzle)?.round;
  } catch {
    // A history that cannot be read must not stop the game. Saving will name the cause.
    return undefined;
  }
}

function showShareText(puzzle: string, round: Round, isRepeat: boolean): void {
  const { game } = round;
  print();
  if (game.turns.length > 0) say(`Marks: ${MARKS_KEY}`);
  say("Paste this to your friends:");
  print();
  print(shareText(puzzle, round, practiceReason(round, isRepeat) !== undefined));
}
