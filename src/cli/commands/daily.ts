// `guess daily`.

import type { Game } from "../../core/game/vocabulary.js";
import { firstTry } from "../../core/history/import.js";
import { type Entry, toRound } from "../../core/history/saved-line.js";
import { localDate } from "../../core/modes/calendar.js";
import { MARKS_KEY, otherDateText, shareText } from "../../core/modes/daily.js";
import { outcomeText } from "../../core/modes/round.js";
import { type Options, readSetup } from "../../core/modes/setup.js";
import { flag, orUsageError } from "../io/failure.js";
import { readHistory } from "../io/history-reader.js";
import { withInput } from "../io/input.js";
import { print, say } from "../io/output.js";
import { playRound } from "../round/play-round.js";
import { askYesOrNo } from "../round/questions.js";

export async function playDaily(options: Options): Promise<void> {
  const today = localDate(new Date());
  const setup = orUsageError(readSetup("daily", options, today, flag));
  const puzzle = setup.host.kind === "daily" ? setup.host.date : today;
  const earlier = puzzle === today ? await findFirstTry(puzzle) : undefined;

  await withInput(async (input) => {
    say(`The daily puzzle for ${puzzle}`, "bold");
    if (earlier) {
      say("You have already played it.");
      print(outcomeText(toRound(earlier)));
      showShareText(puzzle, earlier.game);
      print();
      if (!(await askYesOrNo(input, "Play a practice round?"))) return;
      print();
    }
    const practice = otherDateText(puzzle, today);
    if (practice) say(practice);
    const round = await playRound(input, setup);
    if (earlier) say("That was practice: your first result stands.");
    else if (round) showShareText(puzzle, round.game);
  });
}

async function findFirstTry(puzzle: string): Promise<Entry | undefined> {
  const tries: Entry[] = [];
  const keep = (entry: Entry): void => {
    if (entry.saved.puzzle === puzzle) tries.push(entry);
  };
  // A history that cannot be read must not stop the game. Saving will name the cause.
  await readHistory(keep).catch(() => {});
  return firstTry(tries, puzzle);
}

function showShareText(puzzle: string, game: Game): void {
  print();
  if (game.turns.length > 0) say(`Marks: ${MARKS_KEY.join(", ")}`);
  say("Paste this to your friends:");
  print();
  print(shareText(puzzle, game));
}
