// A finished game, wherever it appears: its picture, one tip, and what to do next.

import type { ComponentChildren, JSX } from "preact";
import type { Whose } from "../../../core/report/figures.js";
import { tipFor } from "../../../core/report/words.js";
import type { Round } from "../../../core/round/round.js";
import { Picture } from "../../components/picture.js";
import { TurnList } from "../../components/turn-list.js";
import type { ViewProps } from "../../components/view-props.js";
import { formatterFor } from "../../state/format.js";
import { Details, DetailsSwitch } from "./details.js";

interface Props extends ViewProps {
  readonly round: Round;
  readonly whose?: Whose;
  /** Leaves only the guesses, so that a class can find the strategy for itself. */
  readonly hidesLine?: boolean;
  /** Buttons for what to do next. */
  readonly children?: ComponentChildren;
  /** Shown under the tip, such as a daily's streak. */
  readonly result?: ComponentChildren;
  /** Further buttons, shown with the details. */
  readonly more?: ComponentChildren;
}

export function EndingView({
  round,
  whose,
  hidesLine,
  children,
  result,
  more,
  ...props
}: Props): JSX.Element {
  const format = formatterFor(round);
  const hasPicture = !hidesLine && round.game.turns.length > 0;
  const showsDetails = hasPicture && props.state.showsDetails;
  return (
    <div class="ending">
      {hasPicture && <Picture round={round} showsFigures={showsDetails} />}
      {hidesLine && <TurnList game={round.game} format={format} label="Guesses made" />}
      {hasPicture && whose !== "theirs" && <p class="advice card">{tipFor(round, format)}</p>}
      {result}
      <div class="actions within-reach">{children}</div>
      <div class="tools">{hasPicture ? <DetailsSwitch {...props} /> : !hidesLine && more}</div>
      {showsDetails && (
        <Details round={round} whose={whose}>
          {more}
        </Details>
      )}
    </div>
  );
}
