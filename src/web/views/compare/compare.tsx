// A class's games side by side.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type ClassRound, collectGames, type PupilGame } from "../../../core/compare/compare.js";
import { standings } from "../../../core/compare/standings.js";
import {
  numberText,
  pupilGameName,
  roundName,
  secondTriesText,
} from "../../../core/compare/words.js";
import { readMode } from "../../../core/modes/setup.js";
import { termsText } from "../../../core/modes/words.js";
import { startBoard, termsOf, worstCaseOf } from "../../../core/variants/board.js";
import { hasAddress, pageAddress } from "../../browser/address.js";
import type { ViewProps } from "../../components/view-props.js";
import { editComparison } from "../../state/comparing.js";
import { toLink } from "../../state/draft.js";
import { format, formatterFor } from "../../state/format.js";
import { show } from "../../state/navigation.js";
import { recordReveal } from "../../storage/tries.js";
import { type Dispatch, today } from "../../store.js";
import { Details } from "../ending/details.js";
import { Cards } from "./cards.js";
import { PasteBox } from "./paste-box.js";
import { TappablePlot } from "./tapping.js";
import { TypedRound } from "./typed-round.js";

export function CompareView({
  state,
  dispatch,
  game,
}: ViewProps & { readonly game?: number }): JSX.Element {
  const { comparison } = state;
  const { text, typedRound, order, showsNames = false, countsSecondTries = false } = comparison;
  const read = useMemo(
    () => collectGames(text, typedRound, hasAddress() ? pageAddress() : ""),
    [text, typedRound],
  );
  const collection = read.ok ? read.value : undefined;
  const rounds = collection?.rounds ?? [];
  const shown = rounds.find(({ key }) => key === comparison.shown) ?? rounds[0];
  const secondTries = shown?.pupilGames.filter(({ isSecondTry }) => isSecondTry).length ?? 0;
  // Show nothing before the first game comes in: perfect play would give the number away.
  const games = useMemo(() => {
    if (!shown?.pupilGames.length) return [];
    recordReveal(shown.round);
    const counted = shown.pupilGames.map((pupilGame) => ({ ...pupilGame, isSecondTry: false }));
    return standings(countsSecondTries ? { ...shown, pupilGames: counted } : shown, order);
  }, [shown, order, countsSecondTries]);
  // Counting by tapping needs only the rules. With no round, they come from the Games form.
  const { mode, options } = toLink(state.draft);
  const planned = readMode(mode, options, today());
  const terms = shown ? termsOf(shown.round) : planned.ok && planned.value;

  const opened = games.find(({ number }) => number === game);
  if (opened)
    return <PupilGameReview pupilGame={opened} showsNames={showsNames} dispatch={dispatch} />;
  return (
    <div class="compare">
      <div class="compare-form">
        <h2>Compare</h2>
        <PasteBox comparison={comparison} read={read} dispatch={dispatch} />
        {!collection?.hasLinks && <TypedRound state={state} dispatch={dispatch} />}
      </div>
      <div class="compare-class">
        <h3 id="round">
          {shown ? roundName(shown.link, shown.round, format) : terms && termsText(terms, format)}.{" "}
          {shown && games.length > 0 && numberText(shown.round, format)}
        </h3>
        <OtherRounds rounds={rounds.filter((other) => other !== shown)} dispatch={dispatch} />
        {terms && (
          <TappablePlot
            state={state}
            dispatch={dispatch}
            roundKey={shown?.key ?? termsText(terms, format)}
            pupilGames={games.filter(({ number }) => number > 0)}
            worstCase={worstCaseOf(startBoard(terms))}
          />
        )}
        {secondTries > 0 && (
          <p class="second-tries">
            {!countsSecondTries && secondTriesText(secondTries, format)}{" "}
            <button
              type="button"
              onClick={() => dispatch(editComparison({ countsSecondTries: !countsSecondTries }))}
            >
              {countsSecondTries ? "Leave out second tries" : "We shared devices: count all"}
            </button>
          </p>
        )}
        {games.length > 0 ? (
          <Cards games={games} comparison={comparison} dispatch={dispatch} />
        ) : (
          <p class="aside">The number will show with the first game that you paste or type.</p>
        )}
      </div>
    </div>
  );
}

function OtherRounds({
  rounds,
  dispatch,
}: {
  readonly rounds: readonly ClassRound[];
  readonly dispatch: Dispatch;
}): JSX.Element | null {
  if (rounds.length === 0) return null;
  return (
    <div class="switch other-rounds">
      {rounds.map(({ key, link, round, pupilGames }) => (
        <button key={key} type="button" onClick={() => dispatch(editComparison({ shown: key }))}>
          {format.count(pupilGames.length, "game")} of {roundName(link, round, format)}
        </button>
      ))}
    </div>
  );
}

interface OpenedProps {
  readonly pupilGame: PupilGame;
  readonly showsNames: boolean;
  readonly dispatch: Dispatch;
}

function PupilGameReview({ pupilGame, showsNames, dispatch }: OpenedProps): JSX.Element {
  return (
    <div class="page">
      <h2 tabIndex={-1} data-focus translate={pupilGame.number === 0}>
        {pupilGameName(pupilGame, showsNames)}
      </h2>
      <Details round={pupilGame.round} format={formatterFor(pupilGame.round)} />
      <div class="actions within-reach">
        <button type="button" class="primary" onClick={() => dispatch(show({ name: "compare" }))}>
          Back to all games
        </button>
      </div>
    </div>
  );
}
