export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/**
 * Windows tools save UTF-16, with a byte-order mark or without. A history starts with ASCII,
 * which shows there as every other byte being zero.
 */
export function encodingOf(bytes: Uint8Array): Encoding {
  const zeros = Array.from(bytes.subarray(2, 8), (byte) => (byte === 0 ? "0" : "x")).join("");
  if (zeros === "x0x0x0") return "utf-16le";
  return zeros === "0x0x0x" ? "utf-16be" : "utf-8";
}
