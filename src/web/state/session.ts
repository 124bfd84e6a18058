// Keeps this tab's play across a reload, as three lines: its link, its round number and its moves.

import { status } from "../../core/game/game.js";
import type { Game } from "../../core/game/vocabulary.js";
import { readLine, toLine, toSavedGame } from "../../core/history/format.js";
import { applyReply, contradictingTurns, readReply } from "../../core/modes/reverse.js";
import { ending, puzzleOf } from "../../core/modes/round.js";
import { latest, resume } from "../storage/saved-games.js";
import { read, reportTrouble, store } from "../storage/storage.js";
import { type Link, STANDARD_LINK, toHash } from "./link.js";
import { beginFromHash, type Play } from "./play.js";

const KEY = "play";

/** A finished game is not resumed: a reload opens the next round, or Standard after a daily. */
export function remember(play: Play): void {
  if (play.kind === "reverse") {
    const turns = status(play.game) === "playing" ? play.game.turns : [];
    keep(play.link, 1, turns.map(({ answer }) => answer).join(" "));
  } else if (play.round && ending(play.round)) {
    keep(puzzleOf(play.round) ? STANDARD_LINK : play.link, play.roundNumber + 1);
  } else {
    keep(play.link, play.roundNumber, play.round && toLine(toSavedGame(play.round, new Date())));
  }
}

export function recall(): Play | undefined {
  const text = read("sessionStorage", KEY);
  if (text === undefined) return undefined;
  const play = restore(text);
  if (!play) reportTrouble("The stored game was damaged and could not be resumed.");
  return play;
}

function keep(link: Link, roundNumber: number, moves = ""): void {
  store("sessionStorage", KEY, [toHash(link), roundNumber, moves].join("\n"));
}

function restore(text: string): Play | undefined {
  const [, hash, roundNumber, moves] = /^(#.*)\n(\d+)\n(.*)/.exec(text) ?? [];
  if (!hash) return undefined;
  const begun = beginFromHash(hash, Number(roundNumber));
  if (!begun.ok) return undefined;

  const play = begun.value;
  if (!moves) return play;
  if (play.kind === "reverse") return { ...play, game: moves.split(" ").reduce(answer, play.game) };
  const entry = readLine(moves);
  return entry.ok ? { ...play, round: latest(resume(entry.value)) } : undefined;
}

function answer(game: Game, word: string): Game {
  const reply = readReply(word);
  const isAsked = status(game) === "playing" && contradictingTurns(game).length === 0;
  return reply.ok && isAsked ? applyReply(game, reply.value) : game;
}
