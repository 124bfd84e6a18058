import type { JSX } from "preact";

/** Drawn rather than typed, because a school's fonts may lack the symbols. */
const PATHS = {
  logo: "M6 7h12M12 12h6M12 17h1.5",
  higher: "M5 12h14M13 6l6 6-6 6",
  lower: "M19 12H5M11 6l-6 6 6 6",
  erase: "M9 5h12v14H9l-6.5-7zM12.5 9.5l5 5M17.5 9.5l-5 5",
  correct: "M5 13l4.5 4.5L19 7",
} as const;

export function Icon({ name }: { readonly name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
