import type { JSX } from "preact";

/** A number outside a sentence. It is kept from translators, which might reformat it. */
export function Numeral({ text }: { readonly text: string }): JSX.Element {
  return (
    <span class="numeral" translate={false}>
      {withStackedFractions(text)}
    </span>
  );
}

/** Draws fractions stacked. A hidden slash stays in the text, for screen readers and copying. */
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

/** Matches the first fraction, with its sign, its whole part, and any punctuation after it. */
const FRACTION = /^(.*?)(-?(?:\d[\d\u202f]* )?)(\d+)\/(\d+)([,.:?]?)(.*)$/s;
