// What the page says during a round, in the terminal's words for that game.

import type { JSX } from "preact";
import { oddsText, standingText } from "../../../core/coach/words.js";
import { candidates, guessesLeft } from "../../../core/game/game.js";
import { sameRange } from "../../../core/game/range.js";
import { DIFFICULTIES } from "../../../core/modes/difficulty.js";
import { GUESSING_MODES, MODES } from "../../../core/modes/modes.js";
import { ending, isDevious, puzzleOf, type Round } from "../../../core/modes/round.js";
import { otherDateText } from "../../../core/modes/words/daily.js";
import {
  closingNotes,
  limitText,
  OUT_OF_GUESSES,
  outcomeText,
  SECOND_PLAYER,
} from "../../../core/modes/words/round.js";
import { candidatesText, Message } from "../../parts/message.js";
import { write } from "../../parts/write.js";

export function RoundTitle({
  round,
  isRetry,
}: {
  readonly round: Round;
  readonly isRetry: boolean;
}): JSX.Element {
  const { mode, game } = round;
  const difficulty = DIFFICULTIES.find(({ range }) => sameRange(range, game.rules));
  return (
    <h2 class="title">
      <b>{mode === "magic" ? (difficulty?.title ?? "Custom") : MODES[mode].title}</b>{" "}
      {puzzleOf(round) ?? write.range(game.rules)}
      {isRetry && ", practice"}
    </h2>
  );
}

interface Props {
  readonly round: Round;
  readonly refusal?: { readonly message: string };
  readonly showsCandidates: boolean;
}

export function RoundMessage({ round, refusal, showsCandidates }: Props): JSX.Element {
  const { game } = round;
  const puzzle = puzzleOf(round);
  const { wording } = GUESSING_MODES[round.mode];
  const turn = game.turns.at(-1);
  const ended = ending(round);

  if (ended) {
    const notes = [
      ended === "lost" && OUT_OF_GUESSES,
      ...closingNotes(round, write),
      standingText(game, isDevious(round), write),
    ];
    return (
      <Message headline={outcomeText(round, write)} look={ended === "won" ? "won" : "sentence"}>
        {sentences(notes)}
      </Message>
    );
  }
  // A new key for every refusal, so that the same one twice is announced twice.
  const refused = refusal && (
    <p key={refusal} class="refusal">
      {refusal.message}
    </p>
  );
  if (!turn || turn.answer === "correct") {
    const { limit } = game.rules;
    const notes = [
      round.origin.kind === "two-player" && SECOND_PLAYER,
      limit ? limitText(limit, write) : "Use as few guesses as you can.",
      oddsText(game.rules, isDevious(round), write),
      puzzle && otherDateText(puzzle, round.date),
    ];
    return (
      <Message headline={wording.opening(game.rules, write)} look="sentence">
        {refused ?? sentences(notes)}
      </Message>
    );
  }
  const notes = [
    showsCandidates && `${candidatesText(candidates(game))}.`,
    game.rules.limit !== undefined && `${write.guesses(guessesLeft(game))} to go.`,
  ];
  return (
    <Message headline={wording[turn.answer]} turn={turn}>
      {refused ?? sentences(notes)}
    </Message>
  );
}

function sentences(notes: readonly (string | false | undefined)[]): JSX.Element {
  return (
    <p class="sentences">
      {notes.map(
        (note) =>
          note && (
            <>
              <span>{note}</span>{" "}
            </>
          ),
      )}
    </p>
  );
}
