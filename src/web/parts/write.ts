import { PLAIN, type Writer } from "../../core/numbers/write.js";
/** How the page writes numbers. */
export const write: Writer = PLAIN;
