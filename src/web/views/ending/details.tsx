// What is one press away from a finished game: cost, luck, and how perfect play would have gone.

import type { ComponentChildren, JSX } from "preact";
import type { Whose } from "../../../core/report/figures.js";
import { reportFor } from "../../../core/report/report.js";
import { bestCountText } from "../../../core/report/words.js";
import { perfectRound, type Round } from "../../../core/round/round.js";
import { isDevious } from "../../../core/variants/board.js";
import { Picture } from "../../components/picture.js";
import type { ViewProps } from "../../components/view-props.js";
import { formatterFor } from "../../state/format.js";
import { toggleDetails } from "../../state/navigation.js";
import { perfectPlayText } from "./words.js";

interface Props {
  readonly round: Round;
  readonly whose?: Whose;
  /** Buttons to show under the figures. */
  readonly children?: ComponentChildren;
}

export function Details({ round, whose, children }: Props): JSX.Element {
  const format = formatterFor(round);
  const { risks, rows, summary, glossary } = reportFor(round, format, whose);
  const perfect = perfectRound(round);
  const guessesOf = ({ game }: Round): string => game.turns.map(({ guess }) => guess).join();
  return (
    <section class="review card" aria-label="Details">
      <p>{[...risks, bestCountText(rows, format), summary].join(" ")}</p>
      {glossary.map(([word, meaning]) => (
        <p key={word} class="aside">
          <b>{word}:</b> {meaning}
        </p>
      ))}
      {children && <div class="tools">{children}</div>}
      {guessesOf(perfect) !== guessesOf(round) && (
        <>
          <h3>{perfectPlayText(perfect.game, isDevious(round), format)}</h3>
          <Picture round={perfect} />
        </>
      )}
    </section>
  );
}

export function DetailsSwitch({ state, dispatch }: ViewProps): JSX.Element {
  const onClick = (): void => {
    dispatch(toggleDetails);
    // The details open below the edge of the screen.
    document.querySelector(".review > p")?.scrollIntoView({ block: "center" });
  };
  return (
    <button type="button" aria-expanded={state.showsDetails} onClick={onClick}>
      {state.showsDetails ? "Hide details" : "Show details"}
    </button>
  );
}
