import type { JSX } from "preact";

/** Drawn rather than typed, because a school's fonts may lack the symbols. */
const PATHS = {
  logo: "M6 7h12M12 12h6M12 17h1.5",
  higher: "M5 12h14M13 6l6 6-6 6",
  lower: "M19 12H5M11 6l-6 6 6 6",
  erase: "M9 5h12v14H9l-6.5-7zM12.5 9.5l5 5M17.5 9.5l-5 5",
  correct: "M5 13l4.5 4.5L19 7",
  line: "M3 12h18M5 8v8M12 9.5v5M19 8v8",
  share: "M12 15V4M8 7.5l4-4 4 4M6 12v8h12v-8",
  // The verdicts' marks have the shapes of the emoji in a shared result.
  best: "M5 5h14v14H5z",
  good: "M12 4a8 8 0 1 0 .01 0z",
  inaccurate: "M12 3l9 9-9 9-9-9z",
  mistake: "M12 1l12 21H0zM10.5 8v7h3V8zM10.5 17v3h3v-3z",
  wasted: "M5 5l14 14M19 5L5 19",
  lucky: "M12 3a9 9 0 1 0 .01 0zM12 10.5a1.5 1.5 0 1 0 .01 0z",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A button's label. Where a phone has no room for it, the styles show the icon in its place. */
export function IconOrLabel({
  name,
  label,
}: {
  readonly name: IconName;
  readonly label: string;
}): JSX.Element {
  return (
    <span class="icon-or-label" title={label}>
      <Icon name={name} />
      <span>{label}</span>
    </span>
  );
}
