import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The steps by which a stage gives way, as frame.css has them. After the last, it scrolls. */
const SQUEEZES = ["tight", "tighter", "tightest"];

/** All that is said and shown in a round. In a frame, it has only the room that the keys leave. */
export function Stage({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // It never loosens again by itself, so that the type does not jump from turn to turn.
  const squeeze = (): void => {
    const stage = element.current;
    for (const step of SQUEEZES) {
      if (stage && stage.scrollHeight > stage.clientHeight) stage.classList.add(step);
    }
  };
  useLayoutEffect(squeeze);
  useLayoutEffect(() => {
    const refit = (): void => {
      element.current?.classList.remove(...SQUEEZES);
      squeeze();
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
