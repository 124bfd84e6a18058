// Transitions of the Compare view.

import type { Link } from "../../core/modes/setup.js";
import { roundFromLink, roundKey } from "../../core/round/link.js";
import { ending, isClassRound } from "../../core/round/round.js";
import { isDevious } from "../../core/variants/board.js";
import { toLink } from "./draft.js";
import { toHash } from "./link.js";
import { show } from "./navigation.js";
import { linkOf, roundOf } from "./play.js";
import type { Comparison, State, Transition } from "./state.js";

/**
 * Opens Compare on a round. If games are already typed in, they stay on the round that they were
 * typed for, since they would not fit another number.
 */
export function compareOn(link: Link): Transition {
  return (state, env) => {
    const round = roundFromLink(link);
    const change = {
      typedRound: roundOfTypedGames(state) ?? link,
      shown: round && roundKey(round),
    };
    return show({ name: "compare" })(editComparison(change)(state, env), env);
  };
}

export const compareFromGames: Transition = (state, env) => {
  const [likeliest] = roundsInTab(state);
  return (
    likeliest && !roundOfTypedGames(state) ? compareOn(likeliest.link) : show({ name: "compare" })
  )(state, env);
};

function roundOfTypedGames({ comparison }: State): Link | undefined {
  return comparison.text.trim() === "" ? undefined : comparison.typedRound;
}

export interface KnownRound {
  readonly source: "games" | "play" | "ended";
  readonly link: Link;
}

/** The rounds in this tab that the games typed into Compare could belong to, likeliest first. */
export function roundsInTab({ draft, play, lastEnded }: State): KnownRound[] {
  const [planned, round] = [toLink(draft), roundOf(play)];
  const isPlannedStarted = toHash(planned) === toHash(play.link);
  // An unfinished random round is left out, since Compare would give its number away.
  const onScreen =
    round && (isClassRound(round) || isDevious(round) || ending(round)) ? linkOf(play) : undefined;
  const known = [
    ["games", !isPlannedStarted && roundFromLink(planned) && planned],
    ["play", onScreen],
    ["ended", lastEnded],
  ] as const;
  return known.flatMap(([source, link]) => (link ? { source, link } : []));
}

export function editComparison(change: Partial<Comparison>): Transition {
  return (state) => ({
    ...state,
    view: { name: "compare" },
    comparison: { ...state.comparison, ...change },
  });
}

export function changeTaps(key: string, change: (taps: readonly number[]) => number[]): Transition {
  return (state, env) => {
    const { tapped = {} } = state.comparison;
    return editComparison({ tapped: { ...tapped, [key]: change(tapped[key] ?? []) } })(state, env);
  };
}
