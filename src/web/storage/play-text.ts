// A play as text. Its lines are its link, its round number and its moves. The moves of a guessing
// game are a line of history. Those of a reverse game are its answers, and then a line with its id.

import { readLine, toLine, toSavedGame } from "../../core/history/format.js";
import { applyReply, contradictingTurns, isAsking } from "../../core/reverse/reverse.js";
import type { Round } from "../../core/round/round.js";
import type { Board } from "../../core/variants/board.js";
import { readLink, toHash } from "../state/link.js";
import { createPlay, type Environment, type Play } from "../state/play.js";
import { resume } from "./saved-games.js";

export function playText(play: Play): string {
  if (play.kind === "reverse") {
    const answers = play.board.game.turns.map(({ answer }) => answer);
    return `${toHash(play.link)}\n1\n${answers.join(" ")}\n${play.id}`;
  }
  const line = play.round ? toLine(toSavedGame(play.round, new Date())) : "";
  return `${toHash(play.link)}\n${play.roundNumber}\n${line}`;
}

export function readPlay(text: string, env: Environment): Play | undefined {
  const [, hash, roundNumber, moves, id] = /^(#.*)\n(\d+)\n(.*)\n?(.*)/.exec(text) ?? [];
  if (!hash) return undefined;
  const link = readLink(hash);
  const begun = link.ok ? createPlay(link.value, Number(roundNumber), env) : link;
  if (!begun.ok) return undefined;

  const play = begun.value;
  if (!moves) return play;
  if (play.kind === "reverse") {
    const board = moves.split(" ").reduce(withAnswer, play.board);
    return { ...play, id: id || play.id, board, suspects: contradictingTurns(board) };
  }
  const round = readRound(moves);
  return round && { ...play, round };
}

export function readRound(text: string): Round | undefined {
  const entry = readLine(text);
  return entry.ok ? resume(entry.value) : undefined;
}

function withAnswer(board: Board, word: string): Board {
  const isAnswer = word === "higher" || word === "lower" || word === "correct";
  return isAnswer && isAsking(board) ? applyReply(board, word) : board;
}
