// Transitions within the game on the screen.

import { readNumber } from "../../core/numbers/read.js";
import type { HostReply } from "../../core/reverse/reverse.js";
import { applyReply, contradictingTurns, isAsking } from "../../core/reverse/reverse.js";
import type { MoveRefusal, Round } from "../../core/round/round.js";
import { applyMove, ending, puzzleOf, readMove, startRound } from "../../core/round/round.js";
import { refresh, show, switchTo, viewOfPlay } from "./navigation.js";
import { isUnderWay, linkOf, roundOf, showsLine } from "./play.js";
import { currentPlay, EMPTY_FIELD, type State, type Transition, withPlay } from "./state.js";

export function setText(text: string): Transition {
  return (state) => ({ ...state, field: { text, showsHint: state.field.showsHint } });
}

export function pickFromLine(text: string): Transition {
  return (state) => ({
    ...state,
    field: { text, showsHint: state.field.showsHint, isPicked: true },
  });
}

/** A press on the page's keypad. Like typing, it replaces a text that was refused or picked. */
export function pressKey(key: string): Transition {
  return (state, env) => {
    const { text, refusal, isPicked } = state.field;
    if (key === "Backspace") return setText(text.slice(0, -1))(state, env);
    const kept = refusal || isPicked ? "" : text;
    if (key !== "-") return setText(kept + key)(state, env);
    return setText(kept.startsWith("-") ? kept.slice(1) : `-${kept}`)(state, env);
  };
}

export const submit: Transition = (state, env) => {
  const play = currentPlay(state);
  const { text } = state.field;
  // An empty field is ignored, so that pressing Enter twice shows no error.
  if (play.kind !== "guessing" || text.trim() === "") return state;
  const refused = (refusal: MoveRefusal): State => ({ ...state, field: { text, refusal } });

  if (!play.round) {
    const number = readNumber(text, play.setup.rules, play.setup.step);
    if (!number.ok) return refused(number);
    const round = startRound(play.setup, { kind: "two-player", number: number.value }, env);
    return { ...withPlay(state, { ...play, round }), field: EMPTY_FIELD };
  }
  const move = readMove(text, play.round);
  if (!move.ok) return refused(move);
  if (move.value === "hint") return { ...state, field: { text: "", showsHint: true } };
  if (move.value !== "give-up") return guess(move.value)(state, env);
  return askToStop({ ...state, field: EMPTY_FIELD }, env);
};

export function guess(number: number): Transition {
  return changeRound((round) => applyMove(round, number));
}

export const hint: Transition = (state) => ({
  ...state,
  field: {
    text: state.field.refusal ? "" : state.field.text,
    isPicked: state.field.isPicked,
    showsHint: true,
  },
});

/** Gives up or leaves, but asks first when there is something to lose. */
export const askToStop: Transition = (state, env) => {
  const play = currentPlay(state);
  if (isUnderWay(play) || play.link.mode === "daily")
    return { ...state, question: { about: "stop" } };
  return stopNow(state, env);
};

const stopNow = changeRound((round) =>
  round.game.rules.canGiveUp ? applyMove(round, "give-up") : { ...round, stopped: "left" },
);

export function answerQuestion(isYes: boolean): Transition {
  return ({ question, ...state }, env) => {
    if (!question) return state;
    if (question.about === "stop") return isYes ? stopNow(state, env) : state;
    // "Keep playing" goes back to the round that the new game would have ended.
    return (isYes ? switchTo(question.play) : show(viewOfPlay(question.play)))(state, env);
  };
}

export function reply(given: HostReply): Transition {
  return (state) => {
    const play = currentPlay(state);
    if (play.kind !== "reverse" || (given !== "undo" && !isAsking(play.board))) return state;
    const board = applyReply(play.board, given);
    const suspects = given === "undo" ? play.suspects : contradictingTurns(board);
    return withPlay(state, { ...play, board, suspects });
  };
}

export const toggleLine: Transition = (state) => {
  const play = currentPlay(state);
  const options = {
    ...play.link.options,
    line: undefined,
    "no-line": showsLine(play) ? "" : undefined,
  };
  return withPlay(state, { ...play, link: { ...play.link, options } });
};

/** After a challenge, Play again follows the shared seed, so both players get the same numbers. */
export const followSharedSeed: Transition = (state) => {
  const play = currentPlay(state);
  const given = linkOf(play);
  if (play.kind !== "guessing" || given?.options.seed === undefined) return state;
  const options = {
    ...play.link.options,
    number: undefined,
    lie: undefined,
    seed: given.options.seed,
  };
  return withPlay(state, {
    ...play,
    link: { mode: play.link.mode, options },
    roundNumber: given.round ?? 1,
  });
};

function changeRound(change: (round: Round) => Round): Transition {
  return (before, env) => {
    const seen = roundOf(currentPlay(before));
    const state = { ...refresh(before, env), field: EMPTY_FIELD, loadError: undefined };
    const play = currentPlay(state);
    if (play.kind !== "guessing" || !play.round || !seen || ending(play.round)) return state;
    // A move that was meant for yesterday's puzzle is not made in today's.
    if (puzzleOf(play.round) !== puzzleOf(seen)) return state;
    return withPlay(state, { ...play, round: change(play.round) });
  };
}
