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
  /** The round's number, which Play again increases. A hand-in link includes it. */
  readonly roundNumber: number;
  readonly showsLine: boolean;
  /** False for a game from the past. */
  readonly celebrates?: boolean;
  /** Buttons for what to do next. */
  readonly children: ComponentChildren;
  /** Shown at the top, such as a daily's result. */
  readonly result?: ComponentChildren;
  /** Further buttons, shown under the details. */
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
  // Hand in is the main button after a class round. Otherwise it goes under the details.
  const isForClass = celebrates && isClassRound(round);
  const handIn = game.turns.length > 0 && (
    <HandInButton round={round} roundNumber={roundNumber} isMain={isForClass} />
  );
  // Hiding the line also hides the tip, so that a class can find the strategy for itself.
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
