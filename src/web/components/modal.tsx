import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly className: string;
  /** Called when Escape is pressed, or when a child calls `close`. */
  readonly onClose: () => void;
  readonly children: (close: () => void) => ComponentChildren;
}

/** A native modal dialog. The browser traps the focus inside, and restores it on closing. */
export function Modal({ label, className, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={className} aria-label={label} onClose={onClose}>
      {children(() => dialog.current?.close())}
    </dialog>
  );
}
