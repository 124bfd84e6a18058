// The list of saved games, and the review of one.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Entry, SavedGame } from "../../../core/history/format.js";
import { firstTry } from "../../../core/history/order.js";
import { puzzleOf } from "../../../core/round/round.js";
import { Message } from "../../components/message.js";
import { Numeral } from "../../components/numeral.js";
import type { ViewProps } from "../../components/view-props.js";
import { format, formatterFor } from "../../state/format.js";
import { show, showPastGames } from "../../state/navigation.js";
import { loadDailies, savedGame } from "../../storage/saved-games.js";
import { EndingView } from "../ending/ending.js";
import { HandInButton } from "../ending/hand-in.js";
import { endingMessage } from "../ending/words.js";
import { RoundHeading } from "../play/round-heading.js";
import { practiceLabel, roundTitle } from "../play/words.js";

function resultText({ ended, guesses }: SavedGame): string {
  const count = format.guesses(guesses.length);
  return {
    won: `Won in ${count}`,
    lost: `Lost after ${count}`,
    "gave-up": `Gave up after ${count}`,
    left: `Left after ${count}`,
    interrupted: `Unfinished after ${count}`,
  }[ended];
}

export function PastGames({
  entries,
  state,
  dispatch,
}: ViewProps & { readonly entries: readonly Entry[] }): JSX.Element {
  const opened = entries.findIndex(({ saved }) => saved.id === state.lastOpened);
  const count = Math.max(state.pastGamesShown, opened < 0 ? 0 : entries.length - opened);
  return (
    <section class="card past">
      <h3>Past games</h3>
      <ol>
        {entries
          .slice(-count)
          .reverse()
          .map((entry) => {
            const { saved, round } = entry;
            const practice = practiceLabel(round, isLaterTry(entry, entries));
            return (
              <li key={saved.id}>
                <button
                  type="button"
                  data-focus={saved.id === state.lastOpened || undefined}
                  onClick={() => dispatch(show({ name: "past", id: saved.id }))}
                >
                  <b>
                    {roundTitle(round)}{" "}
                    <Numeral
                      text={puzzleOf(round) ?? formatterFor(round).range(round.game.rules)}
                    />
                  </b>
                  <span>{resultText(saved)}</span>
                  <small translate={false}>{saved.date}</small>
                  {practice && <small>{practice}</small>}
                </button>
              </li>
            );
          })}
      </ol>
      {count < entries.length && (
        <button type="button" onClick={() => dispatch(showPastGames(count * 2))}>
          Show older games
        </button>
      )}
    </section>
  );
}

export function PastView({
  state,
  dispatch,
  id,
}: ViewProps & { readonly id: string }): JSX.Element {
  const entry = savedGame(id);
  const isRepeat = useMemo(
    () => entry?.saved.puzzle !== undefined && isLaterTry(entry, loadDailies()),
    [id],
  );
  const back = (
    <button
      type="button"
      class="primary"
      data-focus
      onClick={() => dispatch(show({ name: "stats" }))}
    >
      Back to Stats
    </button>
  );
  if (!entry) {
    return (
      <div class="play">
        <Message
          headline="That game is no longer in the history."
          className="sentence"
          notes={[]}
        />
        <div class="actions">{back}</div>
      </div>
    );
  }
  const { round } = entry;
  return (
    <div class="play ended">
      <RoundHeading
        round={round}
        format={formatterFor(round)}
        settings={[`Played on ${round.date}`, practiceLabel(round, isRepeat)]}
      />
      <Message {...endingMessage(round, formatterFor(round))} />
      <EndingView
        state={state}
        dispatch={dispatch}
        round={round}
        more={<HandInButton round={round} roundNumber={1} />}
      >
        {back}
      </EndingView>
    </div>
  );
}

function isLaterTry({ saved, round }: Entry, entries: readonly Entry[]): boolean {
  return (
    saved.puzzle !== undefined &&
    firstTry(entries, { date: saved.puzzle, variant: round.variant })?.saved.id !== saved.id
  );
}
