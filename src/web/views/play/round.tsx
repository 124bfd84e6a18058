// Every game in which the player guesses.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Mark, markOf } from "../../../core/coach/review.js";
import type { Range } from "../../../core/game/types.js";
import { GUESSING_MODES } from "../../../core/modes/modes.js";
import { readNumber } from "../../../core/numbers/read.js";
import { hintFor, isStuck, verdictFor } from "../../../core/report/words.js";
import { ending, type Round } from "../../../core/round/round.js";
import { candidatesOf, hintedGuesses, judgedTurns } from "../../../core/variants/board.js";
import { focusNext } from "../../browser/focus.js";
import { LiarKey } from "../../components/bands.js";
import { Message, type MessageProps } from "../../components/message.js";
import { Note } from "../../components/note.js";
import { NumberForm } from "../../components/number-form.js";
import { NumberLine } from "../../components/number-line.js";
import { Stage } from "../../components/stage.js";
import { hasTiles, Tiles } from "../../components/tiles.js";
import { TurnChip } from "../../components/turn-chip.js";
import { hasSlots, TurnList } from "../../components/turn-list.js";
import type { ViewProps } from "../../components/view-props.js";
import { formatterFor } from "../../state/format.js";
import { askToStop, guess, hint, pickFromLine } from "../../state/moves.js";
import { type GuessingPlay, showsLine } from "../../state/play.js";
import type { Field } from "../../state/state.js";
import { endingMessage } from "../ending/words.js";
import { EndedRound } from "./ended.js";
import { HowToPlay } from "./how-to-play.js";
import { OtherDays, PuzzleSwitch } from "./puzzles.js";
import { RoundHeading } from "./round-heading.js";
import { Challenge, LineSwitch } from "./tools.js";
import { guessesLeftText, leftText, openingNotes, settingLabels } from "./words.js";

interface Props extends ViewProps {
  readonly play: GuessingPlay;
  readonly round: Round;
}

/** The stage holds the messages and the number line, and the dock the controls. See frame.css. */
export function RoundView(props: Props): JSX.Element {
  const { state, dispatch, play, round } = props;
  const format = formatterFor(round);
  const isOver = ending(round) !== undefined;
  const isTiled = showsLine(play) && hasTiles(round, format);
  const classNames = [
    isOver && "ended",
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
    <div class={["play", ...classNames.filter(Boolean)].join(" ")}>
      <Stage>
        <RoundHeading round={round} format={format} settings={settingLabels(play, round, state)}>
          {round.mode === "daily" && <PuzzleSwitch dispatch={dispatch} round={round} />}
          {round.mode === "daily" && <OtherDays dispatch={dispatch} round={round} />}
        </RoundHeading>
        <Message {...(isOver ? endingMessage(round, format) : roundMessage(props))} />
        {isOver ? <EndedRound {...props} /> : <Progress {...props} isTiled={isTiled} />}
      </Stage>
      {!isOver && (
        <div class="dock">
          <Keys {...props} isTiled={isTiled} />
          <div class="tools">
            {round.coached && (
              <button type="button" onClick={() => dispatch(hint)}>
                Hint
              </button>
            )}
            <HowToPlay variant={round.variant} />
            <button type="button" onClick={() => dispatch(askToStop)}>
              {round.game.rules.canGiveUp ? "Give up" : "Leave game"}
            </button>
            <LineSwitch dispatch={dispatch} play={play} />
            <Challenge play={play} dispatch={dispatch} />
          </div>
        </div>
      )}
    </div>
  );
}

function roundMessage({ play, round }: Props): MessageProps {
  const format = formatterFor(round);
  const { game } = round;
  const { wording } = GUESSING_MODES[round.mode];
  const turn = game.turns.at(-1);
  if (!turn || turn.answer === "correct") {
    return {
      headline: wording.opening(game.rules, format),
      className: "sentence",
      notes: openingNotes(round, format),
    };
  }
  const toGo = guessesLeftText(game, format);
  const isDrawn = hasSlots(game, format);
  return {
    headline: wording[turn.answer],
    chip: <TurnChip key={game.turns.length} turn={turn} format={format} />,
    notes: [
      showsLine(play) && leftText(round, format),
      !isDrawn && toGo,
      round.variant.words.news?.(candidatesOf(round)),
    ],
    spoken: isDrawn ? toGo : undefined,
  };
}

function Progress({
  state,
  dispatch,
  play,
  round,
  isTiled,
}: Props & { readonly isTiled: boolean }): JSX.Element {
  const format = formatterFor(round);
  const onPick = (number: number): void => {
    dispatch(pickFromLine(format.number(number)));
    focusNext();
    // Select the number, so that typing replaces it, as a press on the keypad does.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  };
  return (
    <>
      <TurnList
        game={round.game}
        format={format}
        label="Guesses so far"
        marks={round.coached ? judgedTurns(round).map(markOf) : undefined}
      />
      {showsLine(play) && !isTiled && (
        <NumberLine
          board={round}
          format={format}
          pointer={typedNumber(state.field, round)}
          hint={hinted(state.field, round)}
          onPick={onPick}
        />
      )}
      {showsLine(play) && <LiarKey board={round} format={format} />}
      <Note
        refusal={state.field.refusal}
        advice={round.coached ? advice(round, state.field, showsLine(play)) : undefined}
        format={format}
      />
    </>
  );
}

function Keys({
  state,
  dispatch,
  round,
  isTiled,
}: Props & { readonly isTiled: boolean }): JSX.Element {
  return (
    <>
      {isTiled && (
        <Tiles
          board={round}
          format={formatterFor(round)}
          pointer={typedNumber(state.field, round)}
          hint={hinted(state.field, round)}
          onGuess={(number) => dispatch(guess(number))}
        />
      )}
      <NumberForm
        state={state}
        dispatch={dispatch}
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

function hinted({ showsHint }: Field, round: Round): Range[] | undefined {
  return showsHint || isStuck(round) ? hintedGuesses(round) : undefined;
}

function advice(
  round: Round,
  { showsHint }: Field,
  isDrawn: boolean,
): { text: string; mark?: Mark } {
  const format = formatterFor(round);
  if (showsHint) return { text: hintFor(round, format, isDrawn) };
  const verdict = verdictFor(round, format);
  if (!verdict) return { text: "The coach will tell you how good each guess is." };
  return isStuck(round)
    ? { ...verdict, text: `${verdict.text} ${hintFor(round, format, isDrawn)}` }
    : verdict;
}
