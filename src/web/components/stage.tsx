import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Classes in frame.css that shrink a crowded stage, in order. If all three fail, it scrolls. */
const SHRINK_CLASSES = ["tight", "tighter", "tightest"];

/** A round's messages and number line. On a touch screen it gets the space above the keys. */
export function Stage({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // Only the last class is ever undone on a render, or the text would resize with every guess.
  const shrink = (): void => {
    const stage = element.current;
    stage?.classList.remove(...SHRINK_CLASSES.slice(-1));
    for (const step of SHRINK_CLASSES) {
      if (stage && stage.scrollHeight > stage.clientHeight) stage.classList.add(step);
    }
  };
  useLayoutEffect(shrink);
  useLayoutEffect(() => {
    const refit = (): void => {
      element.current?.classList.remove(...SHRINK_CLASSES);
      shrink();
    };
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, []);
  return (
    <div ref={element} class="stage">
      {children}
    </div>
  );
}
