import { render } from "preact";
import { App } from "./app.js";
import { followAddress, recordView } from "./browser/address.js";
import { ignoreDoublePresses } from "./browser/double-press.js";
import { listenForChanges } from "./browser/events.js";
import { sendDigitsToField } from "./browser/focus.js";
import { keepCopyOfPage, workOffline } from "./browser/offline.js";
import { surviveTranslation } from "./browser/translation.js";
import { startStore } from "./store.js";

// These are the newest browser features that we use, so testing them tests the rest.
if ("findLast" in Array.prototype && "HTMLDialogElement" in window) {
  keepCopyOfPage();
  workOffline();
  surviveTranslation();
  ignoreDoublePresses();
  sendDigitsToField();
  const root = document.createElement("div");
  document.getElementById("cannot-run")?.replaceWith(root);
  const dispatch = startStore(followAddress, (state, dispatch) => {
    recordView(state.view);
    render(<App state={state} dispatch={dispatch} />, root);
  });
  listenForChanges(dispatch);
}
