// A removable chip for each setting in force, and a note on settings that the chosen game dropped.

import type { JSX } from "preact";
import { cardOf, type Draft, settingsIn, withField } from "../../state/draft.js";
import { editDraft } from "../../state/navigation.js";
import type { Dispatch } from "../../store.js";
import { droppedText, settingText } from "./words.js";

export function Chips({
  draft,
  dispatch,
}: {
  readonly draft: Draft;
  readonly dispatch: Dispatch;
}): JSX.Element {
  return (
    <div class="settings-in-force">
      {settingsIn(draft).map((option) => {
        const text = settingText(option, draft.fields[option]);
        const remove = (): void => dispatch(editDraft(withField(draft, option, undefined)));
        return (
          <button key={option} type="button" aria-label={`Remove: ${text}`} onClick={remove}>
            {text} ×
          </button>
        );
      })}
      <p role="status">{draft.dropped && droppedText(draft.dropped, cardOf(draft).title)}</p>
    </div>
  );
}
