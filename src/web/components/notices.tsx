import type { JSX } from "preact";
import { dismiss } from "../state/navigation.js";
import { loadErrorText, STORAGE_ERRORS } from "../state/words.js";
import type { ViewProps } from "./view-props.js";

export function Notices({ state: { loadError, storageError }, dispatch }: ViewProps): JSX.Element {
  const notices = [
    loadError && loadErrorText(loadError),
    storageError && !storageError.isDismissed && STORAGE_ERRORS[storageError.kind],
  ].filter(Boolean);
  return (
    <div aria-live="assertive">
      {notices.length > 0 && (
        <div class="notice">
          <p>{notices.join(" ")}</p>
          <button type="button" onClick={() => dispatch(dismiss)}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}
