import type { JSX } from "preact";
import type { Link } from "../../../core/modes/setup.js";
import { roundFromLink, roundKey } from "../../../core/round/link.js";
import { Icon } from "../../components/icon.js";
import type { ViewProps } from "../../components/view-props.js";
import { editComparison, type KnownRound, roundsInTab } from "../../state/comparing.js";
import { format } from "../../state/format.js";

const SOURCES: Readonly<Record<KnownRound["source"], string>> = {
  games: "Use the set-up under Games",
  play: "Use the round under Play",
  ended: "Use the round that ended last",
};

/** The round that typed lines are read against, and the ways to change it. */
export function TypedRound({ state, dispatch }: ViewProps): JSX.Element {
  const { typedRound } = state.comparison;
  const keyOf = (link: Link | undefined): string | undefined => {
    const round = link && roundFromLink(link);
    return round && roundKey(round);
  };
  const others = roundsInTab(state).filter(({ link }) => keyOf(link) !== keyOf(typedRound));
  const roundNumber = typedRound?.round ?? 1;
  const turnTo = (round: number) => () =>
    typedRound && dispatch(editComparison({ typedRound: { ...typedRound, round } }));
  return (
    <div class="typed-round">
      {typedRound?.options.seed !== undefined && (
        <div class="switch">
          <button
            type="button"
            aria-label="Earlier round"
            disabled={roundNumber === 1}
            onClick={turnTo(roundNumber - 1)}
          >
            <Icon name="lower" />
          </button>
          <b>Round {format.count(roundNumber)}</b>
          <button type="button" aria-label="Later round" onClick={turnTo(roundNumber + 1)}>
            <Icon name="higher" />
          </button>
        </div>
      )}
      <p class={typedRound || !state.comparison.text ? "aside" : "refusal"}>
        {typedRound ? "To use another round" : "Typed lines need a round"}: under Games, set its
        number, or the word that picked it (its seed).
      </p>
      {others.map(({ source, link }) => (
        <button
          key={source}
          type="button"
          onClick={() => dispatch(editComparison({ typedRound: link }))}
        >
          {SOURCES[source]}
        </button>
      ))}
    </div>
  );
}
