import type { ComponentChildren, JSX } from "preact";
import { puzzleOf, seedOf } from "../../../core/round/round.js";
import { IconOrLabel } from "../../parts/icon.js";
import { Share } from "../../parts/share.js";
import { challengeLink, dailyLink } from "../../state/link.js";
import { toggleLine } from "../../state/moves.js";
import { startLink } from "../../state/navigation.js";
import type { Play } from "../../state/play.js";
import { roundOf, showsLine } from "../../state/play.js";
import { type Act, today } from "../../store.js";

interface Props {
  readonly play: Play;
  readonly act: Act;
  readonly children?: ComponentChildren;
}

/** The quiet row of buttons under the board. */
export function Tools({ play, act, children }: Props): JSX.Element {
  const round = roundOf(play);
  const puzzle = round && puzzleOf(round);
  const challenge = play.kind === "guessing" && round && challengeLink(round, play.roundNumber);
  return (
    <div class="tools">
      {children}
      <button type="button" class="line-switch" onClick={() => act(toggleLine)}>
        <IconOrLabel name="line" label={showsLine(play) ? "Hide the line" : "Show the line"} />
      </button>
      {puzzle && puzzle !== today() && (
        <button type="button" onClick={() => act(startLink(dailyLink(round?.variant)))}>
          <IconOrLabel name="today" label="Today's puzzle" />
        </button>
      )}
      {round && challenge && (
        <Share
          key={`${round.id} ${round.game.turns.length}`}
          label="Challenge a friend"
          icon="share"
          link={() => challenge}
          seed={puzzle ? undefined : seedOf(round)}
        />
      )}
    </div>
  );
}
