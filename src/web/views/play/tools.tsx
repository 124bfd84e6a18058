import type { ComponentChildren, JSX } from "preact";
import { chosenLine } from "../../../core/modes/options.js";
import type { Round } from "../../../core/modes/round.js";
import { puzzleOf, seedOf } from "../../../core/modes/round.js";
import { CopyButton } from "../../parts/copy-button.js";
import { write } from "../../parts/write.js";
import { challengeLink, toAddress } from "../../state/link.js";
import type { Play } from "../../state/play.js";

export function showsLine({ link }: Play): boolean {
  return chosenLine(link.options) ?? true;
}

interface Props {
  readonly play: Play;
  readonly onChange: (play: Play) => void;
  readonly children?: ComponentChildren;
}

/** The quiet row of buttons under the board. */
export function Tools({ play, onChange, children }: Props): JSX.Element {
  const round = play.kind === "guessing" ? play.round : undefined;
  const toggleLine = (): void => {
    const options = {
      ...play.link.options,
      line: undefined,
      "no-line": showsLine(play) ? "" : undefined,
    };
    onChange({ ...play, link: { ...play.link, options } });
  };
  return (
    <div class="tools">
      {children}
      <button type="button" onClick={toggleLine}>
        {showsLine(play) ? "Hide" : "Show"} the line
      </button>
      {round && <Challenge key={round.id} round={round} />}
    </div>
  );
}

function Challenge({ round }: { readonly round: Round }): JSX.Element | null {
  const link = challengeLink(round);
  if (!link) return null;
  const { min, max } = round.game.rules;
  return (
    <CopyButton label="Challenge a friend" text={() => toAddress(link)}>
      {!puzzleOf(round) && (
        <p>
          This round's seed is <code class="seed">{seedOf(round)}</code>. On the range{" "}
          {write.number(min)} to {write.number(max)}, it gives the same number anywhere.
        </p>
      )}
    </CopyButton>
  );
}
