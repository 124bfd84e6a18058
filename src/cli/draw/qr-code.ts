import { generate } from "lean-qr/nano";
import { numbersIn } from "../../core/game/range.js";
import { paint } from "../io/output.js";

/** The light margin that a scanner needs, measured in the code's squares. */
const MARGIN = 2;

/** Each line holds two rows of the code. Light squares are drawn, since most terminals are dark. */
export function drawQrCode(text: string): string[] {
  const code = generate(text);
  const coordinates = numbersIn({ min: -MARGIN, max: code.size + MARGIN - 1 });
  const light = (x: number, y: number): number => Number(!code.get(x, y));
  return coordinates
    .filter((y) => y % 2 === 0)
    .map((y) => coordinates.map((x) => " ▀▄█"[light(x, y) + 2 * light(x, y + 1)]).join(""))
    .map((line) => paint(["whiteBright", "bgBlack"], line));
}
