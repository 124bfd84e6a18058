// The full review: a bar for each guess, with its verdict, cost and luck.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reviewScales } from "../../../core/coach/number-line.js";
import { playByHalving } from "../../../core/coach/perfect-play.js";
import { review, type TurnReview } from "../../../core/coach/review.js";
import {
  costAndLuckText,
  lostWinText,
  standingText,
  summaryText,
  VERDICT_NAMES,
} from "../../../core/coach/words.js";
import type { Game, Range } from "../../../core/game/vocabulary.js";
import { hostOf, isDevious, type Round } from "../../../core/modes/round.js";
import { longestLabel, type Writer } from "../../../core/numbers/write.js";
import { centre, stretch } from "../../parts/placement.js";
import { TurnChip } from "../../parts/turn-chip.js";
import { glossary, perfectPlayText } from "./words.js";

interface Props {
  readonly round: Round;
  readonly write: Writer;
}

export function Details({ round, write }: Props): JSX.Element {
  const [showsPerfect, setShowsPerfect] = useState(false);
  const { game } = round;
  const devious = isDevious(round);
  const perfect = playByHalving(game.rules, hostOf(round));
  const repeatsGame = guessList(perfect) === guessList(game);
  return (
    <section class="review card" aria-labelledby="review">
      <div class="review-head">
        <h3 id="review">Review</h3>
        {!repeatsGame && (
          <button
            type="button"
            aria-expanded={showsPerfect}
            onClick={() => setShowsPerfect(!showsPerfect)}
          >
            {showsPerfect ? "Hide perfect play" : "Show perfect play"}
          </button>
        )}
      </div>
      <p>
        {standingText(game, devious, write)} {summaryText(review(game), devious, write)}
      </p>
      <ul class="key" aria-hidden="true">
        <li class="key-candidates">candidates</li>
        <li class="key-best">best guesses</li>
        <li class="key-guess">the guess</li>
      </ul>
      <Bars game={game} devious={devious} write={write} />
      <dl class="glossary">
        {glossary(devious).map(([word, meaning]) => (
          <div key={word}>
            <dt>{word}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      {showsPerfect && (
        <>
          <h4 ref={bringIntoView}>{perfectPlayText(perfect, devious, write)}</h4>
          <Bars game={perfect} devious={devious} write={write} />
        </>
      )}
    </section>
  );
}

function guessList({ turns }: Game): string {
  return turns.map(({ guess }) => guess).join();
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function Bars({
  game,
  devious,
  write,
}: {
  game: Game;
  devious: boolean;
  write: Writer;
}): JSX.Element {
  const { turns } = review(game);
  const scales = reviewScales(
    game.rules,
    turns.map(({ candidates }) => candidates),
  );
  return (
    <ol class="bars" style={{ "--digits": longestLabel(game.rules, write) }}>
      {turns.map((turn, index) => {
        const scale = scales[index] ?? game.rules;
        const zooms = index > 0 && scale !== scales[index - 1];
        const isHit = turn.answer === "correct";
        const left = (game.rules.limit ?? Infinity) - index - 1;
        return (
          <li key={index}>
            {zooms && <p class="zoom">Zoomed in on {write.range(scale)}</p>}
            <TurnChip turn={turn} write={write} saysAnswer />
            <Bar turn={turn} scale={scale} />
            <p class={`verdict ${isHit ? "correct" : turn.verdict}`}>
              {isHit ? "hit" : VERDICT_NAMES[turn.verdict]}
            </p>
            <p class="facts">
              <span>
                Out of {write.range(turn.candidates)}, best {write.range(turn.best)}
              </span>
              <span>{costAndLuckText(turn, devious)}</span>
            </p>
            {turn.gaveAwayWin && !isHit && <p class="why">{lostWinText(turn, left, write)}</p>}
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
