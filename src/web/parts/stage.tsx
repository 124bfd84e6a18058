import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The steps by which a stage gives way, as frame.css has them. After the last, it scrolls. */
const SQUEEZES = ["tight", "tighter", "tightest"];

/** All that is said and shown in a round. In a frame, it has only the room that the keys leave. */
export function Stage({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // Only the last step is taken back when there is room again, so that the type does not jump about.
  const squeeze = (): void => {
    const stage = element.current;
    stage?.classList.remove(...SQUEEZES.slice(-1));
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
