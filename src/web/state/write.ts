import type { Step } from "../../core/numbers/step.js";
import { type Writer, writer } from "../../core/numbers/write.js";

/** Groups the digits of numbers from 10,000, since the page is read by people and not scripts. */
export const write: Writer = writer({ groupsFrom: 10_000, isForChildren: true });

export function writerFor({ step }: { readonly step?: Step }): Writer {
  return write.on(step);
}
