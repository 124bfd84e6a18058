import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Asking {
  readonly question: string;
  readonly detail: string;
  readonly yes: string;
  readonly no: string;
}

interface Props extends Asking {
  readonly onAnswer: (isYes: boolean) => void;
}

/** A modal dialog, which the browser keeps the focus in, and hands it back from. No is the default. */
export function Confirmation({ question, detail, yes, no, onAnswer }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const answer = (isYes: boolean): void => {
    dialog.current?.close();
    onAnswer(isYes);
  };
  return (
    <dialog ref={dialog} class="card" aria-labelledby="question" onClose={() => onAnswer(false)}>
      <h3 id="question">{question}</h3>
      <p>{detail}</p>
      <div class="actions">
        <button type="button" onClick={() => answer(false)}>
          {no}
        </button>
        <button type="button" class="danger" onClick={() => answer(true)}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}
