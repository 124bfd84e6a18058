// Shares a link, by copying it or by showing a QR code large enough for a projector.

import { generate } from "lean-qr/nano";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../core/modes/setup.js";
import { hasAddress, isLocalAddress, toAddress } from "../browser/address.js";
import { today } from "../store.js";
import { CopyButton } from "./copy-button.js";
import type { IconName } from "./icon.js";
import { Modal } from "./modal.js";

interface Props {
  readonly label: string;
  readonly icon?: IconName;
  /** Returns undefined if there is nothing to share. */
  readonly link: () => Link | undefined;
  /** The round's seed, if it has one. It is shown too, for players who cannot open the link. */
  readonly seed: string | undefined;
  readonly round?: number;
  readonly offersCode?: boolean;
  readonly onShare?: () => void;
}

function seedAdvice(round: number): string {
  const step =
    round > 1 ? `Under Games, choose round ${round}, and type the seed` : "Type it under Games";
  return `A seed is a word that picks the number. On the same range, this one gives the same number anywhere. ${step}:`;
}

export function Share({
  label,
  icon,
  link,
  seed,
  round = 1,
  offersCode,
  onShare,
}: Props): JSX.Element | null {
  const [shown, setShown] = useState<string>();
  const address = (): string | undefined => {
    onShare?.();
    const shared = link();
    return shared && toAddress(shared, today());
  };
  // With no address there is no link to give, but a seed still leads to the same number.
  if (!hasAddress()) {
    return seed ? (
      <CopyButton
        label="Copy the seed"
        icon={icon}
        text={() => {
          onShare?.();
          return seed;
        }}
      >
        <p>{seedAdvice(round)}</p>
      </CopyButton>
    ) : null;
  }
  const advice = (
    <>
      {isLocalAddress() && <p class="refusal">This address works only on this computer.</p>}
      {isLocalAddress() && !seed && (
        <p>
          A seed is a word that picks the number. Under Games, one seed gives everyone one number.
        </p>
      )}
      {seed && <p>{seedAdvice(round)}</p>}
      {seed && (
        <code class="seed" translate={false}>
          {seed}
        </code>
      )}
    </>
  );
  return (
    <>
      <CopyButton label={label} icon={icon} text={address}>
        {advice}
      </CopyButton>
      {offersCode && (
        <button type="button" onClick={() => setShown(address())}>
          QR code
        </button>
      )}
      {shown && (
        <QrCodeDialog address={shown} onClose={() => setShown(undefined)}>
          {isLocalAddress() && advice}
        </QrCodeDialog>
      )}
    </>
  );
}

/** A QR code holds only slightly more characters than this. */
const MAX_ADDRESS_LENGTH = 2900;

function QrCodeDialog({
  address,
  onClose,
  children,
}: {
  address: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) generate(address).toCanvas(canvas.current, { off: [255, 255, 255] });
  }, []);
  return (
    <Modal label="QR code" className="projected" onClose={onClose}>
      {(close) => (
        <>
          {address.length <= MAX_ADDRESS_LENGTH ? (
            <canvas ref={canvas} role="img" aria-label="The link as a QR code" />
          ) : (
            <p>This link is too long for a QR code.</p>
          )}
          <div>
            <p class="address" translate={false}>
              {address.split(/(?=[#&])/).map((part) => (
                <span key={part}>{part}</span>
              ))}
            </p>
            {children}
            <button type="button" onClick={close}>
              Close
            </button>
          </div>
        </>
      )}
    </Modal>
  );
}
