import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ticks } from "../../core/coach/number-line.js";
import { isCandidate } from "../../core/game/candidates.js";
import { status } from "../../core/game/game.js";
import { contains, size } from "../../core/game/range.js";
import type { Range } from "../../core/game/vocabulary.js";
import { longestLabel, type Writer } from "../../core/numbers/write.js";
import type { Board } from "../../core/variants/board.js";
import { candidatesOf, viewOf } from "../../core/variants/board.js";
import { Bands, Overview } from "./bands.js";
import { Icon } from "./icon.js";
import { Numeral } from "./numeral.js";
import { at, fitLabels, type Room } from "./placement.js";
import { hasTiles, Tiles } from "./tiles.js";

interface LineProps {
  readonly board: Board;
  readonly write: Writer;
  /** The number to point at: the one being typed, asked about or revealed. */
  readonly pointer?: number;
  /** Called on a tap. A tap on the line is imprecise, so it fills the field and does not guess. */
  readonly onPick?: (number: number) => void;
}

/** Long enough to see the candidates shrink before the line zooms in on them. */
const ZOOM_DELAY_MS = 450;
/** With this many pixels for each number, the line shows them as cells that can be counted. */
const NARROWEST_CELL = 6;

export function NumberLine(props: LineProps): JSX.Element {
  return hasTiles(props.board, props.write) ? <Tiles {...props} /> : <Line {...props} />;
}

function Line({ board, write, pointer, onPick }: LineProps): JSX.Element {
  const { rules, turns } = board.game;
  const candidates = candidatesOf(board);
  const view = useDelayed(viewOf(board));
  const [element, room] = useMeasurements();
  const [hovered, setHovered] = useState<number>();

  const inView = (number: number): boolean => contains(view, number);
  // A stacked fraction is only as wide as its denominator.
  const isStacked = board.step !== undefined && board.step.places === undefined;
  const digits = longestLabel(view, write) - (isStacked ? 2 : 0);
  const marks = ticks(
    view,
    Math.min(20, room.width / room.digit / (digits + 1.5)),
    board.step?.parts,
  );
  const ends = [rules.min, rules.max].filter(inView);
  const labels = fitLabels([...ends, ...marks], view, room, 0.6, write);
  const guessed = new Map(
    turns.filter(({ guess }) => inView(guess)).map((t) => [t.guess, t.answer]),
  );
  const aim = [onPick && hovered, pointer].find((number) => number !== undefined && inView(number));
  const newestFirst = [...guessed.keys()].reverse();
  const pins = fitLabels(
    aim === undefined ? newestFirst : [aim, ...newestFirst],
    view,
    room,
    3.4,
    write,
  );

  const numberAt = ({ clientX, target }: MouseEvent): number => {
    // A label is wider than its number's place on the line. All of the label picks that number.
    const label = target instanceof Element ? target.closest<HTMLElement>("[data-number]") : null;
    if (label) return Number(label.dataset.number);
    const box = element.current?.getBoundingClientRect() ?? { left: 0, width: 1 };
    const offset = Math.floor(((clientX - box.left) / box.width) * size(view));
    return Math.max(view.min, Math.min(view.max, view.min + offset));
  };
  const pin = (number: number): JSX.Element => {
    const answer = guessed.get(number);
    return (
      <div key={number} class={`pin ${answer ?? "aim"}`} style={at(number, view)}>
        {pins.has(number) && (
          <span class={`chip ${answer ?? ""}`} style={{ marginLeft: `${pins.get(number)}px` }}>
            <Numeral text={write.number(number)} />
            {answer && <Icon name={answer} />}
          </span>
        )}
      </div>
    );
  };

  return (
    <div
      class="number-line"
      role="img"
      aria-label={`Number line from ${write.number(view.min)} to ${write.number(view.max)}`}
    >
      {/* biome-ignore lint/a11y: a shortcut for pointers; the keyboard types into the field */}
      <div
        ref={element}
        class={`scale ${isStacked ? "stacked" : ""} ${onPick ? "pickable" : ""}`}
        onClick={(event) => {
          setHovered(undefined);
          onPick?.(numberAt(event));
        }}
        onPointerMove={(event) =>
          setHovered(event.pointerType === "mouse" ? numberAt(event) : undefined)
        }
        onPointerLeave={() => setHovered(undefined)}
      >
        <div class="track">
          <Bands candidates={candidates} view={view} isHit={status(board.game) === "won"} />
          {room.width / size(view) >= NARROWEST_CELL && (
            <div class="cells" style={{ backgroundSize: `${100 / size(view)}%` }} />
          )}
        </div>
        {[...labels].map(([number, shift]) => (
          <div
            key={`tick ${number}`}
            class={`tick ${isCandidate(candidates, number) ? "" : "out"}`}
            style={at(number, view)}
          >
            <span data-number={number} style={{ marginLeft: `${shift}px` }}>
              <Numeral text={write.number(number)} />
            </span>
          </div>
        ))}
        {[...guessed.keys()].map(pin)}
        {aim !== undefined && !guessed.has(aim) && pin(aim)}
      </div>
      {onPick && turns.length === 0 && <p class="aside tip">Tap the line, or type a number.</p>}
      <Overview whole={rules} view={view} candidates={candidates} write={write} />
    </div>
  );
}

function useDelayed(view: Range): Range {
  const [shown, setShown] = useState(view);
  useEffect(() => {
    const timer = setTimeout(() => setShown(view), ZOOM_DELAY_MS);
    return () => clearTimeout(timer);
  }, [view.min, view.max]);
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? view : shown;
}

function useMeasurements(): [{ current: HTMLDivElement | null }, Room] {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 300, digit: 10 });
  useLayoutEffect(() => {
    const measure = (): void => {
      if (!element.current) return;
      // The widest common fonts have bold digits of 0.7 em.
      const digit = Number.parseFloat(getComputedStyle(element.current).fontSize) * 0.7;
      setRoom({ width: element.current.clientWidth, digit });
    };
    measure();
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, room];
}
