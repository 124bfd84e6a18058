import type { ComponentChildren, JSX } from "preact";
import { tipFor } from "../../../core/report/words.js";
import { ending, isClassRound, type Round, revealedNumber } from "../../../core/round/round.js";
import { NumberLine } from "../../components/number-line.js";
import { lieMark, TurnList } from "../../components/turn-chip.js";
import type { ViewProps } from "../../components/view-props.js";
import { formatterFor } from "../../state/format.js";
import { toggleDetails } from "../../state/navigation.js";
import { Details } from "./details.js";
import { HandInButton } from "./hand-in.js";

interface Props extends ViewProps {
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
  dispatch,
  round,
  roundNumber,
  showsLine,
  celebrates,
  children,
  result,
  more,
}: Props): JSX.Element {
  const format = formatterFor(round);
  const { game } = round;
  const showsDetails = state.showsDetails && game.turns.length > 0;
  // Hand in is the main button after a class round. Otherwise it goes under the details.
  const isForClass = celebrates && isClassRound(round);
  const handIn = game.turns.length > 0 && (
    <HandInButton round={round} roundNumber={roundNumber} isMain={isForClass} />
  );
  // Hiding the line also hides the tip, so that a class can find the strategy for itself.
  const tip = (showsLine || showsDetails) && tipFor(round, format);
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
        {showsLine && <NumberLine board={round} format={format} pointer={revealedNumber(round)} />}
        <TurnList
          turns={game.turns}
          format={format}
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
              onClick={() => dispatch(toggleDetails)}
            >
              {showsDetails ? "Hide details" : "Show details"}
            </button>
          )}
        </div>
      </div>
      {showsDetails && (
        <Details round={round} format={format}>
          {!isForClass && handIn}
          {more}
        </Details>
      )}
    </div>
  );
}
