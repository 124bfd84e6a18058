import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type NextStep, nextStep } from "../../../core/round/next-step.js";
import { ending, isClassRound, type Round } from "../../../core/round/round.js";
import { Confirmation } from "../../components/confirmation.js";
import type { ViewProps } from "../../components/view-props.js";
import { playAgain, startLink, takeStep } from "../../state/navigation.js";
import { type GuessingPlay, isRepeat, showsLine } from "../../state/play.js";
import { SeeHandedIn } from "../compare/handed-in.js";
import { PastPuzzle, ShareResult, Streak } from "../ending/daily-result.js";
import { EndingView } from "../ending/ending.js";
import { HandInButton } from "../ending/hand-in.js";
import { Challenge, LineSwitch } from "./tools.js";

interface Props extends ViewProps {
  readonly play: GuessingPlay;
  readonly round: Round;
}

const STEP_LABELS: Readonly<Record<NextStep, string>> = {
  coach: "Play with the coach",
  alone: "Play without the coach",
  standard: "Next: 1–100",
  classic: "Next: 1–1000",
  liar: "Next: the liar",
  daily: "Next: the daily",
};

const CONFETTI = Array.from({ length: 18 }, (_, piece) => piece);

/** The ending of the round that has just been played, with what to do next. */
export function EndedRound(props: Props): JSX.Element {
  return (
    <>
      {ending(props.round) === "won" && (
        <div class="confetti" aria-hidden="true">
          {CONFETTI.map((piece) => (
            <i key={piece} style={{ "--piece": piece }} />
          ))}
        </div>
      )}
      {props.play.link.isClass ? <LessonEnding {...props} /> : <OwnEnding {...props} />}
    </>
  );
}

/** A lesson has two rounds, so it offers no Play again. Its first round ends with no advice. */
function LessonEnding({ state, dispatch, play, round }: Props): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const isFirst = play.roundNumber === 1;
  const hasGuesses = round.game.turns.length > 0;
  const { mode, options } = play.link;
  const goOn = (): void =>
    dispatch(isFirst ? playAgain : startLink({ mode, options: { ...options, seed: undefined } }));
  const label = isFirst ? "Start round 2" : "Play on alone";
  return (
    <EndingView
      state={state}
      dispatch={dispatch}
      round={round}
      hidesLine={isFirst || !showsLine(play)}
    >
      {hasGuesses && <HandInButton round={round} roundNumber={play.roundNumber} isMain />}
      <button type="button" onClick={hasGuesses ? () => setIsAsking(true) : goOn}>
        {label}
      </button>
      {!isFirst && !showsLine(play) && <LineSwitch play={play} dispatch={dispatch} />}
      {isAsking && (
        <Confirmation
          question="Has your teacher said to go on?"
          detail="Make sure that your teacher has this game first."
          yes={`Yes, ${label.toLowerCase()}`}
          no="Not yet"
          onAnswer={(isYes) => (isYes ? goOn() : setIsAsking(false))}
        />
      )}
    </EndingView>
  );
}

function OwnEnding({ state, dispatch, play, round }: Props): JSX.Element {
  const isDaily = round.mode === "daily";
  const hasGuesses = round.game.turns.length > 0;
  // The next step tells how good the game was, so it waits for a hidden line too.
  const step = showsLine(play) ? nextStep(round) : undefined;
  const isForClass = isClassRound(round) && hasGuesses;
  const handIn = <HandInButton round={round} roundNumber={play.roundNumber} isMain={isForClass} />;
  const more = (
    <>
      {hasGuesses && !isForClass && handIn}
      <Challenge play={play} dispatch={dispatch} />
      <LineSwitch play={play} dispatch={dispatch} />
      {isDaily && <PastPuzzle dispatch={dispatch} variant={round.variant} />}
    </>
  );
  const againClass = isForClass || step ? "" : "primary";
  return (
    <EndingView
      state={state}
      dispatch={dispatch}
      round={round}
      hidesLine={!showsLine(play)}
      result={isDaily && <Streak key={isRepeat(play)} round={round} />}
      more={more}
    >
      {isForClass && handIn}
      {step && (
        <button
          type="button"
          class={isForClass ? "" : "primary"}
          onClick={() => dispatch(takeStep(step))}
        >
          {STEP_LABELS[step]}
        </button>
      )}
      {isDaily ? (
        <ShareResult round={round} isRepeat={isRepeat(play)} className={againClass} />
      ) : (
        <button type="button" class={againClass} onClick={() => dispatch(playAgain)}>
          Play again
        </button>
      )}
      {!showsLine(play) && <LineSwitch play={play} dispatch={dispatch} />}
      <SeeHandedIn state={state} dispatch={dispatch} round={round} />
    </EndingView>
  );
}
