// Prints the milliseconds that the slowest verdict takes on 1,000 numbers. bench.js bundles it.
import { makeGuess, startGame, status } from "../src/core/game/game.js";
import { lyingHost } from "../src/core/liar/hosts.js";
import { reviewLastLiarTurn } from "../src/core/liar/review.js";

let slowest = 0;
// Evenly spread guesses and numbers, starting with a solver that knows nothing yet.
for (let number = 1; number <= 1000; number += 37) {
  const host = lyingHost(number, number % 7);
  let game = startGame({ min: 1, max: 1000, limit: 14 });
  while (status(game) === "playing") {
    const guess = 1 + ((number * 13 + game.turns.length * 383 + 487) % 1000);
    const answer = host(game, guess);
    game = makeGuess(game, guess, () => answer);
    const start = performance.now();
    reviewLastLiarTurn(game);
    slowest = Math.max(slowest, performance.now() - start);
  }
}
console.error(slowest);
