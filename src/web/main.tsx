import { render } from "preact";
import { App } from "./app.js";
import { followAddress, recordView } from "./browser/address.js";
import { ignoreDoubles } from "./browser/doubles.js";
import { listenForChanges } from "./browser/events.js";
import { sendDigitsToField } from "./browser/focus.js";
import { keepCopyOfPage, workOffline } from "./browser/keeping.js";
import { surviveTranslation } from "./browser/translation.js";
import { startStore } from "./store.js";

// These are the newest browser features that we use, so testing them tests the rest.
if ("findLast" in Array.prototype && "HTMLDialogElement" in window) {
  keepCopyOfPage();
  workOffline();
  surviveTranslation();
  ignoreDoubles();
  sendDigitsToField();
  const root = document.createElement("div");
  document.getElementById("cannot-run")?.replaceWith(root);
  const act = startStore(followAddress, (state, act) => {
    recordView(state.view);
    render(<App state={state} act={act} />, root);
  });
  listenForChanges(act);
}
