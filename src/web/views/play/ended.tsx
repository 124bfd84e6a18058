import type { JSX } from "preact";
import { linkTo } from "../../../core/round/link.js";
import { isClassRound, type Round } from "../../../core/round/round.js";
import type { Page } from "../../parts/page.js";
import { compareOn } from "../../state/comparing.js";
import { playAgain, playWithCoach } from "../../state/navigation.js";
import { type GuessingPlay, isRepeat, showsLine } from "../../state/play.js";
import { SeeHandedIn } from "../compare/handed-in.js";
import { DailyResult, PastPuzzle } from "../ending/daily-result.js";
import { EndingView } from "../ending/ending.js";
import { Challenge, LineSwitch } from "./tools.js";

interface Props extends Page {
  readonly play: GuessingPlay;
  readonly round: Round;
}

/** The ending of the round that has just been played, with what to do next. */
export function Ended({ state, act, play, round }: Props): JSX.Element {
  const isDaily = round.mode === "daily";
  const offersHandIn = isClassRound(round) && round.game.turns.length > 0;
  const more = (
    <>
      <Challenge play={play} act={act} />
      <button type="button" onClick={() => act(compareOn(linkTo(round, play.roundNumber)))}>
        Compare games
      </button>
      {showsLine(play) && <LineSwitch play={play} act={act} />}
      {isDaily && <PastPuzzle act={act} variant={round.variant} />}
    </>
  );
  return (
    <EndingView
      state={state}
      act={act}
      round={round}
      roundNumber={play.roundNumber}
      showsLine={showsLine(play)}
      result={isDaily && <DailyResult round={round} isRepeat={isRepeat(play)} />}
      more={more}
      celebrates
    >
      {!isDaily && (
        <button type="button" class={offersHandIn ? "" : "primary"} onClick={() => act(playAgain)}>
          Play again
        </button>
      )}
      {!round.coached && (
        <button type="button" onClick={() => act(playWithCoach)}>
          Play with the coach
        </button>
      )}
      {!showsLine(play) && <LineSwitch play={play} act={act} />}
      <SeeHandedIn state={state} act={act} round={round} />
    </EndingView>
  );
}
