import type { JSX } from "preact";
import { countBest } from "../../../core/coach/review.js";
import type { Standing } from "../../../core/compare/standings.js";
import { entrantName } from "../../../core/compare/words.js";
import { Bar } from "../../parts/bar.js";
import { editComparison } from "../../state/comparing.js";
import { show } from "../../state/navigation.js";
import type { Comparison } from "../../state/state.js";
import { writerFor } from "../../state/write.js";
import type { Act } from "../../store.js";

/** This many games have room for larger cards, which start with their guesses spelt out. */
const FEW = 12;
/** Any more would be thinner than a pixel. */
const MOST_BARS = 20;

interface Props {
  readonly games: readonly Standing[];
  readonly comparison: Comparison;
  readonly act: Act;
}

export function Cards({ games, comparison, act }: Props): JSX.Element {
  const { order, showsNames = false, showsGuesses = games.length <= FEW } = comparison;
  const toggle = (label: string, isOn: boolean, change: Partial<Comparison>): JSX.Element => (
    <button type="button" aria-pressed={isOn} onClick={() => act(editComparison(change))}>
      {label}
    </button>
  );
  return (
    <>
      <div class="switch">
        {toggle("Fewest guesses", order === "guesses", { order: "guesses" })}
        {toggle("Best choices", order === "choices", { order: "choices" })}
        {toggle("Show names", showsNames, { showsNames: !showsNames })}
        {toggle("Show guesses", showsGuesses, { showsGuesses: !showsGuesses })}
      </div>
      <ol class={`entrants ${games.length <= FEW ? "few" : ""}`}>
        {games.map((game) => {
          const { number, round, turns } = game;
          const write = writerFor(round);
          return (
            <li key={number}>
              <button
                type="button"
                class={number === 0 ? "perfect" : ""}
                onClick={() => act(show({ name: "compare", game: number }))}
              >
                <b translate={number === 0} dir="auto">
                  {entrantName(game, showsNames)}
                </b>
                <span>{game.isWon ? write.guesses(turns.length) : "not found"}</span>
                <span>
                  {write.count(countBest(turns))} of {write.count(turns.length)} perfect
                </span>
                {showsGuesses && (
                  <small translate={false}>
                    {turns.map(({ guess }) => write.number(guess)).join("; ")}
                  </small>
                )}
                <span class="funnel">
                  {turns.slice(0, MOST_BARS).map(({ number: turn, candidates, guess }) => (
                    <Bar
                      key={turn}
                      candidates={candidates}
                      guess={guess}
                      scale={round.game.rules}
                    />
                  ))}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="aside">
        Each bar is the numbers left, with the guess on it. Press a game for its review.
      </p>
    </>
  );
}
