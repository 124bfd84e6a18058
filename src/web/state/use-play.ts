// The page's state: the play in this tab, kept in step with links, storage and other tabs.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { skippedCount } from "../../core/history/tally.js";
import { skippedInBrowserText } from "../../core/history/words.js";
import { ending, puzzleOf, type Round } from "../../core/modes/round.js";
import { write } from "../parts/write.js";
import { finishAbandonedRounds, latest, loadHistory, saveRound } from "../storage/saved-games.js";
import { reportTrouble } from "../storage/storage.js";
import { DAILY_LINK, STANDARD_LINK, takeHash } from "./link.js";
import { beginFromHash, isUnderWay, mustBegin, nextRound, type Play } from "./play.js";
import { recall, remember } from "./session.js";
import { brokenLinkText } from "./words.js";

export interface Controls {
  readonly play: Play;
  /** Makes a move in the round, and saves it. */
  readonly move: (change: (round: Round) => Round) => void;
  /** Changes the play in a way that is not saved, such as hiding the line. */
  readonly set: (play: Play) => void;
  /** Leaves the play for another. */
  readonly start: (play: Play) => void;
  readonly playAgain: () => void;
  /** Drops what has been played so far, unsaved, and keeps the set-up. */
  readonly forget: () => void;
  /** Goes to today's puzzle, while the current play waits. */
  readonly visitDaily: () => void;
  readonly returnFromDaily: () => void;
}

/** `onStart` is called when another play takes over, with what was wrong if its link was broken. */
export function usePlay(onStart: (linkProblem?: string) => void): Controls {
  // What the player was playing before a visit to the daily.
  const waiting = useRef<Play | undefined>(undefined);

  const leaveFor = (next: Play, current: Play | undefined): Play => {
    leave(current);
    if (next.link.mode !== "daily") {
      leave(waiting.current);
      waiting.current = undefined;
    }
    return next;
  };

  const followLink = (current: Play | undefined): Play => {
    const hash = takeHash();
    if (!hash) return current ?? mustBegin(STANDARD_LINK);
    const linked = beginFromHash(hash);
    onStart(linked.ok ? undefined : brokenLinkText(linked));
    if (!linked.ok) return current && isUnderWay(current) ? current : mustBegin(STANDARD_LINK);
    return leaveFor(linked.value, current);
  };

  const [play, set] = useState<Play>(() => {
    tidyHistory();
    return followLink(recall());
  });
  useLayoutEffect(() => remember(play), [play]);

  useLayoutEffect(() => {
    const onLink = (): void => set(followLink(play));
    const onOtherTab = (): void => set(caughtUp);
    addEventListener("hashchange", onLink);
    addEventListener("storage", onOtherTab);
    return () => {
      removeEventListener("hashchange", onLink);
      removeEventListener("storage", onOtherTab);
    };
  });

  const start = (next: Play): void => {
    set(leaveFor(next, play));
    onStart();
  };

  const move = (change: (round: Round) => Round): void => {
    if (play.kind !== "guessing" || !play.round) return;
    const current = latest(play.round);
    if (ending(current)) {
      set({ ...play, round: current });
      return;
    }
    const round = change(current);
    if (play.setup.save) saveRound(round);
    set({ ...play, round });
  };

  const visitDaily = (): void => {
    if (play.link.mode !== "daily") waiting.current = play;
    set(mustBegin(DAILY_LINK));
    onStart();
  };

  const returnFromDaily = (): void => {
    set(waiting.current ? caughtUp(waiting.current) : mustBegin(STANDARD_LINK));
    waiting.current = undefined;
    onStart();
  };

  const forget = (): void => {
    waiting.current = undefined;
    set(mustBegin(play.link));
  };

  return {
    play,
    move,
    set,
    start,
    playAgain: () => start(nextRound(play)),
    forget,
    visitDaily,
    returnFromDaily,
  };
}

function tidyHistory(): void {
  finishAbandonedRounds();
  const { tally } = loadHistory();
  if (skippedCount(tally) > 0) reportTrouble(skippedInBrowserText(tally, write));
}

function caughtUp(play: Play): Play {
  return play.kind === "guessing" && play.round ? { ...play, round: latest(play.round) } : play;
}

/** A round left unfinished is saved as such. A daily waits for the player to come back. */
function leave(play: Play | undefined): void {
  if (play?.kind !== "guessing" || !play.round || puzzleOf(play.round) || !play.setup.save) return;
  const round = latest(play.round);
  if (!ending(round)) saveRound({ ...round, stopped: "interrupted" });
}
