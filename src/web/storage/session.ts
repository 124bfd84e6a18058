// Keeps this tab's state across a reload.

import * as v from "valibot";
import { parseJson } from "../../core/history/format.js";
import { linkTo } from "../../core/round/link.js";
import { DRAFT_SCHEMA } from "../state/draft.js";
import { switchTo } from "../state/navigation.js";
import type { Environment } from "../state/play.js";
import { COMPARISON_SCHEMA, freshState, type State } from "../state/state.js";
import { playText, readPlay, readRound } from "./play-text.js";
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
