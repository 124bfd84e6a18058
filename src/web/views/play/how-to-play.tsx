import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { allFitting } from "../../../core/game/candidates.js";
import type { Variant } from "../../../core/variants/variant.js";
import { Bar } from "../../components/bar.js";
import { Modal } from "../../components/modal.js";
import { numberStyle } from "../../components/placement.js";

interface Props {
  readonly variant: Variant;
}

/** The liar's game in three pictured steps, behind one button. */
export function HowToPlay({ variant }: Props): JSX.Element | null {
  const [isOpen, setIsOpen] = useState(false);
  if (!variant.words.howToPlay) return null;
  return (
    <>
      <button type="button" onClick={() => setIsOpen(true)}>
        How to play
      </button>
      {isOpen && (
        <Modal
          label="How to play the liar"
          className="card how-to"
          onClose={() => setIsOpen(false)}
        >
          {(close) => (
            <>
              {/* Focusing the button below would scroll a small screen to the end. */}
              <h2 tabIndex={-1} autofocus>
                How to play the liar
              </h2>
              <Steps variant={variant} />
              <button type="button" class="primary" onClick={close}>
                Got it
              </button>
            </>
          )}
        </Modal>
      )}
    </>
  );
}

function Steps({ variant }: Props): JSX.Element {
  const scale = { min: 1, max: 20 };
  let left = allFitting(scale);
  return (
    <ol>
      {variant.words.howToPlay?.map(({ title, text, turn, aim }, index) => {
        if (turn) left = variant.after(left, turn);
        const ends = [left.fitting, ...left.needLie].flatMap(({ min, max }) => [min, max]);
        return (
          <li key={title}>
            <h3>
              {index + 1}. {title}
            </h3>
            <Bar candidates={left} scale={scale} guess={aim} />
            <div class="labels" translate={false} aria-hidden="true">
              {ends.map((number) => (
                <span key={number} style={numberStyle(number, scale)}>
                  {number}
                </span>
              ))}
              {aim && <b style={numberStyle(aim, scale)}>{aim}</b>}
            </div>
            <p>{text}</p>
          </li>
        );
      })}
    </ol>
  );
}
