// Shares a link, by copying it or by showing a QR code large enough for a projector.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../../core/modes/setup.js";
import { hasAddress, hasPublicAddress, hasWebAddress, toAddress } from "../browser/address.js";
import { today } from "../store.js";
import { CopyButton } from "./copy-button.js";
import type { IconName } from "./icon.js";
import { QrCodeDialog } from "./qr-code.js";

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

const ONLY_HERE = "This address works only on this computer.";
const ONLY_ENDING =
  "This page is a file, so this is only a link's ending. To use it, open the page, and add it to the end of the address.";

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
  const isLocal = !hasPublicAddress();
  const advice = (
    <>
      {isLocal && <p class="refusal">{hasWebAddress() ? ONLY_HERE : ONLY_ENDING}</p>}
      {isLocal && !seed && (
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
      {offersCode && !isLocal && (
        <button type="button" onClick={() => setShown(address())}>
          QR code
        </button>
      )}
      {shown && <QrCodeDialog address={shown} onClose={() => setShown(undefined)} />}
    </>
  );
}
