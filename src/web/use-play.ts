// The page's state: the play in this tab, kept in step with links, storage and other tabs.
import { useEffect, useState } from "preact/hooks";
import { skippedCount, skippedText } from "../core/history.js";
import { ending } from "../core/round.js";
import { type Link, readLink, STANDARD_LINK } from "./link.js";
import { begin, type Play } from "./play.js";
import { finishAbandonedRounds, latest, loadHistory, saveRound } from "./saved-games.js";
import { recall, remember } from "./session.js";
import { reportTroubleTo } from "./storage.js";

export interface Table {
  readonly play: Play;
  /** Changes how the current play looks. */
  readonly show: (play: Play) => void;
  /** Records a move in the current play. */
  readonly update: (play: Play) => void;
  /** Leaves the current play for another. */
  readonly replace: (play: Play) => void;
  readonly start: (link: Link, roundNumber?: number) => void;
}

export function usePlay(notify: (message: string) => void, onStart: () => void): Table {
  const [play, setPlay] = useState<Play>(() => {
    reportTroubleTo(notify);
    finishAbandonedRounds();
    const { tally } = loadHistory();
    if (skippedCount(tally) > 0) notify(`The saved history has ${skippedText(tally)}.`);
    const first = followLink(recall(), notify);
    remember(first);
    return first;
  });

  const show = (next: Play): void => {
    remember(next);
    setPlay(next);
  };
  const update = (next: Play): void => {
    if (next.kind === "guessing" && next.round && next.setup.save) saveRound(next.round);
    show(next);
  };
  const replace = (next: Play): void => {
    leave(play);
    show(next);
    onStart();
  };
  const start = (link: Link, roundNumber?: number): void => {
    const next = begin(link, roundNumber);
    if (next.ok) replace(next.value);
    else notify(next.message);
  };

  useEffect(() => {
    const onLink = (): void => {
      show(followLink(play, notify));
      onStart();
    };
    const onOtherTab = (): void => {
      if (play.kind === "guessing" && play.round) show({ ...play, round: latest(play.round) });
    };
    addEventListener("hashchange", onLink);
    addEventListener("storage", onOtherTab);
    return () => {
      removeEventListener("hashchange", onLink);
      removeEventListener("storage", onOtherTab);
    };
  });

  return { play, show, update, replace, start };
}

/** The play that the address bar asks for, or else the current one, or else Standard. */
function followLink(current: Play | undefined, notify: (message: string) => void): Play {
  const { hash } = location;
  if (hash === "") return current ?? standardPlay();
  // The address bar may be on a projector, and a link may hold the number.
  history.replaceState(null, "", location.href.replace(/#.*/s, ""));
  const link = readLink(hash);
  const linked = link.ok ? begin(link.value) : link;
  if (linked.ok) {
    leave(current);
    return linked.value;
  }
  notify(`That link is broken. ${linked.message}`);
  return current && isUnderWay(current) ? current : standardPlay();
}

function standardPlay(): Play {
  const play = begin(STANDARD_LINK);
  if (!play.ok) throw new Error(play.message);
  return play.value;
}

function isUnderWay(play: Play): boolean {
  if (play.kind === "reverse" || !play.round) return false;
  return play.round.game.turns.length > 0 && !ending(play.round);
}

/** A round left unfinished is saved as such. A daily waits for the player to come back. */
function leave(play: Play | undefined): void {
  if (play?.kind !== "guessing" || !play.round || play.round.puzzle || !play.setup.save) return;
  const round = latest(play.round);
  if (!ending(round)) saveRound({ ...round, stopped: "interrupted" });
}
