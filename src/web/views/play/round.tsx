// Every game in which the player guesses.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Mark } from "../../../core/coach/review.js";
import { GUESSING_MODES } from "../../../core/modes/modes.js";
import { readNumber } from "../../../core/numbers/read.js";
import { hintOn, verdictOn } from "../../../core/report/words.js";
import type { Round } from "../../../core/round/round.js";
import { ending } from "../../../core/round/round.js";
import { candidatesOf } from "../../../core/variants/board.js";
import { focusNext } from "../../browser/focus.js";
import { LiarKey } from "../../parts/bands.js";
import type { MessageProps } from "../../parts/message.js";
import { Message } from "../../parts/message.js";
import { Note } from "../../parts/note.js";
import { NumberForm } from "../../parts/number-form.js";
import { NumberLine } from "../../parts/number-line.js";
import type { Page } from "../../parts/page.js";
import { Stage } from "../../parts/stage.js";
import { hasTiles, Tiles } from "../../parts/tiles.js";
import { TurnChip, TurnList } from "../../parts/turn-chip.js";
import { askToStop, guess, hint, pick } from "../../state/moves.js";
import type { GuessingPlay } from "../../state/play.js";
import { showsLine } from "../../state/play.js";
import type { Field } from "../../state/state.js";
import { writerFor } from "../../state/write.js";
import { endingMessage } from "../ending/words.js";
import { Ended } from "./ended.js";
import { HowToPlay } from "./how-to-play.js";
import { OtherDays, PuzzleSwitch } from "./puzzles.js";
import { RoundHeading } from "./round-heading.js";
import { Challenge, LineSwitch } from "./tools.js";
import { guessesLeftText, leftText, openingNotes, settingLabels } from "./words.js";

interface Props extends Page {
  readonly play: GuessingPlay;
  readonly round: Round;
}

/** The stage holds the messages and the number line, and the dock the controls. See frame.css. */
export function RoundView(props: Props): JSX.Element {
  const { state, act, play, round } = props;
  const write = writerFor(round);
  const isOver = ending(round) !== undefined;
  const isTiled = showsLine(play) && hasTiles(round, write);
  const looks = [
    isOver && "ended",
    isOver && state.showsDetails && "compact",
    isTiled && "tiled",
    !showsLine(play) && "lineless",
    round.variant.words.rule && "wordy",
  ];
  // Scroll to the top after each guess, since that is where the answer appears.
  useLayoutEffect(
    () => document.querySelector(".stage")?.scrollTo(0, 0),
    [round.game.turns.length],
  );
  return (
    <div class={["play", ...looks.filter(Boolean)].join(" ")}>
      <Stage>
        <RoundHeading round={round} write={write} settings={settingLabels(play, round)}>
          {round.mode === "daily" && <PuzzleSwitch act={act} round={round} />}
          {round.mode === "daily" && <OtherDays act={act} round={round} />}
        </RoundHeading>
        <Message {...(isOver ? endingMessage(round, write) : roundMessage(props))} />
        {isOver ? <Ended {...props} /> : <Progress {...props} isTiled={isTiled} />}
      </Stage>
      {!isOver && (
        <div class="dock">
          <Keys {...props} isTiled={isTiled} />
          <div class="tools">
            {round.coached && (
              <button type="button" onClick={() => act(hint)}>
                Hint
              </button>
            )}
            <HowToPlay variant={round.variant} />
            <button type="button" onClick={() => act(askToStop)}>
              {round.game.rules.canGiveUp ? "Give up" : "Leave game"}
            </button>
            <LineSwitch act={act} play={play} />
            <Challenge play={play} act={act} />
          </div>
        </div>
      )}
    </div>
  );
}

function roundMessage({ play, round }: Props): MessageProps {
  const write = writerFor(round);
  const { game } = round;
  const { wording } = GUESSING_MODES[round.mode];
  const turn = game.turns.at(-1);
  if (!turn || turn.answer === "correct") {
    return {
      headline: wording.opening(game.rules, write),
      look: "sentence",
      notes: openingNotes(round, write),
    };
  }
  return {
    headline: wording[turn.answer],
    chip: <TurnChip key={game.turns.length} turn={turn} write={write} />,
    notes: [
      showsLine(play) && leftText(round, write),
      guessesLeftText(game, write),
      round.variant.words.news?.(candidatesOf(round)),
    ],
  };
}

function Progress({
  state,
  act,
  play,
  round,
  isTiled,
}: Props & { readonly isTiled: boolean }): JSX.Element {
  const write = writerFor(round);
  const onPick = (number: number): void => {
    act(pick(write.number(number)));
    focusNext();
    // Select the number, so that typing replaces it, as a press on the keypad does.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  };
  return (
    <>
      {showsLine(play) && !isTiled && (
        <NumberLine
          board={round}
          write={write}
          pointer={typedNumber(state.field, round)}
          onPick={onPick}
        />
      )}
      {showsLine(play) && <LiarKey board={round} write={write} />}
      <Note
        refusal={state.field.refusal}
        advice={round.coached ? advice(round, state.field) : undefined}
        write={write}
      />
      <TurnList turns={round.game.turns} write={write} label="Guesses so far" />
    </>
  );
}

function Keys({ state, act, round, isTiled }: Props & { readonly isTiled: boolean }): JSX.Element {
  return (
    <>
      {isTiled && (
        <Tiles
          board={round}
          write={writerFor(round)}
          pointer={typedNumber(state.field, round)}
          onGuess={(number) => act(guess(number))}
        />
      )}
      <NumberForm
        state={state}
        act={act}
        label="Your guess"
        action="Guess"
        range={round.game.rules}
        step={round.step}
      />
    </>
  );
}

function typedNumber({ text }: Field, round: Round): number | undefined {
  const typed = readNumber(text, round.game.rules, round.step);
  return typed.ok ? typed.value : undefined;
}

function advice(round: Round, { showsHint }: Field): { text: string; mark?: Mark } {
  const write = writerFor(round);
  if (showsHint) return { text: hintOn(round, write) };
  return verdictOn(round, write) ?? { text: "The coach will tell you how good each guess is." };
}
