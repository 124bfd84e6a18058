import type { ComponentChildren, JSX } from "preact";
import { withStackedFractions } from "./numeral.js";

export interface MessageProps {
  readonly headline: string;
  /** The guess that the headline answers. */
  readonly chip?: ComponentChildren;
  /** "sentence" uses smaller type than a short answer, and "won" is the style of a win. */
  readonly className?: "sentence" | "won";
  /** When a game ends, the message takes the focus, so that a stray key presses no button. */
  readonly isEnd?: boolean;
  /** The sentences under the headline. False and undefined entries are skipped. */
  readonly notes: readonly (string | false | undefined)[];
  /** A sentence for screen readers, about something that the page shows as a picture. */
  readonly spoken?: string;
}

/** What the host says. It is a live region, so screen readers hear each change. */
export function Message({
  headline,
  chip,
  className,
  isEnd,
  notes,
  spoken,
}: MessageProps): JSX.Element {
  return (
    <div id="message" class="message" role="status" tabIndex={-1} data-focus={isEnd}>
      <p key={[headline, ...notes].join()} class={`headline ${className ?? ""}`}>
        {chip}
        <span class="said">{withStackedFractions(headline)}</span>
      </p>
      <p class="detail">{notes.map((note) => note && <span key={note}>{note} </span>)}</p>
      {spoken && <p class="unseen">{spoken}</p>}
    </div>
  );
}
