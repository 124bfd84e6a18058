// Counts a class by a show of hands: a tap for each pupil's number of guesses.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NOT_FOUND } from "../../../core/compare/rounds.js";
import { numbersIn } from "../../../core/game/range.js";
import { addTap, removeTap } from "../../state/class-list.js";
import { format } from "../../state/format.js";
import type { Dispatch } from "../../store.js";
import type { TitledRound } from "./class-plots.js";

/** How many counts are offered at first, and how many each press of More adds. */
const COUNTS = 15;

export function TapPad({
  dispatch,
  round,
}: {
  readonly dispatch: Dispatch;
  readonly round: TitledRound;
}): JSX.Element {
  const [max, setMax] = useState(COUNTS);
  const [isRemoving, setIsRemoving] = useState(false);
  const { limit = Number.POSITIVE_INFINITY } = round.terms.rules;
  const tap = (length: number): void => {
    dispatch(
      isRemoving ? removeTap(round, length) : addTap({ name: "", link: round.link, length }),
    );
    setIsRemoving(false);
  };
  return (
    <fieldset class="switch tap-pad">
      <legend>
        {isRemoving ? "Tap the count to take out of " : "Tap each pupil's number of guesses, for "}
        <b>{round.title}</b>.
      </legend>
      {[NOT_FOUND, ...numbersIn({ min: 1, max: Math.min(max, limit) })].map((length) => (
        <button key={length} type="button" onClick={() => tap(length)}>
          {length === NOT_FOUND ? "not found" : format.count(length)}
        </button>
      ))}
      {max < limit && (
        <button type="button" onClick={() => setMax(max + COUNTS)}>
          More
        </button>
      )}
      <button type="button" aria-pressed={isRemoving} onClick={() => setIsRemoving(!isRemoving)}>
        Take one out
      </button>
    </fieldset>
  );
}
