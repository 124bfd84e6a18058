// The form's fields. Each shows only if the chosen game takes its option.

import type { JSX } from "preact";
import type { OptionName } from "../../../core/modes/options.js";
import type { OptionProblem } from "../../../core/modes/setup.js";
import { optionProblemText } from "../../../core/modes/words/options.js";
import { cardOf, type Draft, withField } from "../../state/draft.js";
import { optionsOf } from "../../state/link.js";
import { editDraft } from "../../state/navigation.js";
import { write } from "../../state/write.js";
import type { Act } from "../../store.js";

const LABELS: { readonly [Name in OptionName]?: string } = {
  min: "Lowest number",
  max: "Highest number",
  limit: "Guess limit",
  seed: "Seed",
  number: "Number",
  date: "Date",
};

interface Props {
  readonly draft: Draft;
  readonly act: Act;
  readonly option: OptionName;
  readonly problem: OptionProblem | undefined;
}

export function takes(draft: Draft, option: OptionName): boolean {
  return optionsOf(cardOf(draft).mode).includes(option);
}

export function TextField({
  draft,
  act,
  option,
  problem,
  placeholder,
}: Props & { readonly placeholder?: string }): JSX.Element | null {
  if (!takes(draft, option)) return null;
  const isWrong = problem?.option === option;
  return (
    <div class="field">
      <label for={`field-${option}`}>{LABELS[option]}</label>
      <input
        id={`field-${option}`}
        {...(option === "number" ? { type: "password" } : { type: "text" })}
        autocomplete="off"
        autocapitalize="none"
        placeholder={placeholder}
        aria-invalid={isWrong}
        aria-describedby={isWrong ? "problem" : undefined}
        value={draft.fields[option] ?? ""}
        onInput={(event) => act(editDraft(withField(draft, option, event.currentTarget.value)))}
      />
      {isWrong && (
        <p id="problem" class="refusal" role="alert">
          {optionProblemText(problem, (name) => LABELS[name] ?? name, write)}
        </p>
      )}
    </div>
  );
}

export function Flag({
  draft,
  act,
  option,
  name,
  about,
}: Props & { readonly name: string; readonly about: string }): JSX.Element | null {
  if (!takes(draft, option)) return null;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={draft.fields[option] !== undefined}
        onChange={(event) =>
          act(editDraft(withField(draft, option, event.currentTarget.checked ? "" : undefined)))
        }
      />
      <span>
        <b>{name}</b> <small>{about}</small>
      </span>
    </label>
  );
}
