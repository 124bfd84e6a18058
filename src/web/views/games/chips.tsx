// A removable chip for each setting. One that the chosen game cannot use stays, and says so.

import type { JSX } from "preact";
import {
  type Draft,
  isInForce,
  settingsIn,
  withEarlierRange,
  withField,
} from "../../state/draft.js";
import { editDraft } from "../../state/form.js";
import type { Dispatch } from "../../store.js";
import { settingText } from "./words.js";

export function Chips({
  draft,
  dispatch,
}: {
  readonly draft: Draft;
  readonly dispatch: Dispatch;
}): JSX.Element {
  const fields = draft.earlierRange ?? {};
  const earlier = settingsIn({ ...draft, fields }).map((option) =>
    settingText(option, fields[option] ?? "", true),
  );
  return (
    <div class="setting-chips">
      {settingsIn(draft).map((option) => {
        const isUsed = isInForce(draft, option);
        const text = settingText(option, draft.fields[option] ?? "", isUsed);
        const remove = (): void => dispatch(editDraft(withField(draft, option, undefined)));
        return (
          <button
            key={option}
            type="button"
            class={isUsed ? "" : "unused"}
            aria-label={`Remove: ${text}`}
            onClick={remove}
          >
            {text} ×
          </button>
        );
      })}
      {earlier.length > 0 && (
        <button
          type="button"
          class="unused"
          onClick={() => dispatch(editDraft(withEarlierRange(draft)))}
        >
          Bring back: {earlier.join(", ")}
        </button>
      )}
    </div>
  );
}
