import { render } from "preact";
import { App } from "./app.js";
import { ignoreDoubles } from "./browser/doubles.js";
import { sendDigitsToField } from "./browser/focus.js";
import { keepCopyOfPage, workOffline } from "./browser/keeping.js";
import { surviveTranslation } from "./browser/translation.js";
import { runPage } from "./store.js";

// These are the newest browser features that we use, so testing them tests the rest.
if ("findLast" in Array.prototype && "HTMLDialogElement" in window) {
  keepCopyOfPage();
  workOffline();
  surviveTranslation();
  ignoreDoubles();
  sendDigitsToField();
  const root = document.createElement("div");
  document.getElementById("cannot-run")?.replaceWith(root);
  runPage((state, act) => render(<App state={state} act={act} />, root));
}
