// A browser's translator swaps text nodes for its own, and Preact would go on updating the old ones.
// So text is never a child that Preact tracks: it is set whole, as its element's `textContent`.
import { type ComponentChildren, Fragment, h, options, toChildArray, type VNode } from "preact";

export function surviveTranslation(): void {
  options.vnode = ({ type, props }: VNode<{ textContent?: string }>) => {
    if (typeof type !== "string" && type !== Fragment) return;
    const parts = toChildArray(props.children);
    if (!parts.some(isText)) return;
    if (type !== Fragment && parts.every(isText)) {
      props.textContent = parts.join("");
      props.children = undefined;
    } else {
      props.children = inSpans(props.children);
    }
  };
}

function inSpans(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(inSpans);
  return isText(child) ? h("span", null, child) : child;
}

function isText(child: unknown): child is string | number {
  return typeof child === "string" || typeof child === "number";
}
