import type { JSX } from "preact";
import { linkTo } from "../../../core/round/link.js";
import { isClassRound, type Round } from "../../../core/round/round.js";
import type { ViewProps } from "../../components/view-props.js";
import { openCompare } from "../../state/comparing.js";
import { playAgain, playWithCoach } from "../../state/navigation.js";
import { type GuessingPlay, isRepeat, showsLine } from "../../state/play.js";
import { SeeHandedIn } from "../compare/handed-in.js";
import { PastPuzzle, ShareResult, Streak } from "../ending/daily-result.js";
import { EndingView } from "../ending/ending.js";
import { Challenge, LineSwitch } from "./tools.js";

interface Props extends ViewProps {
  readonly play: GuessingPlay;
  readonly round: Round;
}

/** The ending of the round that has just been played, with what to do next. */
export function EndedRound({ state, dispatch, play, round }: Props): JSX.Element {
  const isDaily = round.mode === "daily";
  const offersHandIn = isClassRound(round) && round.game.turns.length > 0;
  const more = (
    <>
      <Challenge play={play} dispatch={dispatch} />
      <button type="button" onClick={() => dispatch(openCompare(linkTo(round, play.roundNumber)))}>
        Compare games
      </button>
      {showsLine(play) && <LineSwitch play={play} dispatch={dispatch} />}
      {isDaily && <PastPuzzle dispatch={dispatch} variant={round.variant} />}
    </>
  );
  return (
    <EndingView
      state={state}
      dispatch={dispatch}
      round={round}
      roundNumber={play.roundNumber}
      showsLine={showsLine(play)}
      result={isDaily && <Streak key={isRepeat(play)} round={round} />}
      more={more}
      celebrates
    >
      {isDaily ? (
        <ShareResult round={round} isRepeat={isRepeat(play)} />
      ) : (
        <button
          type="button"
          class={offersHandIn ? "" : "primary"}
          onClick={() => dispatch(playAgain)}
        >
          Play again
        </button>
      )}
      {!round.coached && (
        <button type="button" onClick={() => dispatch(playWithCoach)}>
          Play with the coach
        </button>
      )}
      {!showsLine(play) && <LineSwitch play={play} dispatch={dispatch} />}
      <SeeHandedIn state={state} dispatch={dispatch} round={round} />
    </EndingView>
  );
}
