import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MODES } from "../../../core/modes/modes.js";
import { savePage } from "../../browser/keeping.js";
import type { Page } from "../../parts/page.js";
import { Share } from "../../parts/share.js";
import { compareFromGames } from "../../state/comparing.js";
import {
  CARDS,
  cardOf,
  draftProblem,
  originOf,
  toLink,
  withCard,
  withOrigin,
} from "../../state/draft.js";
import { type Link, toHash } from "../../state/link.js";
import { checkDraft, editDraft, startDraft } from "../../state/navigation.js";
import { write } from "../../state/write.js";
import { today } from "../../store.js";
import { Choice, Flag, StepFields, TextField, takes } from "./fields.js";

const ORIGINS: Readonly<Record<ReturnType<typeof originOf>, string>> = {
  random: "The computer",
  devious: "A devious host",
  "two-player": "Another player",
  seed: "A seed",
  number: "A number that I set",
};

export function GamesView({ state, act }: Page): JSX.Element {
  const { draft } = state;
  const card = cardOf(draft);
  const origin = originOf(draft);
  const link = toLink(draft);
  const problem = draftProblem(draft, today());
  const form = { draft, act, problem: draft.refusals > 0 ? problem : undefined };
  const hasStep = link.options.step !== undefined;

  useLayoutEffect(() => {
    document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus({ preventScroll: true });
    document.getElementById("problem")?.scrollIntoView({ block: "center" });
  }, [draft.refusals]);

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    act(startDraft);
  };
  const linkToShare = (): Link | undefined => {
    act(checkDraft);
    return problem ? undefined : link;
  };
  return (
    <form class="page games" onSubmit={onSubmit}>
      <fieldset class="choices">
        <legend>
          <h2>Choose a game</h2>
        </legend>
        {CARDS.map(({ name, title, about }) => (
          <label key={name} class={`card ${name === card.name ? "chosen" : ""}`}>
            <input
              type="radio"
              name="game"
              checked={name === card.name}
              data-focus={name === card.name || undefined}
              onClick={() => act(editDraft(withCard(draft, name)))}
            />
            <b>{title}</b> <small>{about}</small>
          </label>
        ))}
      </fieldset>
      <div class="card options">
        <Flag {...form} option="coach" name="Coach" about="Verdicts and hints" />
        <Flag {...form} option="liar" name="With a lie" about="One answer may be false" />
        <Flag {...form} option="no-line" name="Hide the line" about="Keep track in your head" />
        <Flag {...form} option="no-save" name="Don't save" about="Keep it out of the history" />
        <div class="fields">
          <TextField
            {...form}
            option="min"
            placeholder={hasStep ? "0" : write.number(card.rules.min)}
          />
          <TextField
            {...form}
            option="max"
            placeholder={hasStep ? "1" : write.number(card.rules.max)}
          />
          <TextField
            {...form}
            option="limit"
            placeholder={
              card.rules.limit
                ? write.count(card.rules.limit)
                : MODES[card.mode].liar
                  ? "just enough"
                  : "none"
            }
          />
          <TextField {...form} option="date" placeholder={today()} />
        </div>
        <div class="fields">
          <StepFields {...form} />
          {takes(draft, "seed") && (
            <Choice
              label="Who picks the number"
              value={origin}
              choices={Object.entries(ORIGINS).filter(
                ([kind]) => kind !== "two-player" || takes(draft, kind),
              )}
              onChoose={(kind) => act(editDraft(withOrigin(draft, kind)))}
            />
          )}
          {(origin === "seed" || origin === "number") && <TextField {...form} option={origin} />}
        </div>
      </div>
      <div class="actions">
        <button type="submit" class="primary">
          Start
        </button>
        <Share
          key={toHash(link)}
          label="Copy link"
          link={linkToShare}
          seed={link.options.seed?.trim()}
          offersCode
        />
      </div>
      <div class="tools">
        <button type="button" onClick={() => act(compareFromGames)}>
          Compare games
        </button>
        <button type="button" onClick={savePage}>
          Save this page
        </button>
      </div>
    </form>
  );
}
