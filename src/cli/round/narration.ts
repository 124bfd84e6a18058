// What the terminal shows before, during and after a round.

import { isFlawless } from "../../core/coach/review.js";
import { contains } from "../../core/game/range.js";
import { GUESSING_MODES } from "../../core/modes/modes.js";
import type { Setup } from "../../core/modes/setup.js";
import type { Formatter } from "../../core/numbers/format.js";
import { hintFor, isStuck, oddsFor, tipFor, verdictFor } from "../../core/report/words.js";
import { ending, type MoveRefusal, type Round } from "../../core/round/round.js";
import {
  closingNotes,
  limitText,
  moveRefusalText,
  OUT_OF_GUESSES,
  outcomeText,
  stepNote,
} from "../../core/round/words.js";
import { candidatesOf, hintedGuesses, judgedTurns } from "../../core/variants/board.js";
import { drawCandidates, keyLines } from "../draw/number-line.js";
import { pictureLines } from "../draw/picture.js";
import { VERDICT_COLOURS } from "../draw/review-table.js";
import { paint, print, say, sayMarked, show, width } from "../io/output.js";

export function showOpening(round: Round, format: Formatter): void {
  const { rules } = round.game;
  const { wording, rules: usual } = GUESSING_MODES[round.mode];
  const opening = wording.openingPrompt ? [] : [wording.opening(rules, format)];
  if (rules.limit && rules.limit !== usual.limit) opening.push(limitText(rules.limit, format));
  if (opening.length > 0) say(opening.join(" "), "bold");

  if (round.step) say(stepNote(round.step));
  const { rule } = round.variant.words;
  if (rule) say(rule);
  const odds = oddsFor(round, format);
  if (odds) say(odds);
  if (rules.canGiveUp) say(contains(rules, 0) ? "Type q to give up." : "Type 0 or q to give up.");
  if (round.coached) say("Type hint or ? for help from the coach.");
}

export function promptFor({ mode, game }: Round, isRetry: boolean, format: Formatter): string {
  const { wording } = GUESSING_MODES[mode];
  const prompt = wording.prompt(game, format);
  if (!wording.openingPrompt) return prompt;
  const answer = game.turns.at(-1)?.answer;
  if (!answer) return wording.openingPrompt(game.rules, format);
  // After invalid input we leave out the last hint, which would seem to be about that input.
  return isRetry || answer === "correct" ? prompt : `${wording[answer]} ${prompt}`;
}

export function showRefusal(refusal: MoveRefusal, format: Formatter): void {
  const text = moveRefusalText(refusal, format);
  say(refusal.cause === "no-giving-up" ? `${text} To leave, press Ctrl-C.` : text);
}

export function showTurn(round: Round, setup: Setup, format: Formatter): void {
  const { wording } = GUESSING_MODES[round.mode];
  const answer = round.game.turns.at(-1)?.answer ?? "correct";
  if (answer === "correct") return;
  if (!wording.openingPrompt) print(paint("bold", wording[answer]));
  if (showsLine(setup)) {
    print(drawCandidates(round, format));
    for (const line of keyLines(round, format)) say(line);
  }
  const before = candidatesOf(round, round.game.turns.length - 1);
  const news = round.variant.words.turnNews?.(before, candidatesOf(round));
  if (news) say(news);
  showVerdict(round, format);
  if (isStuck(round)) showHint(round, setup, format);
  if (wording.isSpaced) print();
}

export function showEnd(round: Round, setup: Setup, format: Formatter): void {
  const { game } = round;
  const outOfGuesses = ending(round) === "lost" && game.rules.limit !== undefined;
  if (outOfGuesses && GUESSING_MODES[round.mode].wording.saysOutOfGuesses) say(OUT_OF_GUESSES);
  print(paint("bold", outcomeText(round, format)));
  if (ending(round) === "won") showVerdict(round, format);
  for (const note of closingNotes(round, format)) say(note);
  if (game.turns.length === 0) return;
  const hasReview = round.coached || round.mode === "daily";
  if (!showsLine(setup) && !hasReview) return;
  if (hasReview) show(["", ...pictureLines(round, format, setup.line === false ? 0 : width()), ""]);
  say(tipFor(round, format) ?? "");
  if (hasReview && setup.save) say("For what each guess cost, type: guess review");
  if (!hasReview && !isFlawless(judgedTurns(round))) say("To play with the coach, add --coach.");
}

export function showHint(round: Round, setup: Setup, format: Formatter): void {
  say(hintFor(round, format));
  if (showsLine(setup)) print(drawCandidates(round, format, hintedGuesses(round)));
}

function showVerdict(round: Round, format: Formatter): void {
  const said = round.coached && verdictFor(round, format);
  if (said) sayMarked(VERDICT_COLOURS[said.mark], said.text);
}

function showsLine({ mode, line }: Setup): boolean {
  return line ?? (GUESSING_MODES[mode].showsLine && process.stdout.isTTY);
}
