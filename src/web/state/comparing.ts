// Transitions that open the Compare view, and choose its round.

import { type ClassRound, emptyRound } from "../../core/compare/rounds.js";
import { MODES } from "../../core/modes/modes.js";
import type { Link } from "../../core/modes/setup.js";
import { roundFromLink, termsOptions } from "../../core/round/link.js";
import { ending, isClassRound } from "../../core/round/round.js";
import { isDevious } from "../../core/variants/board.js";
import { toLink } from "./draft.js";
import { toHash } from "./link.js";
import { show } from "./navigation.js";
import { linkOf, roundOf } from "./play.js";
import type { Comparison, State, Transition } from "./state.js";

/**
 * Opens Compare on the round that has just `ended`, or else on the likeliest round in this tab. Once
 * it has games it keeps its round, unless a new one has been set up under Games.
 */
export function openCompare(ended?: Link): Transition {
  return (state, env) => {
    const { comparison } = state;
    const draft = emptyRound(toLink(state.draft));
    const planned = draft?.start && draft.key;
    const likeliest = ended ?? roundsInTab(state)[0]?.link ?? draft?.link ?? comparison.round;
    const isNewlyPlanned = planned !== undefined && planned !== comparison.planned;
    let { round } = comparison;
    if (comparison.list.games.length === 0) round = likeliest;
    else if (isNewlyPlanned) round = toLink(state.draft);
    return show({ name: "compare" })(
      editComparison({ round, planned, news: undefined })(state, env),
      env,
    );
  };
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
  return (state) => ({ ...state, comparison: { ...state.comparison, ...change } });
}

/** The first round of a seed, on the same terms. An empty seed gives a round with no number. */
export function withSeed({ link, terms }: ClassRound, seed: string): Link {
  const isSeedable = MODES[link.mode].options.includes("seed");
  const options = { ...termsOptions(terms), seed: seed.trim() ? seed : undefined };
  return { mode: isSeedable ? link.mode : terms.variant.mode, options };
}
