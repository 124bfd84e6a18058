import type { ComponentChildren, JSX } from "preact";
import type { Formatter } from "../../../core/numbers/format.js";
import { puzzleOf, type Round } from "../../../core/round/round.js";
import { roundTitle } from "./words.js";

interface Props {
  readonly round: Round;
  readonly format: Formatter;
  /** Labels for what is special about this round, such as being practice. */
  readonly settings: readonly (string | false | undefined)[];
  readonly children?: ComponentChildren;
}

export function RoundHeading({ round, format, settings, children }: Props): JSX.Element {
  return (
    <div class="heading">
      <h2 class="title">
        <b>{roundTitle(round)}</b>{" "}
        <span translate={false}>{puzzleOf(round) ?? format.range(round.game.rules)}</span>
      </h2>
      {children}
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
