import type { JSX } from "preact";

/** A number on the line, on its own. A translator would only respell it. */
export function Numeral({ text }: { readonly text: string }): JSX.Element {
  return (
    <span class="numeral" translate={false}>
      {withStackedFractions(text)}
    </span>
  );
}

/** The text stays as it was, slash and all, for screen readers and for copying. */
export function withStackedFractions(text: string): (string | JSX.Element)[] {
  const [, before = text, whole, top, bottom, mark, after = ""] = FRACTION.exec(text) ?? [];
  if (!top) return [text];
  return [
    before,
    <bdi key={text} translate={false}>
      {whole}
      <span class="fraction">
        <span>{top}</span>
        <span class="unseen">/</span>
        <span>{bottom}</span>
      </span>
      {mark}
    </bdi>,
    ...withStackedFractions(after),
  ];
}

/** The first fraction, with its sign, its whole part, and any mark after it. */
const FRACTION = /^(.*?)(-?(?:\d[\d\u202f]* )?)(\d+)\/(\d+)([,.:?]?)(.*)$/s;
