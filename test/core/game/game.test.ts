import fc from "fast-check";
import { expect, test } from "vitest";
import { worstCase } from "../../../src/core/coach/perfect-play.js";
import {
  candidates,
  giveUp,
  guessesLeft,
  makeGuess,
  startGame,
  status,
} from "../../../src/core/game/game.js";
import { deviousHost, fixedHost } from "../../../src/core/game/hosts.js";
import { contains, size } from "../../../src/core/game/range.js";
import { MODES } from "../../../src/core/modes/modes.js";
import { anyGame, anyRange, halve, played } from "../../support/games.js";

test("binary search finds every number from 1 to 1000 within ten guesses", () => {
  for (let number = 1; number <= 1000; number++) {
    const game = halve(MODES.classic.rules, fixedHost(number));
    expect(status(game)).toBe("won");
    expect(game.turns.length).toBeLessThanOrEqual(10);
  }
});

test("the candidates always include the number, and never include a wrong guess", () => {
  fc.assert(
    fc.property(anyGame, ({ range, number, guesses }) => {
      const game = played(range, number, guesses);
      expect(contains(candidates(game), number)).toBe(true);
      for (const { guess } of game.turns) {
        expect(contains(candidates(game), guess)).toBe(guess === number);
      }
    }),
  );
});

test("a repeated guess counts, and a hit on the last guess wins", () => {
  const rules = { min: 1, max: 10, limit: 3 };
  expect(guessesLeft(played(rules, 7, [2, 2]))).toBe(1);
  expect(status(played(rules, 7, [2, 2, 7]))).toBe("won");
  expect(status(played(rules, 7, [2, 2, 1]))).toBe("lost");
});

test("guessing and giving up do not mutate the game", () => {
  const game = startGame({ min: 1, max: 10, canGiveUp: true });
  makeGuess(game, 5, fixedHost(7));
  expect(status(giveUp(game))).toBe("gave-up");
  expect(game).toMatchObject({ turns: [], gaveUp: false });
});

test("rules with a bad range or limit throw, and so do illegal moves", () => {
  const rules = { min: 1, max: 10 };
  for (const wrong of [
    { min: 11 },
    { min: 1.5 },
    { max: 1e12 + 1 },
    { limit: 0 },
    { limit: 10_001 },
  ]) {
    expect(() => startGame({ ...rules, ...wrong })).toThrow(RangeError);
  }
  expect(() => played(rules, 7, [11])).toThrow("from 1 to 10");
  expect(() => makeGuess(played(rules, 7, [7]), 7, fixedHost(7))).toThrow("over");
  expect(() => giveUp(startGame(rules))).toThrow("giving up");
});

test("every number that the devious host may reveal fits every answer", () => {
  fc.assert(
    fc.property(anyGame, ({ range, guesses }) => {
      const game = played(range, 0, guesses, deviousHost);
      const counted = game.turns.map(({ guess }) => guess);
      for (const number of Object.values(candidates(game))) {
        expect(played(range, number, counted)).toEqual(game);
      }
      if (status(game) === "won")
        expect(counted.length).toBeGreaterThanOrEqual(worstCase(size(range)));
    }),
  );
});

test("against the devious host, binary search takes exactly the worst-case number of guesses", () => {
  fc.assert(
    fc.property(anyRange, (range) => {
      expect(halve(range, deviousHost).turns.length).toBe(size(range).toString(2).length);
    }),
  );
});
