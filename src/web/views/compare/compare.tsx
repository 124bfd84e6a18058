// A class's games side by side.

import type { JSX } from "preact";
import { compare, type Entrant } from "../../../core/compare/compare.js";
import { guessLine } from "../../../core/compare/lines.js";
import { entrantName, subjectText, wrongLineText } from "../../../core/compare/words.js";
import { columnFigure } from "../../../core/numbers/write.js";
import { reportOn } from "../../../core/report/report.js";
import { ending, perfectRound } from "../../../core/round/round.js";
import { Bar } from "../../parts/bar.js";
import { Message } from "../../parts/message.js";
import type { Page } from "../../parts/page.js";
import { editComparison } from "../../state/comparing.js";
import { show } from "../../state/navigation.js";
import { writerFor } from "../../state/write.js";
import type { Act } from "../../store.js";
import { Details } from "../ending/details.js";

/** This many games have room for larger cards, which spell out their guesses. */
const FEW = 12;

const ORDERS = [
  ["guesses", "Fewest guesses"],
  ["choices", "Best choices"],
] as const;

export function CompareView({ state, act, line }: Page & { readonly line?: number }): JSX.Element {
  const { comparison } = state;
  if (!comparison) {
    const notes = ["Finish a round first, or choose a seed or a number under Games."];
    return (
      <Message headline="There is nothing to compare yet." look="sentence" notes={notes} isEnd />
    );
  }
  const { subject, text, order } = comparison;
  const write = writerFor(subject);
  const { entrants, wrong } = compare(text, subject, order);
  const opened = entrants.find((entrant) => entrant.line === line);
  if (opened) return <Opened entrant={opened} act={act} />;

  // From Games the class may not have played yet, and the page may be on the projector.
  const showsNumber = ending(subject) !== undefined || entrants.length > 1;
  const shown = showsNumber ? entrants : [];
  return (
    <div class="compare">
      <div class="compare-form">
        <h2>Compare</h2>
        <p class="aside">
          {showsNumber ? subjectText(subject, write) : "The number will show with the first game."}
        </p>
        <label for="games">One game a line, with a name if you like</label>
        <textarea
          id="games"
          data-focus
          autocomplete="off"
          spellcheck={false}
          wrap="off"
          placeholder={showsNumber ? `A ${guessLine(perfectRound(subject))}` : undefined}
          aria-invalid={wrong.length > 0}
          aria-describedby="wrong"
          value={text}
          onInput={(event) => act(editComparison({ text: event.currentTarget.value }))}
        />
        <ul id="wrong" class="refusal">
          {wrong.map((each) => (
            <li key={each.line}>{wrongLineText(each, write)}</li>
          ))}
        </ul>
      </div>
      <div>
        <div class="switch">
          {ORDERS.map(([each, label]) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === order}
              onClick={() => act(editComparison({ order: each }))}
            >
              {label}
            </button>
          ))}
        </div>
        <ol class={`entrants ${entrants.length <= FEW ? "few" : ""}`}>
          {shown.map((entrant) => (
            <li key={entrant.line}>
              <Card
                entrant={entrant}
                onOpen={() => act(show({ name: "compare", line: entrant.line }))}
              />
            </li>
          ))}
        </ol>
        <p class="aside">
          Each bar is the numbers left, with the guess on it. Cost is the guesses that the choices
          added.
        </p>
      </div>
    </div>
  );
}

function Card({
  entrant,
  onOpen,
}: {
  readonly entrant: Entrant;
  readonly onOpen: () => void;
}): JSX.Element {
  const { round, isWon, cost } = entrant;
  const write = writerFor(round);
  const { rows } = reportOn(round, write);
  return (
    <button
      type="button"
      class={entrant.line === 0 ? "perfect" : ""}
      title={entrantName(entrant)}
      onClick={onOpen}
    >
      <b translate={entrant.line === 0}>{entrantName(entrant)}</b>
      <span>{isWon ? write.guesses(rows.length) : "not found"}</span>
      <span>cost {round.variant.liar ? write.count(cost) : columnFigure(cost)}</span>
      <small translate={false}>{guessLine(round)}</small>
      <span class="funnel">
        {rows.map((row, index) => (
          <Bar
            key={index}
            candidates={row.turn.candidates}
            guess={row.turn.guess}
            scale={round.game.rules}
          />
        ))}
      </span>
    </button>
  );
}

function Opened({ entrant, act }: { readonly entrant: Entrant; readonly act: Act }): JSX.Element {
  return (
    <div class="page">
      <h2 tabIndex={-1} data-focus translate={entrant.line === 0}>
        {entrantName(entrant)}
      </h2>
      <Details round={entrant.round} write={writerFor(entrant.round)} />
      <div class="actions">
        <button type="button" class="primary" onClick={() => act(show({ name: "compare" }))}>
          Back to all games
        </button>
      </div>
    </div>
  );
}
