// A game's secondary buttons: hiding the line, and challenging a friend.

import type { JSX } from "preact";
import { puzzleOf, seedOf } from "../../../core/round/round.js";
import { IconOrLabel } from "../../parts/icon.js";
import { Share } from "../../parts/share.js";
import { challengeLink } from "../../state/link.js";
import { stayOnSeed, toggleLine } from "../../state/moves.js";
import { type GuessingPlay, type Play, showsLine } from "../../state/play.js";
import type { Act } from "../../store.js";

export function LineSwitch({ play, act }: { readonly play: Play; readonly act: Act }): JSX.Element {
  return (
    <button type="button" class="line-switch" onClick={() => act(toggleLine)}>
      <IconOrLabel name="line" label={showsLine(play) ? "Hide the line" : "Show the line"} />
    </button>
  );
}

export function Challenge({
  play,
  act,
}: {
  readonly play: GuessingPlay;
  readonly act: Act;
}): JSX.Element | null {
  const { round, roundNumber } = play;
  const link = round && challengeLink(round, roundNumber);
  if (!round || !link) return null;
  return (
    <Share
      key={`${round.id} ${round.game.turns.length}`}
      label="Challenge a friend"
      icon="share"
      link={() => link}
      onShare={() => act(stayOnSeed)}
      seed={puzzleOf(round) ? undefined : seedOf(round)}
    />
  );
}
