// Names the round that typed and tapped games join, and changes it.

import type { JSX } from "preact";
import { type ClassRound, emptyRound } from "../../../core/compare/rounds.js";
import { roundName } from "../../../core/compare/words.js";
import type { Link } from "../../../core/modes/setup.js";
import { MAX_LINE_LENGTH } from "../../../core/text/typed.js";
import { Icon } from "../../components/icon.js";
import type { ViewProps } from "../../components/view-props.js";
import { editComparison, type KnownRound, roundsInTab, withSeed } from "../../state/comparing.js";
import { format } from "../../state/format.js";

const SOURCES: Readonly<Record<KnownRound["source"], string>> = {
  games: "Use the set-up under Games",
  play: "Use the round under Play",
  ended: "Use the round that ended last",
};

export function RoundPicker({
  state,
  dispatch,
  shown,
}: ViewProps & { readonly shown: ClassRound }): JSX.Element {
  const link = state.comparison.round;
  const { options, round = 1 } = link;
  const choose = (chosen: Link): void => dispatch(editComparison({ round: chosen }));
  const hasRounds = options.seed !== undefined || !shown.start;
  return (
    <>
      <p id="typed-round">
        Typed and tapped games go to <b>{roundName(link, shown.terms, format)}</b>.
      </p>
      <div class="entry">
        <input
          aria-label="The class's seed"
          placeholder="Seed"
          autocomplete="off"
          autocapitalize="none"
          maxLength={MAX_LINE_LENGTH}
          value={options.seed ?? ""}
          onInput={({ currentTarget }) => choose(withSeed(shown, currentTarget.value))}
        />
        <button
          type="button"
          aria-label="Earlier round"
          disabled={round === 1}
          onClick={() => choose({ ...link, round: round - 1 })}
        >
          <Icon name="lower" />
        </button>
        <button
          type="button"
          aria-label="Later round"
          disabled={!hasRounds}
          onClick={() => choose({ ...link, round: round + 1 })}
        >
          <Icon name="higher" />
        </button>
      </div>
      {roundsInTab(state)
        .filter((other) => emptyRound(other.link)?.key !== shown.key)
        .map((other) => (
          <button key={other.source} type="button" onClick={() => choose(other.link)}>
            {SOURCES[other.source]}
          </button>
        ))}
    </>
  );
}
