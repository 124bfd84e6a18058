// A browser's translator replaces text nodes, and Preact would keep updating the old ones. To avoid
// that, all text is set as an element's `textContent`, and never as a child that Preact tracks.
import { type ComponentChildren, Fragment, h, options, toChildArray, type VNode } from "preact";

/**
 * Numbers that right-to-left text would reorder, or a line break would split: -20, 1–100, 1 3/8,
 * 2026-12-24, and 1 000 with a narrow space. Punctuation after the number is matched too, so that
 * it cannot wrap onto the next line.
 */
const UNBREAKABLE =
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
    } else if (UNBREAKABLE.test(text) && !TEXT_ONLY.includes(type)) {
      props.children = withNumbersApart(text);
    } else {
      props.textContent = text;
      props.children = undefined;
    }
  };
}

/** A translator may reorder the pieces, so the `key` makes Preact rebuild them for a new text. */
function withNumbersApart(text: string): ComponentChildren {
  const pieces = text
    .split(UNBREAKABLE)
    .map((piece, index) => (index % 2 === 0 ? piece : h("bdi", { translate: false }, piece)));
  return h("span", { key: text }, pieces);
}

function inSpans(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(inSpans);
  return isText(child) ? h("span", null, child) : child;
}

function isText(child: unknown): child is string | number {
  return typeof child === "string" || typeof child === "number";
}
