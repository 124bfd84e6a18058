import type { ComponentChildren, JSX } from "preact";
import { puzzleOf, type Round, seedOf } from "../../../core/modes/round.js";
import { toAddress } from "../../browser/address.js";
import { CopyButton } from "../../parts/copy-button.js";
import { challengeLink, dailyLink } from "../../state/link.js";
import { toggleLine } from "../../state/moves.js";
import { startLink } from "../../state/navigation.js";
import { type Play, roundOf, showsLine } from "../../state/play.js";
import { writerFor } from "../../state/write.js";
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
  return (
    <div class="tools">
      {children}
      <button type="button" class="line-switch" onClick={() => act(toggleLine)}>
        {showsLine(play) ? "Hide the line" : "Show the line"}
      </button>
      {puzzle && puzzle !== today() && (
        <button type="button" onClick={() => act(startLink(dailyLink(round?.liar)))}>
          Today's puzzle
        </button>
      )}
      {round && <Challenge key={round.id} round={round} />}
    </div>
  );
}

function Challenge({ round }: { readonly round: Round }): JSX.Element | null {
  const link = challengeLink(round);
  if (!link) return null;
  return (
    <CopyButton label="Challenge a friend" text={() => toAddress(link)}>
      {!puzzleOf(round) && (
        <>
          <p>
            On the range {writerFor(round).range(round.game.rules)}, this seed gives the same number
            anywhere:
          </p>
          <code class="seed" translate={false}>
            {seedOf(round)}
          </code>
        </>
      )}
    </CopyButton>
  );
}
