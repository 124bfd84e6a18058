// Everything that a tab shows, as one value. Only transitions change it.

import type { HandInProblem } from "../../core/compare/hand-in.js";
import type { UnusableLink } from "../../core/compare/links.js";
import type { ClassGame } from "../../core/compare/list.js";
import type { LineProblem } from "../../core/compare/paper.js";
import type { Link, OptionProblem } from "../../core/modes/setup.js";
import { ending, type MoveRefusal, puzzleOf } from "../../core/round/round.js";
import { type Draft, draftOf, FRESH_DRAFT } from "./draft.js";
import { type LinkProblem, STANDARD_LINK } from "./link.js";
import { createPlayOrThrow, type Environment, type Play, roundOf } from "./play.js";

export type View =
  | { readonly name: "play" | "daily" | "games" | "stats" | "join" | "compare" | "sheet" }
  /** A saved game, opened from Stats. */
  | { readonly name: "past"; readonly id: string }
  /** The games of the chosen plot. `game` is the number of the one that is open. */
  | { readonly name: "class-games"; readonly game?: number }
  /** Somebody else's game, from a link that they handed in. `game` is the `handInId` of its code. */
  | { readonly name: "handed-in"; readonly game?: number; readonly isShown?: boolean };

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
  readonly comparison: Comparison;
  /** The codes of the handed-in links that were opened here. */
  readonly handedIn: readonly string[];
  /** The action that the player is being asked to confirm. */
  readonly question?: { readonly about: "stop" } | { readonly about: "start"; readonly play: Play };
  /** Why a link or a stored game could not be opened. */
  readonly loadError?: LoadError;
  readonly storageError?: { readonly kind: StorageError; readonly isDismissed: boolean };
}

/** The class that this tab leads. It names pupils, so it is stored for this tab only. */
export interface Comparison {
  readonly games: readonly ClassGame[];
  /** Where the search for a word to suggest begins. */
  readonly firstWord: number;
  /** The plot that paper games and taps join: "Before", "After", or the key of another round. */
  readonly chosen: string;
  /** What is in the box: text that has not been entered yet, or could not be read. */
  readonly typed: string;
  readonly order: "guesses" | "choices";
  readonly showsNames?: boolean;
  readonly showsLine?: boolean;
  readonly isTapping?: boolean;
  /** The ids of links that were removed under an earlier release, which kept no game for them. */
  readonly removed?: readonly string[];
  /** What Undo goes back to, latest last, and what the last change did. Neither is stored. */
  readonly earlier?: readonly (readonly ClassGame[])[];
  readonly news?: News;
}

export type News =
  | { readonly kind: "too-much" | "counted" | "undone" | "no-tap" }
  | { readonly kind: "removed"; readonly game: ClassGame }
  | {
      readonly kind: "added";
      readonly games: readonly ClassGame[];
      /** How many of the links had come before. */
      readonly repeats?: number;
      readonly unusable?: readonly UnusableLink[];
      readonly unread?: readonly { readonly text: string; readonly problem: LineProblem }[];
    };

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

export function isSavingOff({ draft }: State): boolean {
  return draft.fields["no-save"] !== undefined;
}

/** "Don't save" is about privacy, so it also holds for the games that Start does not begin. */
export function withSaving(link: Link, state: State): Link {
  const isOff = isSavingOff(state) && link.mode !== "daily";
  return isOff ? { ...link, options: { ...link.options, "no-save": "" } } : link;
}

/** All that a tab keeps when the history is cleared is "Don't save". */
export function clearedState(state: State, env: Environment): State {
  const link = withSaving(STANDARD_LINK, state);
  return { ...freshState(env), play: createPlayOrThrow(link, env), draft: draftOf(link) };
}

export function freshState(env: Environment): State {
  const [firstWord = 0] = env.randomBytes(1);
  return {
    view: { name: "play" },
    play: createPlayOrThrow(STANDARD_LINK, env),
    field: EMPTY_FIELD,
    draft: FRESH_DRAFT,
    comparison: { games: [], firstWord, chosen: "Before", typed: "", order: "guesses" },
    handedIn: [],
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
  if (play.link.mode !== "daily") return { ...state, play };
  const isDone = round && ending(round) && puzzleOf(round) === round.date;
  return { ...state, daily: play, isDailyWaiting: state.isDailyWaiting && !isDone };
}
