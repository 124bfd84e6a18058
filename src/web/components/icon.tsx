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
