import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reviewScales } from "../../../core/coach/number-line.js";
import { playByHalving } from "../../../core/coach/perfect-play.js";
import { review, type TurnReview } from "../../../core/coach/review.js";
import {
  costAndLuckText,
  lostWinText,
  summaryText,
  VERDICT_NAMES,
} from "../../../core/coach/words.js";
import { fixedHost } from "../../../core/game/hosts.js";
import type { Game, Range } from "../../../core/game/vocabulary.js";
import { isDevious, type Round, revealedNumber } from "../../../core/modes/round.js";
import { centre, stretch } from "../../parts/placement.js";
import { TurnChip } from "../../parts/turn-chip.js";
import { write } from "../../parts/write.js";

export function ReviewPicture({ round }: { readonly round: Round }): JSX.Element {
  const [showsPerfect, setShowsPerfect] = useState(false);
  const { game } = round;
  const devious = isDevious(round);
  const number = revealedNumber(round);
  const perfect = playByHalving(game.rules, fixedHost(number));
  return (
    <section class="review card" aria-labelledby="review">
      <h2 id="review">Review</h2>
      {game.turns.length > 0 ? (
        <>
          <p class="summary">{summaryText(review(game), devious, write)}</p>
          <ul class="key" aria-hidden="true">
            <li class="key-candidates">candidates</li>
            <li class="key-best">best band</li>
            <li class="key-guess">the guess</li>
          </ul>
          <Bars game={game} devious={devious} />
        </>
      ) : (
        <p class="summary">There was no guess to judge.</p>
      )}
      <button
        type="button"
        aria-expanded={showsPerfect}
        onClick={() => setShowsPerfect(!showsPerfect)}
      >
        {showsPerfect ? "Hide" : "Show"} perfect play
      </button>
      {showsPerfect && (
        <>
          <h3>
            Perfect play finds {write.number(number)} in {write.guesses(perfect.turns.length)}
          </h3>
          <Bars game={perfect} devious={false} />
        </>
      )}
    </section>
  );
}

function Bars({ game, devious }: { readonly game: Game; readonly devious: boolean }): JSX.Element {
  const { turns } = review(game);
  const scales = reviewScales(
    game.rules,
    turns.map(({ candidates }) => candidates),
  );
  return (
    <ol class="bars">
      {turns.map((turn, index) => {
        const scale = scales[index] ?? game.rules;
        const zooms = index > 0 && scale !== scales[index - 1];
        return (
          <li key={index}>
            {zooms && <p class="zoom">Zoomed in on {write.range(scale)}</p>}
            <TurnChip turn={turn} saysAnswer />
            <Bar turn={turn} scale={scale} />
            <p class={`verdict ${turn.verdict}`}>{VERDICT_NAMES[turn.verdict]}</p>
            <p class="facts">
              <span>
                Out of {write.range(turn.candidates)}, best {write.range(turn.best)}
              </span>
              <span>{costAndLuckText(turn, devious)}</span>
            </p>
            {turn.gaveAwayWin && (
              <p class="why">
                {lostWinText(turn, (game.rules.limit ?? Infinity) - index - 1, write)}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Bar({ turn, scale }: { readonly turn: TurnReview; readonly scale: Range }): JSX.Element {
  // A wasted guess can lie outside a zoomed scale.
  const place = Math.max(0, Math.min(1, centre(turn.guess, scale)));
  return (
    <div class="bar">
      <div class="bar-candidates" style={stretch(turn.candidates, scale)} />
      <div class="bar-best" style={stretch(turn.best, scale)} />
      <div class="bar-guess" style={{ left: `${place * 100}%` }} />
    </div>
  );
}
