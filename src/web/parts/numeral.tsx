import type { JSX } from "preact";

/** A number on the line, on its own. A translator would only respell it. */
export function Numeral({ text }: { readonly text: string }): JSX.Element {
  return (
    <span class="numeral" translate={false}>
      {text}
    </span>
  );
}
