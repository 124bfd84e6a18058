import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MODES } from "../../../core/modes/modes.js";
import type { Link } from "../../../core/modes/setup.js";
import { onEnter } from "../../browser/focus.js";
import { savePage } from "../../browser/offline.js";
import { Share } from "../../components/share.js";
import type { ViewProps } from "../../components/view-props.js";
import { CARDS, type Card, cardOf, draftProblem, toLink, withCard } from "../../state/draft.js";
import { checkDraft, editDraft, startDraft } from "../../state/form.js";
import { leadClass } from "../../state/lesson.js";
import { toHash } from "../../state/link.js";
import { show } from "../../state/navigation.js";
import { today } from "../../store.js";
import { Chips } from "./chips.js";
import { Flag } from "./fields.js";
import { Settings } from "./settings.js";
import { setupText } from "./words.js";

export function GamesView({ state, dispatch }: ViewProps): JSX.Element {
  const { draft } = state;
  const link = toLink(draft);
  const problem = draftProblem(draft, today());
  const settings = useRef<HTMLDetailsElement>(null);

  useLayoutEffect(() => {
    if (draft.refusals === 0 || !settings.current) return;
    settings.current.open = true;
    document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus({ preventScroll: true });
    document.getElementById("problem")?.scrollIntoView({ block: "center" });
  }, [draft.refusals]);

  // On a short screen the settings would open behind Start. An error scrolls itself into view.
  const showSettings = (): void => {
    if (!document.getElementById("problem")) settings.current?.scrollIntoView({ block: "nearest" });
  };
  const linkToShare = (): Link | undefined => {
    dispatch(checkDraft);
    return problem ? undefined : link;
  };
  const choice = ({ name, title, about }: Card): JSX.Element => (
    <label key={name} class={`card ${name === cardOf(draft).name ? "chosen" : ""}`}>
      <input
        type="radio"
        name="game"
        checked={name === cardOf(draft).name}
        data-focus={name === cardOf(draft).name || undefined}
        onClick={() => dispatch(editDraft(withCard(draft, name)))}
      />
      <b>{title}</b> <small>{about}</small>
    </label>
  );
  return (
    <form class="page games" onKeyDown={onEnter(() => dispatch(startDraft))}>
      <fieldset class="choices">
        <legend>
          <h2>Choose a game</h2>
        </legend>
        <fieldset class="difficulties">
          <legend>
            <b>{MODES.magic.title}</b> <small>{MODES.magic.card}</small>
          </legend>
          {CARDS.filter(({ mode }) => mode === "magic").map(choice)}
        </fieldset>
        {CARDS.filter(({ mode }) => mode !== "magic").map(choice)}
      </fieldset>
      <Flag
        draft={draft}
        dispatch={dispatch}
        problem={undefined}
        option="coach"
        name="Coach"
        about="Tells you how good each guess is"
      />
      <details ref={settings} class="card settings" onToggle={showSettings}>
        <summary>Settings</summary>
        <Settings
          draft={draft}
          dispatch={dispatch}
          problem={draft.refusals > 0 ? problem : undefined}
        />
      </details>
      <div class="actions within-reach">
        <p id="setup">{setupText(link, today())}</p>
        <Chips draft={draft} dispatch={dispatch} />
        <button
          type="button"
          class="primary"
          aria-describedby="setup"
          onClick={() => dispatch(startDraft)}
        >
          Start
        </button>
        <Share
          key={toHash(link)}
          label="Copy link"
          link={linkToShare}
          seed={link.options.seed?.trim()}
          round={link.round}
          offersCode
        />
      </div>
      <div class="tools">
        <button type="button" onClick={() => dispatch(show({ name: "join" }))}>
          Join a class
        </button>
        <button type="button" onClick={() => dispatch(leadClass)}>
          Lead a class
        </button>
        <button type="button" onClick={savePage}>
          Save this page
        </button>
      </div>
    </form>
  );
}
