// The form's fields. Each shows only if the chosen game takes its option.

import type { JSX } from "preact";
import type { OptionName } from "../../../core/modes/options.js";
import type { OptionProblem } from "../../../core/modes/setup.js";
import { acceptsOption, type Draft, withField } from "../../state/draft.js";
import { editDraft } from "../../state/form.js";
import type { Dispatch } from "../../store.js";
import { formProblemText, LABELS } from "./words.js";

interface Props {
  readonly draft: Draft;
  readonly dispatch: Dispatch;
  readonly option: OptionName;
  readonly problem: OptionProblem | undefined;
}

export function TextField({
  draft,
  dispatch,
  option,
  problem,
  placeholder,
}: Props & { readonly placeholder?: string }): JSX.Element | null {
  if (!acceptsOption(draft, option)) return null;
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
        onInput={(event) =>
          dispatch(editDraft(withField(draft, option, event.currentTarget.value)))
        }
      />
      {isWrong && <ProblemNote problem={problem} />}
    </div>
  );
}

export function Flag({
  draft,
  dispatch,
  option,
  name,
  about,
}: Props & { readonly name: string; readonly about: string }): JSX.Element | null {
  if (!acceptsOption(draft, option)) return null;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={draft.fields[option] !== undefined}
        onChange={(event) =>
          dispatch(
            editDraft(withField(draft, option, event.currentTarget.checked ? "" : undefined)),
          )
        }
      />
      <span>
        <b>{name}</b> <small>{about}</small>
      </span>
    </label>
  );
}

const FRACTIONS = [2, 3, 4, 5, 6, 8, 10, 12, 16].map((parts) => `1/${parts}`);
const DEFAULT_FRACTION = "1/8";

export function StepFields({
  draft,
  dispatch,
  problem,
}: Omit<Props, "option">): JSX.Element | null {
  if (!acceptsOption(draft, "step")) return null;
  const { step = "" } = draft.fields;
  const isFraction = FRACTIONS.includes(step);
  const choose = (value: string): void =>
    dispatch(editDraft(withField(draft, "step", value || undefined)));
  const kinds = [
    ["", "Whole numbers"],
    ["0.1", "Tenths"],
    ["0.01", "Hundredths"],
    ["0.001", "Thousandths"],
    [isFraction ? step : DEFAULT_FRACTION, "Fractions"],
  ] as const;
  return (
    <>
      <Choice label="Kind of numbers" value={step} choices={kinds} onChoose={choose} />
      {isFraction && (
        <Choice
          label="In steps of"
          value={step}
          choices={FRACTIONS.map((each) => [each, each])}
          onChoose={choose}
        />
      )}
      {problem?.option === "step" && <ProblemNote problem={problem} />}
    </>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly (readonly [value: string, name: string])[];
  readonly onChoose: (value: string) => void;
}

export function Choice({ label, value, choices, onChoose }: ChoiceProps): JSX.Element {
  const onChange = ({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void => {
    onChoose(select.value);
    // A choice can add a field after it, which on a phone would open behind the Start bar.
    select.parentElement?.nextElementSibling?.scrollIntoView({ block: "center" });
  };
  return (
    <label class="field choice">
      {label}
      <select value={value} onChange={onChange}>
        {choices.map(([each, name]) => (
          <option key={name} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function ProblemNote({ problem }: { readonly problem: OptionProblem }): JSX.Element {
  return (
    <p id="problem" class="refusal" role="alert">
      {formProblemText(problem)}
    </p>
  );
}
