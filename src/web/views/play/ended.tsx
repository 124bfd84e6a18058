import type { JSX } from "preact";
import type { Round } from "../../../core/round/round.js";
import type { Page } from "../../parts/page.js";
import { playAgain } from "../../state/navigation.js";
import type { GuessingPlay } from "../../state/play.js";
import { isRepeat, showsLine } from "../../state/play.js";
import { DailyActions, DailyResult } from "../ending/daily-result.js";
import { EndingView } from "../ending/ending.js";

interface Props extends Page {
  readonly play: GuessingPlay;
  readonly round: Round;
}

/** The ending of the round that has just been played, with what to do next. */
export function Ended({ state, act, play, round }: Props): JSX.Element {
  const isDaily = round.mode === "daily";
  const result = { act, round, isRepeat: isRepeat(play) };
  return (
    <EndingView
      state={state}
      act={act}
      round={round}
      roundNumber={play.roundNumber}
      showsLine={showsLine(play)}
      more={isDaily && <DailyResult {...result} />}
      celebrates
    >
      {isDaily ? (
        <DailyActions {...result} />
      ) : (
        <button type="button" class="primary" onClick={() => act(playAgain)}>
          Play again
        </button>
      )}
    </EndingView>
  );
}
