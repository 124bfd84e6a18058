import type { ComponentChildren, JSX } from "preact";
import { markOf } from "../../../core/coach/review.js";
import { tipFor } from "../../../core/report/words.js";
import { ending, isClassRound, type Round, revealedNumber } from "../../../core/round/round.js";
import { judgedTurns } from "../../../core/variants/board.js";
import { NumberLine } from "../../components/number-line.js";
import { lieFlag, MarksKey, TurnList } from "../../components/turn-list.js";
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
  /** Shown under the tip, such as a daily's streak. */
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
  // Without a limit or the coach, the ending of a plain game is kept free of verdicts.
  const marks = round.coached || game.rules.limit ? judgedTurns(round).map(markOf) : [];
  const onDetails = (): void => {
    dispatch(toggleDetails);
    // On a phone the review opens below the edge of the screen.
    document.querySelector(".review")?.scrollIntoView({ block: "nearest" });
  };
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
        <TurnList
          game={game}
          format={format}
          label="Guesses made"
          marks={marks}
          isLarge={isClassRound(round)}
          flagged={lieFlag(game, revealedNumber(round))}
        />
        {marks.length > 0 && <MarksKey marks={marks} />}
        {tip && <p class="advice card">{tip}</p>}
        {result}
        {showsLine && <NumberLine board={round} format={format} pointer={revealedNumber(round)} />}
        <div class="actions within-reach">
          {isForClass && handIn}
          {children}
          {game.turns.length === 0 && more}
          {game.turns.length > 0 && (
            <button
              type="button"
              class="details-switch"
              aria-expanded={showsDetails}
              onClick={onDetails}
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
