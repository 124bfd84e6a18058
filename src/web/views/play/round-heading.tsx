import type { JSX } from "preact";
import { puzzleOf, type Round } from "../../../core/modes/round.js";
import type { Writer } from "../../../core/numbers/write.js";
import { roundTitle } from "./words.js";

interface Props {
  readonly round: Round;
  readonly write: Writer;
  /** Whole sentences on whatever sets this round apart. */
  readonly settings: readonly (string | false | undefined)[];
}

export function RoundHeading({ round, write, settings }: Props): JSX.Element {
  return (
    <div class="heading">
      <h2 class="title">
        <b>{roundTitle(round)}</b>{" "}
        <span translate={false}>{puzzleOf(round) ?? write.range(round.game.rules)}</span>
      </h2>
      {settings.map(
        (text) =>
          text && (
            <p key={text} class="setting">
              {text}
            </p>
          ),
      )}
    </div>
  );
}
