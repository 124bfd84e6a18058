// A browser's translator swaps text nodes for its own, and Preact would go on updating the old ones.
// So text is never a child that Preact tracks: it is set whole, as its element's `textContent`.
import { type ComponentChildren, Fragment, h, options, toChildArray, type VNode } from "preact";

/**
 * Numbers that a right-to-left sentence would turn round, or a line break would part: -20, 1–100,
 * 1 3/8, 2026-12-24, and 1 000 with a narrow space. The mark after one goes with it, or it could
 * start the next line.
 */
const FRAGILE =
  /((?:\d{4}-\d\d-\d\d|\B-\d(?:[,.\u202f]?\d)*(?: \d+\/\d+|\/\d+)?|\d(?:[,.]?\d)*(?:[–\u202f]\d(?:[,.]?\d)*| \d+\/\d+)+)[,.:?]?)/;
const TEXT_ONLY = ["bdi", "option", "textarea", "code", "pre"];

export function surviveTranslation(): void {
  options.vnode = ({ type, props }: VNode<{ textContent?: string }>) => {
    if (typeof type !== "string" && type !== Fragment) return;
    const parts = toChildArray(props.children);
    if (!parts.some(isText)) return;
    const text = parts.join("");
    if (typeof type !== "string" || !parts.every(isText)) {
      props.children = inSpans(props.children);
    } else if (FRAGILE.test(text) && !TEXT_ONLY.includes(type)) {
      props.children = withNumbersApart(text);
    } else {
      props.textContent = text;
      props.children = undefined;
    }
  };
}

/** A translator may reorder the pieces, so the key has them all replaced whenever the text changes. */
function withNumbersApart(text: string): ComponentChildren {
  const pieces = text
    .split(FRAGILE)
    .map((piece, place) => (place % 2 === 0 ? piece : h("bdi", { translate: false }, piece)));
  return h("span", { key: text }, pieces);
}

function inSpans(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(inSpans);
  return isText(child) ? h("span", null, child) : child;
}

function isText(child: unknown): child is string | number {
  return typeof child === "string" || typeof child === "number";
}
