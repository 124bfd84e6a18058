import { generate } from "lean-qr/nano";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Modal } from "./modal.js";

/** A QR code holds only slightly more characters than this. */
const MAX_ADDRESS_LENGTH = 2900;

export function QrCode({ address }: { readonly address: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) generate(address).toCanvas(canvas.current, { off: [255, 255, 255] });
  }, [address]);
  if (address.length > MAX_ADDRESS_LENGTH) return <p>This link is too long for a QR code.</p>;
  return <canvas ref={canvas} role="img" aria-label="The link as a QR code" />;
}

/** A QR code that fills a projector, with its address. */
export function QrCodeDialog({
  address,
  onClose,
}: {
  readonly address: string;
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <Modal label="QR code" className="projected" onClose={onClose}>
      {(close) => (
        <>
          <QrCode address={address} />
          <div>
            <p class="address" translate={false}>
              {address.split(/(?=[#&])/).map((part) => (
                <span key={part}>{part}</span>
              ))}
            </p>
            <button type="button" onClick={close}>
              Close
            </button>
          </div>
        </>
      )}
    </Modal>
  );
}
