import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OptionName } from "../../../core/modes/options.js";
import { optionProblemText } from "../../../core/modes/words/options.js";
import { CopyButton } from "../../parts/copy-button.js";
import { write } from "../../parts/write.js";
import { type Link, optionsOf, toAddress, toHash } from "../../state/link.js";
import { begin, type Play, today } from "../../state/play.js";
import {
  CHOICES,
  FIELD_LABELS,
  HOSTS,
  hostOf,
  toDraft,
  toLink,
  withChoice,
  withHost,
} from "./choices.js";

interface Props {
  readonly current: Link;
  readonly onStart: (play: Play) => void;
}

export function GamesView({ current, onStart }: Props): JSX.Element {
  const [draft, setDraft] = useState(() => toDraft(current));
  const [problem, setProblem] = useState("");
  const { choice } = draft;
  const host = hostOf(draft);
  const link = toLink(draft);
  const takes = (option: OptionName): boolean => optionsOf(choice.mode).includes(option);

  const set = (option: OptionName, value: string | undefined): void =>
    setDraft({ ...draft, fields: { ...draft.fields, [option]: value } });
  const tryToBegin = (): Play | undefined => {
    const play = begin(link);
    setProblem(
      play.ok ? "" : optionProblemText(play, (option) => FIELD_LABELS[option] ?? option, write),
    );
    return play.ok ? play.value : undefined;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const play = tryToBegin();
    if (play) onStart(play);
  };

  const field = (option: OptionName, placeholder: string | number = ""): JSX.Element | false =>
    takes(option) && (
      <label key={option}>
        {FIELD_LABELS[option]}
        <input
          {...(option === "number" ? { type: "password" } : { type: "text" })}
          autocomplete="off"
          autocapitalize="none"
          placeholder={String(placeholder)}
          value={draft.fields[option] ?? ""}
          onInput={(event) => set(option, event.currentTarget.value)}
        />
      </label>
    );
  const flag = (option: OptionName, name: string, about: string): JSX.Element => (
    <label class="check">
      <input
        type="checkbox"
        checked={draft.fields[option] !== undefined}
        onChange={(event) => set(option, event.currentTarget.checked ? "" : undefined)}
      />
      <span>
        <b>{name}</b> <small>{about}</small>
      </span>
    </label>
  );

  return (
    <form class="page games" onSubmit={submit}>
      <fieldset class="choices">
        <legend>
          <h2>Choose a game</h2>
        </legend>
        {CHOICES.map((offer) => (
          <label key={offer.name} class="card">
            <input
              type="radio"
              name="game"
              checked={offer.name === choice.name}
              data-focus={offer.name === choice.name || undefined}
              onChange={() => setDraft(withChoice(draft, offer, current))}
            />
            <b>{offer.title}</b> <small>{offer.about}</small>
          </label>
        ))}
      </fieldset>
      <div class="card options">
        {takes("coach") && flag("coach", "Coach", "Verdicts and hints as you play")}
        {flag("no-line", "Hide the line", "Keep track in your head")}
        <div class="fields">
          {field("min", choice.rules?.min)}
          {field("max", choice.rules?.max)}
          {field("limit", choice.rules?.limit ?? "none")}
          {field("date", today())}
        </div>
        {takes("seed") && (
          <div class="fields host">
            <label>
              Who picks the number
              <select
                value={host}
                onChange={(event) => setDraft(withHost(draft, event.currentTarget.value))}
              >
                {Object.entries(HOSTS).map(([kind, name]) => (
                  <option key={kind} value={kind}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            {(host === "seed" || host === "number") && field(host)}
          </div>
        )}
      </div>
      <p class="refusal" role="alert">
        {problem}
      </p>
      <div class="actions">
        <button type="submit" class="primary">
          Start
        </button>
        <CopyButton
          key={toHash(link)}
          label="Copy link"
          text={() => tryToBegin() && toAddress(link)}
        />
      </div>
    </form>
  );
}
