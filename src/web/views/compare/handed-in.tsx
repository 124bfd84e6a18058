// Somebody else's game, opened from the link that they handed in. It is never saved.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type HandIn, readHandIn } from "../../../core/compare/hand-in.js";
import { numberText, roundName } from "../../../core/compare/words.js";
import { roundKey } from "../../../core/round/link.js";
import type { Round } from "../../../core/round/round.js";
import { printable } from "../../../core/text/safe.js";
import { termsOf } from "../../../core/variants/board.js";
import { Message } from "../../components/message.js";
import type { ViewProps } from "../../components/view-props.js";
import { formatterFor } from "../../state/format.js";
import { handInId, show, startLink } from "../../state/navigation.js";
import type { State } from "../../state/state.js";
import { recordReveal } from "../../storage/tries.js";
import { EndingView } from "../ending/ending.js";

function handInsOf({ handedIn }: State): (HandIn & { readonly game: number })[] {
  return handedIn.flatMap((code) => {
    const read = readHandIn(code);
    return read.ok ? { ...read.value, game: handInId(code) } : [];
  });
}

export function HandedInView({
  state,
  dispatch,
  game,
  isShown: wasAsked,
}: ViewProps & { readonly game?: number; readonly isShown?: boolean }): JSX.Element {
  const handIn = handInsOf(state).findLast((each) => each.game === (game ?? each.game));
  // An entry of an earlier release's history does not say which game was asked for.
  const isShown = wasAsked && game !== undefined;
  useLayoutEffect(() => {
    if (isShown && handIn) recordReveal(handIn.round);
  }, [isShown, game]);
  if (!handIn)
    return (
      <Message
        headline="That game is no longer in this tab."
        className="sentence"
        notes={["Open its link again."]}
        isEnd
      />
    );
  const { name, link, round } = handIn;
  const format = formatterFor(round);
  return (
    <div class="page handed-in">
      <h2 tabIndex={-1} data-focus>
        {name ? `${printable(name)} handed in a game` : "A game that was handed in"}
      </h2>
      <p>
        {roundName(link, termsOf(round), format)}. {isShown && numberText(round, format)}
      </p>
      {isShown ? (
        <EndingView state={state} dispatch={dispatch} round={round} whose="theirs" />
      ) : (
        <div class="actions">
          <button type="button" class="primary" onClick={() => dispatch(startLink(link))}>
            Play the same number first
          </button>
          <button
            type="button"
            onClick={() => dispatch(show({ name: "handed-in", game: handIn.game, isShown: true }))}
          >
            See the game
          </button>
        </div>
      )}
    </div>
  );
}

/** A button to the handed-in game, shown once the player has played the same round. */
export function SeeHandedIn({
  state,
  dispatch,
  round,
}: ViewProps & { readonly round: Round }): JSX.Element | null {
  const game = handInsOf(state).findLast((each) => roundKey(each.round) === roundKey(round))?.game;
  if (game === undefined) return null;
  return (
    <button
      type="button"
      onClick={() => dispatch(show({ name: "handed-in", game, isShown: true }))}
    >
      See their game
    </button>
  );
}
