// Everything that a tab shows, as one value. Only transitions change it.

import * as v from "valibot";
import type { HandInProblem } from "../../core/compare/hand-in.js";
import { MODE_NAMES } from "../../core/modes/modes.js";
import type { Link, OptionProblem } from "../../core/modes/setup.js";
import { ending, type MoveRefusal, puzzleOf } from "../../core/round/round.js";
import { type Draft, FRESH_DRAFT } from "./draft.js";
import { type LinkProblem, STANDARD_LINK } from "./link.js";
import { createPlayOrThrow, type Environment, linkOf, type Play, roundOf } from "./play.js";

export type View =
  | { readonly name: "play" | "daily" | "games" | "stats" }
  /** A saved game, opened from Stats. */
  | { readonly name: "past"; readonly id: string }
  /** `game` is the number of the game whose review is open. */
  | { readonly name: "compare"; readonly game?: number }
  /** Somebody else's game, from a link that they handed in. */
  | { readonly name: "handed-in"; readonly isShown?: boolean };

export interface State {
  readonly view: View;
  readonly play: Play;
  /** The daily is kept apart from `play`, so that starting one does not end the other. */
  readonly daily?: Play;
  readonly field: Field;
  readonly draft: Draft;
  readonly showsDetails: boolean;
  readonly pastGamesShown: number;
  /** The past game that the player has just come back from. */
  readonly lastOpened?: string;
  /** True if neither of today's puzzles was played. Cached, since reading the history is slow. */
  readonly isDailyWaiting?: boolean;
  /** The round that ended most recently in this tab. */
  readonly lastEnded?: Link;
  readonly comparison: Comparison;
  /** The code of the last handed-in link that was opened here. */
  readonly handedIn?: string;
  /** The action that the player is being asked to confirm. */
  readonly question?: { readonly about: "stop" } | { readonly about: "start"; readonly play: Play };
  /** Why a link or a stored game could not be opened. */
  readonly loadError?: LoadError;
  readonly storageError?: { readonly kind: StorageError; readonly isDismissed: boolean };
}

const LINK_SCHEMA: v.GenericSchema<Link> = v.object({
  mode: v.picklist(MODE_NAMES),
  options: v.record(v.string(), v.string()),
  round: v.optional(v.number()),
});

/** The state of the Compare view. Its text names pupils, so it is stored for this tab only. */
export const COMPARISON_SCHEMA = v.object({
  text: v.string(),
  /** The round that typed lines are about. Handed-in links bring their own. */
  typedRound: v.optional(LINK_SCHEMA),
  /** The key of the round on show, among those that were handed in. */
  shown: v.optional(v.string()),
  order: v.picklist(["guesses", "choices"]),
  showsNames: v.optional(v.boolean()),
  showsGuesses: v.optional(v.boolean()),
  /** For a class that shares devices, where a second try may be another pupil's first. */
  countsSecondTries: v.optional(v.boolean()),
  /** For each round's key, the guess counts that the teacher tapped into the plot. */
  tapped: v.optional(v.record(v.string(), v.array(v.number()))),
});
export type Comparison = Readonly<v.InferOutput<typeof COMPARISON_SCHEMA>>;

export type LoadError =
  LinkProblem | HandInProblem | OptionProblem | { readonly cause: "damaged-session" };
export type StorageError = "full" | "blocked";

/** The input for a guess, and the error or hint shown beside it. */
export interface Field {
  readonly text: string;
  readonly refusal?: MoveRefusal;
  readonly showsHint?: boolean;
  /** True if the text was picked on the number line, and not typed. */
  readonly isPicked?: boolean;
}

export type Transition = (state: State, env: Environment) => State;

export const EMPTY_FIELD: Field = { text: "" };

export function freshState(env: Environment): State {
  return {
    view: { name: "play" },
    play: createPlayOrThrow(STANDARD_LINK, env),
    field: EMPTY_FIELD,
    draft: FRESH_DRAFT,
    comparison: { text: "", order: "guesses" },
    showsDetails: false,
    pastGamesShown: 20,
  };
}

/** The play that is on the screen, or that the Play tab would show. */
export function currentPlay({ view, play, daily }: State): Play {
  return view.name === "daily" && daily ? daily : play;
}

export function withPlay(state: State, play: Play): State {
  const round = roundOf(play);
  const next = { ...state, lastEnded: round && ending(round) ? linkOf(play) : state.lastEnded };
  if (play.link.mode !== "daily") return { ...next, play };
  const isDone = round && ending(round) && puzzleOf(round) === round.date;
  return { ...next, daily: play, isDailyWaiting: state.isDailyWaiting && !isDone };
}
