// Every game in which the player guesses.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { reviewLastTurn } from "../../../core/coach/review.js";
import { hintText } from "../../../core/coach/words.js";
import {
  applyMove,
  ending,
  puzzleOf,
  type Round,
  readMove,
  revealedNumber,
} from "../../../core/modes/round.js";
import { coachText, moveRefusalText } from "../../../core/modes/words/round.js";
import { readNumber } from "../../../core/numbers/read.js";
import { focusNext, useKeptFocus } from "../../parts/focus.js";
import { NumberForm } from "../../parts/number-form.js";
import { NumberLine } from "../../parts/number-line.js";
import { TurnList } from "../../parts/turn-chip.js";
import { write } from "../../parts/write.js";
import { standingResult } from "../../state/play.js";
import { AfterRound } from "./after-round.js";
import { type GuessingProps, HidingView } from "./hiding.js";
import { ReviewPicture } from "./review-picture.js";
import { RoundMessage, RoundTitle } from "./round-texts.js";
import { showsLine, Tools } from "./tools.js";

export function GuessingView({ play, controls }: GuessingProps): JSX.Element {
  const { round } = play;
  if (!round) return <HidingView play={play} controls={controls} />;
  return <RoundView key={round.id} play={play} controls={controls} round={round} />;
}

function RoundView({
  play,
  controls,
  round,
}: GuessingProps & { readonly round: Round }): JSX.Element {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<{ message: string }>();
  const [hintedAt, setHintedAt] = useState<number>();
  const form = useRef<HTMLFormElement>(null);
  useKeptFocus();

  const { game } = round;
  const ended = ending(round);
  const standing = useMemo(() => standingResult(puzzleOf(round)), [ended]) ?? round;
  const typed = readNumber(text, game.rules);
  const reviewed = round.coached ? reviewLastTurn(game) : undefined;
  const stopLabel = game.rules.canGiveUp ? "Give up" : "Leave game";

  const change = (move: (current: Round) => Round): void => {
    controls.move(move);
    setText("");
    setRefusal(undefined);
  };
  const hint = (): void => setHintedAt(game.turns.length);
  const submit = (): void => {
    const move = readMove(text, round);
    if (!move.ok) {
      const leave = move.cause === "no-giving-up" ? " To leave, press “Leave game”." : "";
      setRefusal({ message: moveRefusalText(move, write) + leave });
      return;
    }
    const { value } = move;
    if (value === "hint") hint();
    change((current) => (value === "hint" ? current : applyMove(current, value)));
  };
  const stop = (): void =>
    change((current) =>
      game.rules.canGiveUp ? applyMove(current, "give-up") : { ...current, stopped: "left" },
    );
  const pick = (number: number): void => {
    setText(String(number));
    // On a touch screen the field's keyboard would cover the line that was just tapped.
    if (matchMedia("(pointer: coarse)").matches)
      form.current?.querySelector<HTMLElement>(".primary")?.focus();
    else focusNext();
  };

  return (
    <div class={`play ${ended ? "ended" : ""}`}>
      <RoundTitle round={round} isRetry={standing.id !== round.id} />
      <div class="board">
        <RoundMessage round={round} refusal={refusal} showsCandidates={showsLine(play)} />
        {showsLine(play) && (
          <NumberLine
            game={game}
            pointer={ended ? revealedNumber(round) : typed.ok ? typed.value : undefined}
            onPick={ended ? undefined : pick}
          />
        )}
        {ended ? (
          <AfterRound round={round} standing={standing} onAgain={controls.playAgain} />
        ) : (
          <NumberForm
            label="Your guess"
            action="Guess"
            range={game.rules}
            text={text}
            isRefused={refusal !== undefined}
            form={form}
            onText={setText}
            onSubmit={submit}
          />
        )}
      </div>
      {round.coached && !ended && (
        <div class="coach card" aria-live="polite">
          {reviewed && <p class={reviewed.verdict}>{coachText(reviewed, game, write)}</p>}
          {hintedAt === game.turns.length && <p>{hintText(game, write)}</p>}
          {!reviewed && hintedAt === undefined && <p>The coach will judge each guess.</p>}
        </div>
      )}
      {ended ? (
        <ReviewPicture round={round} />
      ) : (
        <TurnList turns={game.turns} label="Guesses so far" />
      )}
      <Tools play={play} onChange={controls.set}>
        {round.coached && !ended && (
          <button type="button" onClick={hint}>
            Hint
          </button>
        )}
        {!ended && (
          <button type="button" onClick={stop}>
            {stopLabel}
          </button>
        )}
      </Tools>
    </div>
  );
}
