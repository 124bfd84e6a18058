import type { Step } from "../../core/numbers/step.js";
import { type Writer, writer } from "../../core/numbers/write.js";

/** No script reads the page, so it groups numbers of five digits or more. */
export const write: Writer = writer({ groupsFrom: 10_000, isForChildren: true });

export function writerFor({ step }: { readonly step?: Step }): Writer {
  return write.on(step);
}
