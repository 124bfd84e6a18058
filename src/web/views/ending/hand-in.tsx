import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { handInHash, MAX_NAME_LENGTH } from "../../../core/compare/hand-in.js";
import type { Round } from "../../../core/round/round.js";
import { withAddress } from "../../browser/address.js";
import { onEnter } from "../../browser/focus.js";
import { CopyButton } from "../../components/copy-button.js";
import { Modal } from "../../components/modal.js";
import { isSecondTry } from "../../storage/tries.js";

interface Props {
  readonly round: Round;
  readonly roundNumber: number;
}

/** Asks for a name, and copies a link that holds the whole game. Nothing is sent or stored. */
export function HandInButton({
  isMain,
  ...props
}: Props & { readonly isMain?: boolean }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class={isMain ? "primary" : ""} onClick={() => setIsOpen(true)}>
        Hand in
      </button>
      {isOpen && (
        <Modal label="Hand in" className="card hand-in" onClose={() => setIsOpen(false)}>
          {(close) => <HandInForm {...props} close={close} />}
        </Modal>
      )}
    </>
  );
}

function HandInForm({
  round,
  roundNumber,
  close,
}: Props & { readonly close: () => void }): JSX.Element {
  const [name, setName] = useState("");
  const isSecond = useMemo(() => isSecondTry(round), [round]);
  const hash = handInHash(round, roundNumber, name, isSecond);
  return (
    <>
      <h3>Hand in this game</h3>
      <p>
        {hash
          ? "Copy its link, and paste that where your teacher asks."
          : "This game does not fit in a link."}
      </p>
      {isSecond && (
        <p>This number was played or shown here before. The link says it is a second try.</p>
      )}
      <label class="field">
        Your name, if you like
        <input
          type="text"
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={onEnter(() =>
            document.querySelector<HTMLElement>(".hand-in .primary")?.click(),
          )}
        />
      </label>
      <div class="actions">
        {hash && (
          <CopyButton
            key={hash}
            label="Copy link"
            className="primary"
            text={() => withAddress(hash)}
          />
        )}
        <button type="button" onClick={close}>
          Done
        </button>
      </div>
    </>
  );
}
