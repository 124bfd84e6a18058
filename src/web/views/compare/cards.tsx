import type { JSX } from "preact";
import { extent } from "../../../core/coach/number-line.js";
import { countBest, type JudgedTurn } from "../../../core/coach/review.js";
import type { Standing } from "../../../core/compare/standings.js";
import { pupilGameName } from "../../../core/compare/words.js";
import { sortedNonEmpty } from "../../../core/game/range.js";
import type { Range } from "../../../core/game/types.js";
import { centre } from "../../components/placement.js";
import { editComparison } from "../../state/comparing.js";
import { formatterFor } from "../../state/format.js";
import { show } from "../../state/navigation.js";
import type { Comparison } from "../../state/state.js";
import type { Dispatch } from "../../store.js";

/** With up to this many games, the cards are larger and list their guesses by default. */
const MAX_LARGE_CARDS = 12;
/** A game with fewer guesses gets empty rows, so that its bars do not grow thicker. */
const MIN_ROWS = 8;

interface Props {
  readonly games: readonly Standing[];
  readonly comparison: Comparison;
  readonly dispatch: Dispatch;
}

export function Cards({ games, comparison, dispatch }: Props): JSX.Element {
  const { order, showsNames = false, showsGuesses = games.length <= MAX_LARGE_CARDS } = comparison;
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
        {toggle("Show guesses", showsGuesses, { showsGuesses: !showsGuesses })}
      </div>
      <ol class={`pupil-games ${games.length <= MAX_LARGE_CARDS ? "few" : ""}`}>
        {games.map((game) => {
          const { number, round, turns } = game;
          const format = formatterFor(round);
          return (
            <li key={number}>
              <button
                type="button"
                class={`${number === 0 ? "perfect" : ""} ${game.isSecondTry ? "second-try" : ""}`}
                onClick={() => dispatch(show({ name: "compare", game: number }))}
              >
                <b translate={number === 0} dir="auto">
                  {pupilGameName(game, showsNames)}
                </b>
                {game.isSecondTry && <em>second try</em>}
                <span>{game.isWon ? format.guesses(turns.length) : "not found"}</span>
                <span>
                  {format.count(countBest(turns))} of {format.count(turns.length)} best
                </span>
                {showsGuesses && (
                  <small translate={false}>
                    {turns.map(({ guess }) => format.number(guess)).join("; ")}
                  </small>
                )}
                <CandidateBars turns={turns} scale={round.game.rules} />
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
