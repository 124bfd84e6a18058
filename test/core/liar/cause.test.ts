import fc from "fast-check";
import { expect, test } from "vitest";
import { allFitting } from "../../../src/core/game/candidates.js";
import { numbersIn } from "../../../src/core/game/range.js";
import { causeOf, needingLieOn } from "../../../src/core/liar/cause.js";
import { lyingHost } from "../../../src/core/liar/hosts.js";
import { liarBestGuesses, liarCost } from "../../../src/core/liar/review.js";
import { liarBestBand } from "../../../src/core/liar/solver.js";
import { HOW_TO_PLAY } from "../../../src/core/liar/words.js";
import { STANDARD } from "../../../src/core/modes/difficulty.js";
import { candidatesOf } from "../../../src/core/variants/board.js";
import { LIAR } from "../../../src/core/variants/variant.js";
import { boardAfter } from "../../support/games.js";

const anyBoard = fc.integer({ min: 2, max: 60 }).chain((max) => {
  const number = fc.integer({ min: 1, max });
  return fc
    .tuple(number, fc.nat(6), fc.array(number, { maxLength: 6 }))
    .map(([secret, lie, guesses]) =>
      boardAfter(
        LIAR,
        { min: 1, max },
        lyingHost(secret, lie),
        guesses.filter((guess) => guess !== secret),
      ),
    );
});

const freeGuesses = (board) =>
  numbersIn(board.game.rules).filter((guess) => liarCost(candidatesOf(board), guess) === 0);

test("the best guesses, as shown, are exactly those that cost nothing", () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      expect(liarBestGuesses(candidatesOf(board)).flatMap(numbersIn)).toEqual(freeGuesses(board));
    }),
  );
});

/** What each cause claims, in terms of plain lists of numbers. */
function claimsOn(board) {
  const before = candidatesOf(board);
  const [fitting, needLie] = [numbersIn(before.fitting), before.needLie.flatMap(numbersIn)];
  const [all, best] = [[...fitting, ...needLie], freeGuesses(board)];
  const middle = (fitting[0] + fitting.at(-1)) / 2;
  const toward = (numbers, sign, from) =>
    numbers.filter((each) => Math.sign(each - from) === sign).length;
  const largerSide = (guess) => Math.max(toward(all, -1, guess), toward(all, 1, guess));
  return {
    beyond: (guess) =>
      toward(all, -1, guess) === all.length || toward(all, 1, guess) === all.length,
    "lie-out": (guess) =>
      fitting.length === 0 && best.every((each) => largerSide(each) < largerSide(guess)),
    "asked-again": (guess) =>
      board.game.turns.some((turn) => turn.guess === guess) &&
      fitting.length > 0 &&
      best.some((each) => all.includes(each)),
    "off-centre"(guess) {
      const sign = Math.sign(middle - guess);
      return Math.abs(middle - guess) >= 1 && toward(best, sign, guess) === best.length;
    },
    outweighed(guess, { side, isHalving }) {
      const sign = side === "lower" ? -1 : 1;
      const halves =
        Math.min(toward(fitting, -1, guess), toward(fitting, 1, guess)) + 1 >= fitting.length / 3;
      return (
        needingLieOn(side, before) === toward(needLie, sign, middle) &&
        toward(needLie, sign, middle) > toward(needLie, -sign, middle) &&
        toward(best, sign, guess) === best.length &&
        (!isHalving || halves)
      );
    },
  };
}

test("every guess that costs something has a cause that is true of its position", () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyBoard, (board) => {
      const [claims, best] = [claimsOn(board), freeGuesses(board)];
      for (const guess of numbersIn(board.game.rules).filter((each) => !best.includes(each))) {
        const cause = causeOf(candidatesOf(board), guess);
        seen.add(cause.kind);
        expect(claims[cause.kind](guess, cause), `${guess}: ${cause.kind}`).toBe(true);
      }
    }),
    { numRuns: 1500 },
  );
  expect(seen.size).toBe(5);
});

test("the last picture of how to play shows what its words say", () => {
  const left = HOW_TO_PLAY.flatMap(({ turns }) => turns).reduce(
    LIAR.after,
    allFitting(STANDARD.range),
  );
  expect(left.fitting).toEqual({ min: 76, max: 76 });
  expect(causeOf(left, 76)).toMatchObject({ kind: "outweighed", side: "lower" });
  expect(liarBestBand(left).max).toBeLessThan(75);
});
