import type { JSX } from "preact";
import { numbersIn } from "../../../core/game/range.js";
import type { Range } from "../../../core/game/types.js";
import { MODES } from "../../../core/modes/modes.js";
import type { OptionProblem } from "../../../core/modes/setup.js";
import {
  acceptsOption,
  cardOf,
  type Draft,
  originOf,
  toLink,
  withOrigin,
} from "../../state/draft.js";
import { editDraft } from "../../state/form.js";
import { format } from "../../state/format.js";
import type { Dispatch } from "../../store.js";
import { Choice, Flag, StepFields, TextField } from "./fields.js";

const ORIGINS: Readonly<Record<ReturnType<typeof originOf>, string>> = {
  random: "The computer",
  devious: "A devious host",
  "two-player": "Another player",
  seed: "A word that we share (a seed)",
  number: "A number that I set",
};

const ROUNDS: Range = { min: 1, max: 99 };

interface Props {
  readonly draft: Draft;
  readonly dispatch: Dispatch;
  readonly problem: OptionProblem | undefined;
}

export function Settings(form: Props): JSX.Element {
  const { draft, dispatch } = form;
  const [card, origin] = [cardOf(draft), originOf(draft)];
  const { round = 1 } = draft;
  const rounds = [...new Set([...numbersIn(ROUNDS), round])];
  const hasStep = toLink(draft).options.step !== undefined;
  return (
    <div class="options">
      <Flag {...form} option="liar" name="With a lie" about="One answer may be false" />
      <Flag {...form} option="no-line" name="Hide the line" about="Keep track in your head" />
      <Flag {...form} option="no-save" name="Don't save" about="Keep it out of the history" />
      <div class="fields">
        <TextField
          {...form}
          option="min"
          placeholder={hasStep ? "0" : format.number(card.rules.min)}
        />
        <TextField
          {...form}
          option="max"
          placeholder={hasStep ? "1" : format.number(card.rules.max)}
        />
        <TextField
          {...form}
          option="limit"
          placeholder={
            card.rules.limit
              ? format.count(card.rules.limit)
              : MODES[card.mode].liar
                ? "just enough"
                : "none"
          }
        />
      </div>
      <div class="fields">
        <StepFields {...form} />
        {acceptsOption(draft, "seed") && (
          <Choice
            label="Who picks the number"
            value={origin}
            choices={Object.entries(ORIGINS).filter(
              ([kind]) => kind !== "two-player" || acceptsOption(draft, kind),
            )}
            onChoose={(kind) => dispatch(editDraft(withOrigin(draft, kind)))}
          />
        )}
        {(origin === "seed" || origin === "number") && <TextField {...form} option={origin} />}
        {origin === "seed" && (
          <Choice
            label="Round"
            value={`${round}`}
            choices={rounds.map((each) => [`${each}`, format.count(each)])}
            onChoose={(chosen) => dispatch(editDraft({ ...draft, round: Number(chosen) }))}
          />
        )}
      </div>
      {origin === "seed" && (
        <p class="aside">Type any word. Everyone who uses it gets the same number.</p>
      )}
    </div>
  );
}
