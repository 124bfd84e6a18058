import type { JSX } from "preact";
import { Modal } from "./modal.js";

export interface ConfirmationText {
  readonly question: string;
  readonly detail: string;
  readonly yes: string;
  readonly no: string;
}

interface Props extends ConfirmationText {
  readonly onAnswer: (isYes: boolean) => void;
}

/** A yes-or-no dialog. The No button has the focus at first, and Escape also answers no. */
export function Confirmation({ question, detail, yes, no, onAnswer }: Props): JSX.Element {
  return (
    <Modal label={question} className="card" onClose={() => onAnswer(false)}>
      {(close) => {
        const answer = (isYes: boolean) => (): void => {
          close();
          onAnswer(isYes);
        };
        return (
          <>
            <h3>{question}</h3>
            <p>{detail}</p>
            <div class="actions">
              <button type="button" onClick={answer(false)}>
                {no}
              </button>
              <button type="button" class="danger" onClick={answer(true)}>
                {yes}
              </button>
            </div>
          </>
        );
      }}
    </Modal>
  );
}
