import { createFormatter, type Formatter } from "../../core/numbers/format.js";
import type { Step } from "../../core/numbers/step.js";

/** Groups the digits of numbers from 10,000, since the page is read by people and not scripts. */
export const format: Formatter = createFormatter({
  groupsFrom: 10_000,
  spellsOutFractionRanges: true,
});

export function formatterFor({ step }: { readonly step?: Step }): Formatter {
  return format.on(step);
}
