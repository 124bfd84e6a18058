// What the page says during a round, in the terminal's words for that game.
import type { JSX } from "preact";
import { oddsText, parText } from "../../../core/coach/words.js";
import { candidates, guessesLeft } from "../../../core/game/game.js";
import { sameRange } from "../../../core/game/range.js";
import { otherDateText } from "../../../core/modes/daily.js";
import { DIFFICULTIES } from "../../../core/modes/difficulty.js";
import { GAMES } from "../../../core/modes/modes.js";
import { closingNotes, ending, outcomeText, type Round } from "../../../core/modes/round.js";
import { capitalised, guessCount, rangeText } from "../../../core/text/text.js";
import { candidatesText, Message } from "../../parts/message.js";

export function RoundTitle({
  round,
  isRetry,
}: {
  readonly round: Round;
  readonly isRetry: boolean;
}): JSX.Element {
  const { name, puzzle, game } = round;
  const difficulty = DIFFICULTIES.find(({ range }) => sameRange(range, game.rules));
  return (
    <h2 class="title">
      <b>{capitalised(name === "magic" ? (difficulty?.name ?? "custom") : name)}</b>{" "}
      {puzzle ?? rangeText(game.rules)}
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
  const { game, puzzle } = round;
  const wording = GAMES[round.name];
  const turn = game.turns.at(-1);
  const ended = ending(round);

  if (ended) {
    const notes = [
      ended === "lost" && "You are out of guesses.",
      ...closingNotes(round),
      parText(game),
    ];
    return (
      <Message headline={outcomeText(round)} look={ended === "won" ? "won" : "sentence"}>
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
      round.host === "two-player" && "Player 2, it is your turn.",
      limit ? `You have ${guessCount(limit)}.` : "Use as few guesses as you can.",
      oddsText(game.rules, round.host === "devious"),
      puzzle && otherDateText(puzzle, round.date),
    ];
    return (
      <Message headline={`${wording.challenge(game.rules)}.`} look="sentence">
        {refused ?? sentences(notes)}
      </Message>
    );
  }
  const notes = [
    showsCandidates && `${candidatesText(candidates(game))}.`,
    game.rules.limit !== undefined && `${guessCount(guessesLeft(game))} to go.`,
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
