// A game's secondary buttons: hiding the line, and challenging a friend.

import type { JSX } from "preact";
import { IconOrLabel } from "../../components/icon.js";
import { Share } from "../../components/share.js";
import { challengeLink } from "../../state/link.js";
import { followSharedSeed, toggleLine } from "../../state/moves.js";
import { type GuessingPlay, type Play, showsLine } from "../../state/play.js";
import type { Dispatch } from "../../store.js";

export function LineSwitch({
  play,
  dispatch,
}: {
  readonly play: Play;
  readonly dispatch: Dispatch;
}): JSX.Element {
  return (
    <button type="button" class="line-switch" onClick={() => dispatch(toggleLine)}>
      <IconOrLabel name="line" label={showsLine(play) ? "Hide the line" : "Show the line"} />
    </button>
  );
}

export function Challenge({
  play,
  dispatch,
}: {
  readonly play: GuessingPlay;
  readonly dispatch: Dispatch;
}): JSX.Element | null {
  const { round, roundNumber } = play;
  const link = round && challengeLink(round, roundNumber);
  if (!round || !link || play.link.isClass) return null;
  return (
    <Share
      key={`${round.id} ${round.game.turns.length}`}
      label="Challenge a friend"
      icon="share"
      link={() => link}
      onShare={() => dispatch(followSharedSeed)}
      round={link.round}
      seed={link.options.seed}
    />
  );
}
