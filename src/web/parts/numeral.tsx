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
  return text.split(/(\d+\/\d+)/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const [top, bottom] = piece.split("/");
    return (
      <span key={piece} class="fraction" translate={false}>
        <span>{top}</span>
        <span class="unseen">/</span>
        <span>{bottom}</span>
      </span>
    );
  });
}
