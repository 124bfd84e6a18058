import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type IconName, IconOrLabel } from "./icon.js";

interface Props {
  readonly label: string;
  readonly icon?: IconName;
  /** Returns undefined if there is nothing to copy. */
  readonly text: () => string | undefined;
  readonly className?: string;
  /** Shown beside what was copied. */
  readonly children?: ComponentChildren;
}

/** A button that copies a text. It also shows the text, since a browser may refuse to copy. */
export function CopyButton({ label, icon, text, className, children }: Props): JSX.Element {
  const [result, setResult] = useState<{ text: string; copied: boolean }>();
  const report = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (result) report.current?.scrollIntoView({ block: "nearest" });
  }, [result]);
  const onClick = async (): Promise<void> => {
    const value = text();
    setResult(value === undefined ? undefined : { text: value, copied: await copy(value) });
  };
  return (
    <>
      <button type="button" class={className} onClick={onClick}>
        {icon ? <IconOrLabel name={icon} label={label} /> : label}
      </button>
      <div ref={report} class="copied" aria-live="polite">
        {result && (
          <div class="card">
            {children}
            <p>
              {result.copied ? "Copied." : "This browser would not copy it. Copy it from here:"}
            </p>
            <code translate={false}>{result.text}</code>
            <button
              type="button"
              class="close"
              aria-label="Close"
              onClick={() => setResult(undefined)}
            >
              ×
            </button>
          </div>
        )}
      </div>
    </>
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyWithoutClipboard(text);
  }
}

/** Plain HTTP has no navigator.clipboard, but the old way of copying a selection still works. */
function copyWithoutClipboard(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  // Outside an open dialog, nothing can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
