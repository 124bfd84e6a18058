import fc from "fast-check";
import { dailyRules, dailySeed } from "../../src/core/daily/puzzle.js";
import { candidates } from "../../src/core/game/game.js";
import { midpoint } from "../../src/core/game/range.js";
import { fixedHost, makeGuess, numberFromSeed, startGame, status } from "../../src/core/index.js";
import { perfectGuess, startBoard, withGuesses } from "../../src/core/variants/board.js";
import { TRUTHFUL } from "../../src/core/variants/variant.js";
import { readLink } from "../../src/web/state/link.js";
import { createPlayOrThrow } from "../../src/web/state/play.js";

export function played(rules, number, guesses, host = fixedHost(number)) {
  const next = (game, guess) => (status(game) === "playing" ? makeGuess(game, guess, host) : game);
  return guesses.reduce(next, startGame(rules));
}

export function halve(rules, host) {
  let game = startGame(rules);
  while (status(game) === "playing") game = makeGuess(game, midpoint(candidates(game)), host);
  return game;
}

export function dailyPuzzle(date) {
  const rules = dailyRules({ date, variant: TRUTHFUL });
  const number = numberFromSeed(dailySeed({ date, variant: TRUTHFUL }), rules);
  return {
    rules,
    number,
    guesses: halve(rules, fixedHost(number)).turns.map(({ guess }) => guess),
  };
}

const anyEnd = fc.integer({ min: -1e12, max: 1e12 });
const smallEnd = fc.integer({ min: -20, max: 20 });

export const anyRange = fc
  .oneof(fc.tuple(smallEnd, smallEnd), fc.tuple(anyEnd, anyEnd))
  .map((ends) => ({ min: Math.min(...ends), max: Math.max(...ends) }));

export const anyGame = anyRange.chain((range) =>
  fc.record({
    range: fc.constant(range),
    number: fc.integer(range),
    guesses: fc.array(fc.integer(range), { maxLength: 15 }),
  }),
);

let count = 0;

/** A saved win on 1 to 100 that counts in the stats. Each call's game is a minute later. */
export function savedGame(changes = {}) {
  count += 1;
  return {
    v: 1,
    id: `game-${count}`,
    time: new Date(Date.UTC(2026, 0, 1, 0, count)).toISOString(),
    date: "2026-01-01",
    game: "magic",
    rules: { min: 1, max: 100, canGiveUp: true },
    host: "random",
    number: 25,
    guesses: [50, 25],
    coached: false,
    ended: "won",
    ...changes,
  };
}

export function savedDaily(date, changes = {}) {
  const { rules, number, guesses } = dailyPuzzle(date);
  const daily = { game: "daily", host: "daily", date, puzzle: date, rules, number, guesses };
  return savedGame({ ...daily, ...changes });
}

export const jsonLines = (...games) => games.map((game) => `${JSON.stringify(game)}\n`).join("");

/** Plays the given guesses until the game ends, and then perfectly if `finishes`. */
export function boardAfter(variant, rules, host, guesses, finishes = false) {
  let board = startBoard({ rules, variant });
  const isOn = () => status(board.game) === "playing";
  const move = (guess) => (board = withGuesses(board, host, [guess]));
  for (const guess of guesses) if (isOn()) move(guess);
  while (finishes && isOn()) move(perfectGuess(board));
  return board;
}

export const boardOf = ({ rules, turns }) =>
  boardAfter(
    TRUTHFUL,
    rules,
    (_guess, _left, turn) => turns[turn - 1].answer,
    turns.map(({ guess }) => guess),
  );

/** The environment of a tab with no history and no other tab. */
export function emptyEnvironment(today) {
  let draws = 0;
  return {
    today,
    randomBytes: (length) =>
      Uint8Array.from({ length }, (_, index) => index * ++draws + (draws >> 5)),
    latest: (round) => round,
    firstTry: () => undefined,
  };
}

/** The round that a link starts, before any guess. */
export const roundAt = (hash, env = emptyEnvironment("2026-03-01"), roundNumber = 1) =>
  createPlayOrThrow(readLink(hash).value, env, roundNumber).round;
