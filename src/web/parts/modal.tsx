import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly look: string;
  /** For Escape, and for the buttons that call `close`. */
  readonly onClose: () => void;
  readonly children: (close: () => void) => ComponentChildren;
}

/** The browser keeps the focus in it, and hands the focus back when it closes. */
export function Modal({ label, look, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={look} aria-label={label} onClose={onClose}>
      {children(() => dialog.current?.close())}
    </dialog>
  );
}
