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
import { story } from "./story.js";
import { praiseText } from "./words.js";

interface Props extends Page {
  readonly round: Round;
  /** Where it stood in a run of Play again. Without it the game is somebody else's, and not to be handed in. */
  readonly roundNumber?: number;
  readonly showsLine: boolean;
  /** False for a game from the past. */
  readonly celebrates?: boolean;
  /** What to do next. */
  readonly children: ComponentChildren;
  /** What follows those buttons. */
  readonly more?: ComponentChildren;
}

const CONFETTI = Array.from({ length: 18 }, (_, piece) => piece);
/** A longer search shows only its start and its end. */
const MOST_STEPS = 14;

export function EndingView({
  state,
  act,
  round,
  roundNumber,
  showsLine,
  celebrates,
  children,
  more,
}: Props): JSX.Element {
  const write = writerFor(round);
  const { game } = round;
  const showsDetails = state.showsDetails && game.turns.length > 0;
  const handIn = roundNumber !== undefined && game.turns.length > 0 && (
    <HandInButton round={round} roundNumber={roundNumber} />
  );
  // A class is waiting for it. Anybody else finds it under the details.
  const isForClass = celebrates && isClassRound(round);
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
        {showsLine && <NumberLine board={round} write={write} pointer={revealedNumber(round)} />}
        <TurnList
          turns={game.turns}
          write={write}
          label="Guesses made"
          isLarge={isClassRound(round)}
          marked={lieMark(game, revealedNumber(round))}
        />
        {/* With the line hidden, a class is to find the strategy for itself. */}
        {game.turns.length > 0 && <StoryCard round={round} hasTip={showsLine || showsDetails} />}
        <div class="actions within-reach">
          {children}
          {isForClass && handIn}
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
        {more}
      </div>
      {showsDetails && (
        <Details round={round} write={write}>
          {!isForClass && handIn}
        </Details>
      )}
    </div>
  );
}

function StoryCard({
  round,
  hasTip,
}: {
  readonly round: Round;
  readonly hasTip: boolean;
}): JSX.Element {
  const write = writerFor(round);
  const told = story(round);
  const { counts } = told;
  const tip = hasTip && tipOn(round, write);
  const steps =
    counts.length > MOST_STEPS
      ? [...counts.slice(0, MOST_STEPS - 4), undefined, ...counts.slice(-3)]
      : counts;
  return (
    <section class="story card">
      <h3>{praiseText(told, write)}</h3>
      <figure>
        <ol class="search">
          {steps.map((count, index) => (
            <li key={index}>
              {index > 0 && (
                <span class="arrow" aria-hidden="true">
                  →
                </span>
              )}
              <span class="step">
                {count && <i style={{ "--share": Math.sqrt(count / (counts[0] ?? 1)) }} />}
                {count ? write.count(count) : "…"}
              </span>
            </li>
          ))}
        </ol>
        <figcaption>How many numbers were left</figcaption>
      </figure>
      {tip && <p>{tip}</p>}
    </section>
  );
}
