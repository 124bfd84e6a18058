// What a class needs in order to join: the word, and a QR code where that can work.

import type { JSX } from "preact";
import { MAX_LINE_LENGTH } from "../../../core/text/typed.js";
import { hasPublicAddress, toAddress } from "../../browser/address.js";
import { QrCode } from "../../components/qr-code.js";
import { Share } from "../../components/share.js";
import type { ViewProps } from "../../components/view-props.js";
import {
  classSetup,
  hasOtherHost,
  invitation,
  isStandard,
  setWord,
  suggestAnother,
} from "../../state/lesson.js";
import { today } from "../../store.js";
import { setupText } from "../games/words.js";

export function Invitation({
  state,
  dispatch,
  word,
  hasGames,
}: ViewProps & { readonly word: string; readonly hasGames: boolean }): JSX.Element {
  const setup = classSetup(state.draft);
  const link = invitation(setup, word);
  return (
    <section class="invitation">
      <h3>Press Games and Join a class, then type</h3>
      <input
        aria-label="The class's word"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        maxLength={MAX_LINE_LENGTH}
        style={{ "--letters": word.length }}
        readOnly={hasGames}
        placeholder={word}
        value={state.draft.fields.seed ?? word}
        onInput={({ currentTarget }) => dispatch(setWord(currentTarget.value))}
      />
      {hasPublicAddress() && !hasGames && <QrCode address={toAddress(link, today())} />}
      <p>
        {setupText(setup, today())}{" "}
        {hasOtherHost(state.draft) &&
          "The word picks the number, whoever would pick it under Games."}
      </p>
      {!isStandard(setup) && (
        <p class="refusal">
          A word alone gives the usual 1–100. Pupils who type it must first copy your set-up under
          Games, and tick it as they join.
        </p>
      )}
      <div class="switch">
        {!hasGames && (
          <button type="button" onClick={() => dispatch(suggestAnother)}>
            Another word
          </button>
        )}
        {hasPublicAddress() && (
          <Share key={word} label="Copy link" link={() => link} seed={undefined} offersCode />
        )}
      </div>
    </section>
  );
}
