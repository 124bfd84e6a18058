// What the terminal shows before, during and after a round.

import { reviewLastTurn } from "../../core/coach/review.js";
import { oddsText, parText, verdictText } from "../../core/coach/words.js";
import { contains } from "../../core/game/range.js";
import { GAMES } from "../../core/modes/modes.js";
import { closingNotes, ending, outcomeText, type Round } from "../../core/modes/round.js";
import type { Setup } from "../../core/modes/setup.js";
import { guessCount } from "../../core/text/text.js";
import { drawCandidates } from "../draw/number-line.js";
import { showReview, VERDICT_STYLES } from "../draw/review-table.js";
import { paint, print, say } from "../io/output.js";

export function showOpening({ name, game, host, coached }: Round): void {
  const { rules } = game;
  const { layout, challenge, rules: usual } = GAMES[name];
  const opening = layout === "in-prompt" ? [] : [`${challenge(rules)}.`];
  if (rules.limit && rules.limit !== usual.limit)
    opening.push(`You have ${guessCount(rules.limit)}.`);
  if (opening.length > 0) say(opening.join(" "), "bold");

  const odds = oddsText(rules, host === "devious");
  if (odds) say(odds);
  if (rules.canGiveUp) say(`Type ${contains(rules, 0) ? "q" : "0 or q"} to give up.`);
  if (coached) say("Type hint or ? for help from the coach.");
}

export function promptFor({ name, game }: Round, isRetry: boolean): string {
  const wording = GAMES[name];
  if (wording.layout !== "in-prompt") return wording.prompt(game);
  const answer = game.turns.at(-1)?.answer;
  if (!answer) return `${wording.challenge(game.rules)}: `;
  // After a refusal the old answer would seem to be about the refused text.
  if (isRetry || answer === "correct") return wording.prompt(game);
  return `${wording[answer]} ${wording.prompt(game)}`;
}

export function showTurn(round: Round, setup: Setup): void {
  const { game } = round;
  const wording = GAMES[round.name];
  const answer = game.turns.at(-1)?.answer ?? "correct";
  if (answer === "correct") return;
  if (wording.layout !== "in-prompt") {
    print(paint(answer === "higher" ? "cyan" : "magenta", wording[answer]));
  }
  if (showsLine(setup)) print(drawCandidates(game));
  showVerdict(round);
  if (wording.layout === "spaced") print();
}

export function showEnd(round: Round, setup: Setup): void {
  const { game } = round;
  const outOfGuesses = ending(round) === "lost" && game.rules.limit !== undefined;
  if (outOfGuesses && GAMES[round.name].layout === "line") say("You are out of guesses.");
  print(paint(ending(round) === "won" ? "green" : "bold", outcomeText(round)));
  if (ending(round) === "won") showVerdict(round);
  for (const note of closingNotes(round)) say(note);
  if (game.turns.length === 0) return;
  if (showsLine(setup)) say(parText(game));
  if (round.coached || round.puzzle) {
    print();
    showReview(game, { devious: round.host === "devious", line: setup.line ?? true });
  }
}

function showVerdict({ coached, game }: Round): void {
  const reviewed = coached && reviewLastTurn(game);
  if (reviewed) say(verdictText(reviewed, game), VERDICT_STYLES[reviewed.verdict]);
}

function showsLine({ name, line }: Setup): boolean {
  return line ?? (GAMES[name].showsLine && process.stdout.isTTY);
}
