import type { JSX } from "preact";
import { extent } from "../../../core/coach/number-line.js";
import { countBest, type JudgedTurn } from "../../../core/coach/review.js";
import { NOT_FOUND } from "../../../core/compare/rounds.js";
import type { Standing } from "../../../core/compare/standings.js";
import { pupilGameName } from "../../../core/compare/words.js";
import { sortedNonEmpty } from "../../../core/game/range.js";
import type { Range } from "../../../core/game/types.js";
import { centre } from "../../components/placement.js";
import type { ViewProps } from "../../components/view-props.js";
import { countGames, editComparison, removeGame } from "../../state/class-list.js";
import { format } from "../../state/format.js";
import { show } from "../../state/navigation.js";
import type { Comparison } from "../../state/state.js";

/** A game with fewer guesses gets empty rows, so that its bars do not grow thicker. */
const MIN_ROWS = 8;

const UNCOUNTED = { "second-try": "second try, not counted", "left-out": "left out" };

export function Cards({
  games,
  state,
  dispatch,
}: ViewProps & { readonly games: readonly Standing[] }): JSX.Element {
  const { order, showsNames = false } = state.comparison;
  const secondTries = games.filter(({ uncounted }) => uncounted === "second-try");
  const toggle = (label: string, isOn: boolean, change: Partial<Comparison>): JSX.Element => (
    <button type="button" aria-pressed={isOn} onClick={() => dispatch(editComparison(change))}>
      {label}
    </button>
  );
  return (
    <>
      <div class="switch">
        {toggle("Fewest guesses", order === "guesses", { order: "guesses" })}
        {toggle("Best choices", order === "choices", { order: "choices" })}
        {toggle("Show names", showsNames, { showsNames: !showsNames })}
      </div>
      {secondTries.length > 1 && (
        <button type="button" onClick={() => dispatch(countGames(secondTries))}>
          We shared devices: count all {format.count(secondTries.length)} second tries
        </button>
      )}
      <ol class="pupil-games">
        {games.map((game) => {
          const { number, round, turns, length, uncounted } = game;
          const name = pupilGameName(game, showsNames);
          return (
            <li
              key={number}
              class={`${number === 0 ? "perfect" : ""} ${uncounted ? "uncounted" : ""}`}
            >
              <button
                type="button"
                class="game"
                disabled={!round}
                onClick={() => dispatch(show({ name: "class-games", game: number }))}
              >
                <b translate={number === 0} dir="auto">
                  {name}
                </b>
                {uncounted && <em>{UNCOUNTED[uncounted]}</em>}
                <span>{length === NOT_FOUND ? "not found" : format.guesses(length)}</span>
                {round && (
                  <span>
                    {format.count(countBest(turns))} of {format.count(turns.length)} best
                  </span>
                )}
                {round && <CandidateBars turns={turns} scale={round.game.rules} />}
              </button>
              {uncounted && (
                <button type="button" onClick={() => dispatch(countGames([game]))}>
                  Count it
                </button>
              )}
              {number > 0 && uncounted !== "left-out" && (
                <button
                  type="button"
                  class="remove"
                  aria-label={`Remove ${name}`}
                  onClick={() => dispatch(removeGame(game))}
                >
                  ×
                </button>
              )}
            </li>
          );
        })}
      </ol>
      <p class="aside">
        Each bar is the numbers left, with the guess on it. Press a game to open it.
      </p>
    </>
  );
}

/** A bar for each guess. The bars share three SVG paths, since a large class has thousands. */
function CandidateBars({
  turns,
  scale,
}: {
  readonly turns: readonly JudgedTurn[];
  readonly scale: Range;
}): JSX.Element {
  const rows = (partsOf: (turn: JudgedTurn) => readonly Range[]): string =>
    turns
      .flatMap((turn, row) =>
        sortedNonEmpty(partsOf(turn)).map((part) => {
          const { start, end } = extent(part, scale);
          return `M${start} ${row}H${end}v.8H${start}z`;
        }),
      )
      .join("");
  return (
    <svg
      class="funnel"
      viewBox={`0 0 1 ${Math.max(MIN_ROWS, turns.length)}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path opacity="0.4" d={rows(({ candidates }) => candidates.needLie)} />
      <path d={rows(({ candidates }) => [candidates.fitting])} />
      <path
        class="guesses"
        d={turns.map(({ guess }, row) => `M${centre(guess, scale)} ${row}v.8`).join("")}
      />
    </svg>
  );
}
