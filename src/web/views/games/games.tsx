import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MODES } from "../../../core/modes/modes.js";
import type { Link } from "../../../core/modes/setup.js";
import { onEnter } from "../../browser/focus.js";
import { savePage } from "../../browser/keeping.js";
import type { Page } from "../../parts/page.js";
import { Share } from "../../parts/share.js";
import { compareFromGames } from "../../state/comparing.js";
import type { Card } from "../../state/draft.js";
import { CARDS, cardOf, draftProblem, toLink, withCard } from "../../state/draft.js";
import { toHash } from "../../state/link.js";
import { checkDraft, editDraft, startDraft } from "../../state/navigation.js";
import { today } from "../../store.js";
import { Chips } from "./chips.js";
import { Flag } from "./fields.js";
import { Settings } from "./settings.js";
import { setupText } from "./words.js";

export function GamesView({ state, act }: Page): JSX.Element {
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
    act(checkDraft);
    return problem ? undefined : link;
  };
  const choice = ({ name, title, about }: Card): JSX.Element => (
    <label key={name} class={`card ${name === cardOf(draft).name ? "chosen" : ""}`}>
      <input
        type="radio"
        name="game"
        checked={name === cardOf(draft).name}
        data-focus={name === cardOf(draft).name || undefined}
        onClick={() => act(editDraft(withCard(draft, name, today())))}
      />
      <b>{title}</b> <small>{about}</small>
    </label>
  );
  return (
    <form class="page games" onKeyDown={onEnter(() => act(startDraft))}>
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
        act={act}
        problem={undefined}
        option="coach"
        name="Coach"
        about="Tells you how good each guess is"
      />
      <details ref={settings} class="card settings" onToggle={showSettings}>
        <summary>Settings</summary>
        <Settings draft={draft} act={act} problem={draft.refusals > 0 ? problem : undefined} />
      </details>
      <div class="actions within-reach">
        <p id="setup">{setupText(link, today())}</p>
        <Chips draft={draft} act={act} />
        <button
          type="button"
          class="primary"
          aria-describedby="setup"
          onClick={() => act(startDraft)}
        >
          Start
        </button>
        <Share
          key={toHash(link)}
          label="Copy link"
          link={linkToShare}
          seed={link.options.seed?.trim()}
          offersCode
        />
      </div>
      <div class="tools">
        <button type="button" onClick={() => act(compareFromGames)}>
          Compare games
        </button>
        <button type="button" onClick={savePage}>
          Save this page
        </button>
      </div>
    </form>
  );
}
