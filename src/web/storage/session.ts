// Keeps this tab's state across a reload.

import * as v from "valibot";
import { parseJson, readLine, toLine, toSavedGame } from "../../core/history/format.js";
import { applyReply, contradictingTurns, isAsking } from "../../core/reverse/reverse.js";
import { linkTo } from "../../core/round/link.js";
import type { Round } from "../../core/round/round.js";
import type { Board } from "../../core/variants/board.js";
import { DRAFT_SCHEMA } from "../state/draft.js";
import { readLink, toHash } from "../state/link.js";
import { switchTo } from "../state/navigation.js";
import { createPlay, type Environment, type Play } from "../state/play.js";
import { COMPARISON_SCHEMA, freshState, type State } from "../state/state.js";
import { resume } from "./saved-games.js";
import { session } from "./storage.js";

export function saveSession({ play, daily, draft, comparison, handedIn }: State): void {
  session.set("play", playText(play));
  session.set("daily", daily ? playText(daily) : "");
  session.set("draft", JSON.stringify(draft));
  session.set("compared", JSON.stringify(comparison));
  session.set("handed-in", handedIn ?? "");
}

export function loadSession(env: Environment): State {
  const fresh = freshState(env);
  const compared = session.get("compared") ?? "";
  // A stored comparison can also be a bare line of history, which gives only the round.
  const round = readRound(compared);
  const onlyRound = { ...fresh.comparison, typedRound: round && linkTo(round) };
  let state: State = {
    ...fresh,
    draft: v.parse(v.fallback(DRAFT_SCHEMA, fresh.draft), parseJson(session.get("draft") ?? "")),
    comparison: v.parse(v.fallback(COMPARISON_SCHEMA, onlyRound), parseJson(compared)),
    handedIn: session.get("handed-in") || undefined,
  };
  // "play" is read last, so it decides the view. Older sessions may have a daily stored under it.
  const plays = [session.get("daily"), session.get("play")].flatMap((text) =>
    text ? [readPlay(text, env)] : [],
  );
  for (const play of plays) if (play) state = switchTo(play)(state, env);
  return plays.includes(undefined) ? { ...state, loadError: { cause: "damaged-session" } } : state;
}

export function isNewTab(): boolean {
  return session.get("play") === undefined;
}

/** A game is stored as three lines: its link, its round number and its moves. */
function playText(play: Play): string {
  if (play.kind === "reverse") {
    const answers = play.board.game.turns.map(({ answer }) => answer);
    return `${toHash(play.link)}\n1\n${answers.join(" ")}`;
  }
  const line = play.round ? toLine(toSavedGame(play.round, new Date())) : "";
  return `${toHash(play.link)}\n${play.roundNumber}\n${line}`;
}

function readPlay(text: string, env: Environment): Play | undefined {
  const [, hash, roundNumber, moves] = /^(#.*)\n(\d+)\n(.*)/.exec(text) ?? [];
  if (!hash) return undefined;
  const link = readLink(hash);
  const begun = link.ok ? createPlay(link.value, Number(roundNumber), env) : link;
  if (!begun.ok) return undefined;

  const play = begun.value;
  if (!moves) return play;
  if (play.kind === "reverse") {
    const board = moves.split(" ").reduce(withAnswer, play.board);
    return { ...play, board, suspects: contradictingTurns(board) };
  }
  const round = readRound(moves);
  return round && { ...play, round };
}

function readRound(text: string): Round | undefined {
  const entry = readLine(text);
  return entry.ok ? resume(entry.value) : undefined;
}

function withAnswer(board: Board, word: string): Board {
  const isAnswer = word === "higher" || word === "lower" || word === "correct";
  return isAnswer && isAsking(board) ? applyReply(board, word) : board;
}
