// Every game in which the player guesses.

import type { JSX } from "preact";
import type { Verdict } from "../../../core/coach/review.js";
import { GUESSING_MODES } from "../../../core/modes/modes.js";
import { readNumber } from "../../../core/numbers/read.js";
import { hintOn, verdictOn } from "../../../core/report/words.js";
import type { Round } from "../../../core/round/round.js";
import { ending } from "../../../core/round/round.js";
import { candidatesOf } from "../../../core/variants/board.js";
import { focusNext } from "../../browser/focus.js";
import { Message, type MessageProps } from "../../parts/message.js";
import { NumberForm } from "../../parts/number-form.js";
import { NumberLine } from "../../parts/number-line.js";
import type { Page } from "../../parts/page.js";
import { TurnChip, TurnList } from "../../parts/turn-chip.js";
import { askToStop, guess, hint, setText } from "../../state/moves.js";
import { playAgain } from "../../state/navigation.js";
import { type GuessingPlay, isRepeat, showsLine } from "../../state/play.js";
import type { Field } from "../../state/state.js";
import { writerFor } from "../../state/write.js";
import { DailyResult } from "../ending/daily-result.js";
import { EndingView } from "../ending/ending.js";
import { ForTheClass } from "../ending/for-the-class.js";
import { endingMessage } from "../ending/words.js";
import { HowToPlay } from "./how-to-play.js";
import { PuzzleSwitch, RoundHeading } from "./round-heading.js";
import { Tools } from "./tools.js";
import { guessesLeftText, leftText, openingNotes, settingLabels } from "./words.js";

interface Props extends Page {
  readonly play: GuessingPlay;
  readonly round: Round;
}

export function RoundView(props: Props): JSX.Element {
  const write = writerFor(props.round);
  const { state, act, play, round } = props;
  const isOver = ending(round) !== undefined;
  return (
    <div
      class={`play ${isOver ? "ended" : ""} ${state.showsDetails ? "compact" : ""} ${round.variant.liar ? "liar" : ""}`}
    >
      <RoundHeading round={round} write={write} settings={settingLabels(play, round)}>
        {round.mode === "daily" && <PuzzleSwitch act={act} round={round} />}
      </RoundHeading>
      <Message {...(isOver ? endingMessage(round, write) : roundMessage(props))} />
      {isOver ? (
        <EndingView state={state} act={act} round={round} showsLine={showsLine(play)} celebrates>
          <WhatNext {...props} />
        </EndingView>
      ) : (
        <Guessing {...props} />
      )}
      {isOver && <ForTheClass act={act} round={round} />}
      <Tools act={act} play={play}>
        {round.coached && !isOver && (
          <button type="button" onClick={() => act(hint)}>
            Hint
          </button>
        )}
        {round.variant.liar && <HowToPlay />}
        {!isOver && (
          <button type="button" onClick={() => act(askToStop)}>
            {round.game.rules.canGiveUp ? "Give up" : "Leave game"}
          </button>
        )}
      </Tools>
      {!isOver && <TurnList turns={round.game.turns} write={write} label="Guesses so far" />}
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

function Guessing({ state, act, play, round }: Props): JSX.Element {
  const write = writerFor(round);
  const { game } = round;
  const typed = readNumber(state.field.text, game.rules, round.step);
  const pick = (number: number): void => {
    act(setText(write.number(number)));
    focusNext();
  };
  return (
    <>
      {showsLine(play) && (
        <NumberLine
          board={round}
          write={write}
          pointer={typed.ok ? typed.value : undefined}
          onPick={pick}
          onGuess={(number) => act(guess(number))}
        />
      )}
      <NumberForm
        state={state}
        act={act}
        label="Your guess"
        action="Guess"
        range={game.rules}
        step={round.step}
        advice={round.coached ? advice(round, state.field) : undefined}
      />
    </>
  );
}

function advice(round: Round, { showsHint }: Field): { text: string; verdict?: Verdict } {
  const write = writerFor(round);
  if (showsHint) return { text: hintOn(round, write) };
  return verdictOn(round, write) ?? { text: "The coach will judge each guess." };
}

function WhatNext({ act, play, round }: Props): JSX.Element {
  if (round.mode === "daily")
    return <DailyResult act={act} round={round} isRepeat={isRepeat(play)} />;
  return (
    <button type="button" class="primary" onClick={() => act(playAgain)}>
      Play again
    </button>
  );
}
