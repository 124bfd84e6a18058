// Keeps this tab's state across a reload.

import * as v from "valibot";
import { parseJson } from "../../core/history/format.js";
import { DRAFT_SCHEMA } from "../state/draft.js";
import { switchTo } from "../state/navigation.js";
import { type Environment, roundOf } from "../state/play.js";
import { currentPlay, freshState, type State } from "../state/state.js";
import { comparisonText, readComparison } from "./comparison.js";
import { playText, readPlay } from "./play-text.js";
import { session } from "./storage.js";

export function saveSession(state: State): void {
  const { play, daily, draft, comparison, handedIn, field } = state;
  // There is no round while the first of two players types, so a secret number is never stored.
  const round = roundOf(currentPlay(state));
  session.set("typed", round ? `${round.id} ${field.text}` : "");
  session.set("play", playText(play));
  session.set("daily", daily ? playText(daily) : "");
  session.set("draft", JSON.stringify(draft));
  session.set("compared", comparisonText(comparison));
  session.set("handed-in", handedIn.join(" "));
}

export function loadSession(env: Environment): State {
  const fresh = freshState(env);
  const draft = v.parse(
    v.fallback(DRAFT_SCHEMA, fresh.draft),
    parseJson(session.get("draft") ?? ""),
  );
  let state: State = {
    ...fresh,
    draft,
    comparison: { ...fresh.comparison, ...readComparison(session.get("compared") ?? "", draft) },
    handedIn: session.get("handed-in")?.match(/\w+/g) ?? [],
  };
  // "play" is read last, so it decides the view. Older sessions may have a daily stored under it.
  const plays = [session.get("daily"), session.get("play")].flatMap((text) =>
    text ? [readPlay(text, env)] : [],
  );
  for (const play of plays) if (play) state = switchTo(play)(state, env);
  return plays.includes(undefined) ? { ...state, loadError: { cause: "damaged-session" } } : state;
}

/** Puts back a half-typed guess, if its round is still the one on the screen. */
export function withTypedText(state: State): State {
  const [, id, text] = /^(\S+) (.+)/s.exec(session.get("typed") ?? "") ?? [];
  return text && id === roundOf(currentPlay(state))?.id ? { ...state, field: { text } } : state;
}

export function isNewTab(): boolean {
  return session.get("play") === undefined;
}
