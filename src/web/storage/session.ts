// Keeps this tab's state across a reload.

import * as v from "valibot";
import { parseJson, readLine, toLine, toSavedGame } from "../../core/history/format.js";
import { MODE_NAMES } from "../../core/modes/modes.js";
import { applyReply, contradictingTurns, isAsking } from "../../core/reverse/reverse.js";
import { linkTo } from "../../core/round/link.js";
import type { Round } from "../../core/round/round.js";
import type { Board } from "../../core/variants/board.js";
import { FRESH_DRAFT } from "../state/draft.js";
import { readLink, toHash } from "../state/link.js";
import { switchTo } from "../state/navigation.js";
import { begin, type Environment, type Play } from "../state/play.js";
import type { Comparison } from "../state/state.js";
import { freshState, type Mishap, type State } from "../state/state.js";
import { lastClearing, resume } from "./saved-games.js";
import { read, remove, store } from "./storage.js";

const DRAFT = v.object({
  card: v.string(),
  fields: v.record(v.string(), v.string()),
  refusals: v.number(),
});

const COMPARISON = v.object({
  text: v.string(),
  typedRound: v.optional(
    v.object({
      mode: v.picklist(MODE_NAMES),
      options: v.record(v.string(), v.string()),
      round: v.optional(v.number()),
    }),
  ),
  shown: v.optional(v.string()),
  order: v.picklist(["guesses", "choices"]),
  showsNames: v.optional(v.boolean()),
  showsGuesses: v.optional(v.boolean()),
  countsSecondTries: v.optional(v.boolean()),
  tapped: v.optional(v.record(v.string(), v.array(v.number()))),
});

export function remember({ play, daily, draft, comparison, handedIn }: State): void {
  store("sessionStorage", "play", playText(play));
  store("sessionStorage", "daily", daily ? playText(daily) : "");
  store("sessionStorage", "draft", JSON.stringify(draft));
  store("sessionStorage", "compared", JSON.stringify(comparison));
  store("sessionStorage", "handed-in", handedIn ?? "");
}

export function recall(env: Environment): State {
  const draft = v.safeParse(DRAFT, parseJson(read("sessionStorage", "draft") ?? ""));
  const fresh = freshState(env);
  let state: State = {
    ...fresh,
    draft: draft.success ? draft.output : FRESH_DRAFT,
    comparison: { ...fresh.comparison, ...recallComparison() },
    handedIn: read("sessionStorage", "handed-in") || undefined,
  };
  let mishap: Mishap | undefined;
  // A stored session can also have a daily under "play". That key is read last and picks the view.
  for (const key of ["daily", "play"]) {
    const text = read("sessionStorage", key);
    if (!text) continue;
    const play = restore(text, env);
    if (play) state = switchTo(play)(state, env);
    else mishap = { cause: "damaged-session" };
  }
  return { ...state, mishap };
}

function recallComparison(): Partial<Comparison> {
  const text = read("sessionStorage", "compared") ?? "";
  const stored = v.safeParse(COMPARISON, parseJson(text));
  if (stored.success) return stored.output;
  // A stored comparison can also be a bare line of history, which gives only the round.
  const round = readRound(text);
  return { typedRound: round && linkTo(round) };
}

/** Showing the details is a preference, so it goes in local storage and applies to new tabs. */
export function rememberDetails(areShown: boolean): void {
  if (areShown) store("localStorage", "details", "shown");
  else remove("localStorage", "details");
}

export function recallDetails(): boolean {
  return read("localStorage", "details") !== undefined;
}

export function isNewTab(): boolean {
  return read("sessionStorage", "play") === undefined;
}

/** Makes `wasCleared` true when another tab reports a clearing that full storage did not record. */
export function noteCleared(): void {
  store("sessionStorage", "cleared", "unknown");
}

/** Whether the history was cleared, in any tab, since this tab last asked. */
export function wasCleared(): boolean {
  const [known, last] = [read("sessionStorage", "cleared") ?? "", lastClearing()];
  if (known === last) return false;
  store("sessionStorage", "cleared", last);
  return !isNewTab();
}

/** A game is stored as three lines: its link, its round number and its moves. */
function playText(play: Play): string {
  if (play.kind === "reverse") {
    return [toHash(play.link), 1, play.board.game.turns.map(({ answer }) => answer).join(" ")].join(
      "\n",
    );
  }
  return [toHash(play.link), play.roundNumber, roundText(play.round)].join("\n");
}

function roundText(round: Round | undefined): string {
  return round ? toLine(toSavedGame(round, new Date())) : "";
}

function readRound(text: string): Round | undefined {
  const entry = readLine(text);
  return entry.ok ? resume(entry.value) : undefined;
}

function restore(text: string, env: Environment): Play | undefined {
  const [, hash, roundNumber, moves] = /^(#.*)\n(\d+)\n(.*)/.exec(text) ?? [];
  if (!hash) return undefined;
  const link = readLink(hash);
  const begun = link.ok ? begin(link.value, Number(roundNumber), env) : link;
  if (!begun.ok) return undefined;

  const play = begun.value;
  if (!moves) return play;
  if (play.kind === "reverse") {
    const board = moves.split(" ").reduce(answer, play.board);
    return { ...play, board, suspects: contradictingTurns(board) };
  }
  const round = readRound(moves);
  return round && { ...play, round };
}

function answer(board: Board, word: string): Board {
  const isAnswer = word === "higher" || word === "lower" || word === "correct";
  return isAnswer && isAsking(board) ? applyReply(board, word) : board;
}
