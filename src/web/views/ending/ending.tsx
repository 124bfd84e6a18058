import type { ComponentChildren, JSX } from "preact";
import { tipOn } from "../../../core/report/words.js";
import type { Round } from "../../../core/round/round.js";
import { ending, isClassRound, revealedNumber } from "../../../core/round/round.js";
import { NumberLine } from "../../parts/number-line.js";
import type { Page } from "../../parts/page.js";
import { lieMark, TurnList } from "../../parts/turn-chip.js";
import { toggleDetails } from "../../state/navigation.js";
import { writerFor } from "../../state/write.js";
import { Details } from "./details.js";
import { HandInButton } from "./hand-in.js";

interface Props extends Page {
  readonly round: Round;
  /** Where it stood in a run of Play again. Without it the game is somebody else's, and not to be handed in. */
  readonly roundNumber?: number;
  readonly showsLine: boolean;
  /** False for a game from the past. */
  readonly celebrates?: boolean;
  /** What to do next. */
  readonly children: ComponentChildren;
  /** What comes before all else. */
  readonly result?: ComponentChildren;
  /** The buttons that wait under the details. */
  readonly more?: ComponentChildren;
}

const CONFETTI = Array.from({ length: 18 }, (_, piece) => piece);

export function EndingView({
  state,
  act,
  round,
  roundNumber,
  showsLine,
  celebrates,
  children,
  result,
  more,
}: Props): JSX.Element {
  const write = writerFor(round);
  const { game } = round;
  const showsDetails = state.showsDetails && game.turns.length > 0;
  // A class is waiting for it. Anybody else finds it under the details.
  const isForClass = celebrates && isClassRound(round);
  const handIn = roundNumber !== undefined && game.turns.length > 0 && (
    <HandInButton round={round} roundNumber={roundNumber} isMain={isForClass} />
  );
  // With the line hidden, a class is to find the strategy for itself.
  const tip = (showsLine || showsDetails) && tipOn(round, write);
  return (
    <div class={`ending ${showsDetails ? "detailed" : ""}`}>
      {celebrates && ending(round) === "won" && (
        <div class="confetti" aria-hidden="true">
          {CONFETTI.map((piece) => (
            <i key={piece} style={{ "--piece": piece }} />
          ))}
        </div>
      )}
      <div class="outcome">
        {result}
        {showsLine && <NumberLine board={round} write={write} pointer={revealedNumber(round)} />}
        <TurnList
          turns={game.turns}
          write={write}
          label="Guesses made"
          isLarge={isClassRound(round)}
          marked={lieMark(game, revealedNumber(round))}
        />
        {tip && <p class="advice card">{tip}</p>}
        <div class="actions within-reach">
          {isForClass && handIn}
          {children}
          {game.turns.length === 0 && more}
          {game.turns.length > 0 && (
            <button
              type="button"
              class="details-switch"
              aria-expanded={showsDetails}
              onClick={() => act(toggleDetails)}
            >
              {showsDetails ? "Hide details" : "Show details"}
            </button>
          )}
        </div>
      </div>
      {showsDetails && (
        <Details round={round} write={write}>
          {!isForClass && handIn}
          {more}
        </Details>
      )}
    </div>
  );
}
