import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ticks } from "../../core/coach/number-line.js";
import { isCandidate } from "../../core/game/candidates.js";
import { status } from "../../core/game/game.js";
import { contains, size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import { type Formatter, longestLabel } from "../../core/numbers/format.js";
import { type Board, candidatesOf, viewOf } from "../../core/variants/board.js";
import { Bands, Overview } from "./bands.js";
import { Icon } from "./icon.js";
import { Numeral } from "./numeral.js";
import { fitLabels, type LineMetrics, numberStyle, rangeStyle } from "./placement.js";
import { hasTiles, Tiles } from "./tiles.js";

interface LineProps {
  readonly board: Board;
  readonly format: Formatter;
  /** The number to point at: the one being typed, asked about or revealed. */
  readonly pointer?: number;
  /** The best guesses, while a hint is shown. */
  readonly hint?: readonly Range[];
  /** Called on a tap. A tap on the line is imprecise, so it fills the field and does not guess. */
  readonly onPick?: (number: number) => void;
}

/** The line waits this long before it zooms in, so that the player sees the candidates shrink. */
const ZOOM_DELAY_MS = 450;
/** With this many pixels for each number, the line shows them as cells that can be counted. */
const MIN_CELL_WIDTH = 6;

export function NumberLine(props: LineProps): JSX.Element {
  return hasTiles(props.board, props.format) ? <Tiles {...props} /> : <Line {...props} />;
}

function Line({ board, format, pointer, hint, onPick }: LineProps): JSX.Element {
  const { rules, turns } = board.game;
  const candidates = candidatesOf(board);
  const view = useDelayed(viewOf(board));
  const [element, metrics] = useMeasurements();
  const [hovered, setHovered] = useState<number>();

  const inView = (number: number): boolean => contains(view, number);
  // A stacked fraction is only as wide as its denominator.
  const isStacked = board.step !== undefined && board.step.places === undefined;
  const digits = longestLabel(view, format) - (isStacked ? 2 : 0);
  const marks = ticks(
    view,
    Math.min(20, metrics.width / metrics.digit / (digits + 1.5)),
    board.step?.parts,
  );
  const ends = [rules.min, rules.max].filter(inView);
  const hintEnds = hint?.flatMap(({ min, max }) => [min, max]).filter(inView) ?? [];
  const labels = fitLabels([...hintEnds, ...ends, ...marks], view, metrics, 0.6, format);
  const guessed = new Map(
    turns.filter(({ guess }) => inView(guess)).map((turn) => [turn.guess, turn.answer]),
  );
  const aim = [onPick && hovered, pointer].find((number) => number !== undefined && inView(number));
  const newestFirst = [...guessed.keys()].reverse();
  const pins = fitLabels(
    aim === undefined ? newestFirst : [aim, ...newestFirst],
    view,
    metrics,
    3.4,
    format,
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
      <div key={number} class={`pin ${answer ?? "aim"}`} style={numberStyle(number, view)}>
        {pins.has(number) && (
          <span class={`chip ${answer ?? ""}`} style={{ marginLeft: `${pins.get(number)}px` }}>
            <Numeral text={format.number(number)} />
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
      aria-label={`Number line from ${format.number(view.min)} to ${format.number(view.max)}`}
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
          {metrics.width / size(view) >= MIN_CELL_WIDTH && (
            <div class="cells" style={{ backgroundSize: `${100 / size(view)}%` }} />
          )}
          {hint?.map((part) => (
            <div key={part.min} class="hinted" style={rangeStyle(part, view)} />
          ))}
        </div>
        {[...labels].map(([number, shift]) => (
          <div
            key={`tick ${number}`}
            class={`tick ${isCandidate(candidates, number) ? "" : "out"}`}
            style={numberStyle(number, view)}
          >
            <span data-number={number} style={{ marginLeft: `${shift}px` }}>
              <Numeral text={format.number(number)} />
            </span>
          </div>
        ))}
        {[...guessed.keys()].map(pin)}
        {aim !== undefined && !guessed.has(aim) && pin(aim)}
      </div>
      {onPick && turns.length === 0 && <p class="aside tip">Tap the line, or type a number.</p>}
      <Overview whole={rules} view={view} candidates={candidates} format={format} />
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

function useMeasurements(): [{ current: HTMLDivElement | null }, LineMetrics] {
  const element = useRef<HTMLDivElement>(null);
  const [metrics, setMetrics] = useState<LineMetrics>({ width: 300, digit: 10 });
  useLayoutEffect(() => {
    const measure = (): void => {
      if (!element.current) return;
      // The widest common fonts have bold digits of 0.7 em.
      const digit = Number.parseFloat(getComputedStyle(element.current).fontSize) * 0.7;
      setMetrics({ width: element.current.clientWidth, digit });
    };
    measure();
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, metrics];
}
