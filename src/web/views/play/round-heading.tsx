import type { ComponentChildren, JSX } from "preact";
import type { Writer } from "../../../core/numbers/write.js";
import type { Round } from "../../../core/round/round.js";
import { puzzleOf } from "../../../core/round/round.js";
import { VARIANTS } from "../../../core/variants/variant.js";
import { dailyLink } from "../../state/link.js";
import { startLink } from "../../state/navigation.js";
import { chosenDate } from "../../state/play.js";
import type { Act } from "../../store.js";
import { roundTitle } from "./words.js";

interface Props {
  readonly round: Round;
  readonly write: Writer;
  /** Whole sentences on whatever sets this round apart. */
  readonly settings: readonly (string | false | undefined)[];
  readonly children?: ComponentChildren;
}

export function RoundHeading({ round, write, settings, children }: Props): JSX.Element {
  return (
    <div class="heading">
      <h2 class="title">
        <b>{roundTitle(round)}</b>{" "}
        <span translate={false}>{puzzleOf(round) ?? write.range(round.game.rules)}</span>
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

/** Each date has two puzzles. One that is under way waits while the other is played. */
export function PuzzleSwitch({
  act,
  round,
}: {
  readonly act: Act;
  readonly round: Round;
}): JSX.Element {
  return (
    <div class="switch">
      {VARIANTS.map((variant) => (
        <button
          key={variant}
          type="button"
          aria-pressed={variant === round.variant}
          onClick={() =>
            variant === round.variant || act(startLink(dailyLink(variant, chosenDate(round))))
          }
        >
          {variant.words.titles.puzzleSwitch}
        </button>
      ))}
    </div>
  );
}
