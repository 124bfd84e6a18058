import type { ComponentChildren, JSX } from "preact";
import type { Formatter } from "../../../core/numbers/format.js";
import { puzzleOf, type Round } from "../../../core/round/round.js";
import { roundTitle } from "./words.js";

interface Props {
  readonly round: Round;
  readonly format: Formatter;
  /** Labels for what is special about this round, such as being practice. */
  readonly settings: readonly (string | false | undefined)[];
  readonly children?: ComponentChildren;
}

export function RoundHeading({ round, format, ...rest }: Props): JSX.Element {
  const about = puzzleOf(round) ?? format.range(round.game.rules);
  return <Heading title={roundTitle(round)} about={about} {...rest} />;
}

export function Heading({
  title,
  about,
  settings,
  children,
}: Omit<Props, "round" | "format"> & Record<"title" | "about", string>): JSX.Element {
  return (
    <div class="heading">
      <h2 class="title">
        <b>{title}</b> <span translate={false}>{about}</span>
      </h2>
      {children}
      {settings.map(
        (text) =>
          text && (
            <p key={text} class="setting">
              {text}
            </p>
          ),
      )}
    </div>
  );
}
