// Prints the milliseconds that the slowest verdict takes on 1,000 numbers. bench.js bundles it.
import { status } from "../src/core/game/game.js";
import { lyingHost } from "../src/core/liar/hosts.js";
import { candidatesOf, startBoard, withGuesses } from "../src/core/variants/board.js";
import { LIAR } from "../src/core/variants/variant.js";

let slowest = 0;
// Evenly spread guesses and numbers, starting with a solver that knows nothing yet.
for (let number = 1; number <= 1000; number += 37) {
  const host = lyingHost(number, number % 7);
  let board = startBoard({ rules: { min: 1, max: 1000, limit: 14 }, variant: LIAR });
  for (let turn = 0; status(board.game) === "playing"; turn++) {
    const guess = 1 + ((number * 13 + turn * 383 + 487) % 1000);
    const start = performance.now();
    LIAR.judge(candidatesOf(board), guess, 14 - turn);
    slowest = Math.max(slowest, performance.now() - start);
    board = withGuesses(board, host, [guess]);
  }
}
console.error(slowest);
