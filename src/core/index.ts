// The library. Every export is a promise, and docs/library.md documents each one.
export { candidates, giveUp, guessesLeft, makeGuess, startGame, status } from "./game.js";
export { fixedHost } from "./hosts.js";
export { parseGuess, type RefusalCause } from "./parse.js";
export { type PerfectPlay, perfectPlay } from "./perfect-play.js";
export { type Review, review, type TurnReview, type Verdict } from "./review.js";
export { numberFromSeed } from "./seed.js";
export type { Answer, Game, Host, Range, Result, Rules, Status, Turn } from "./vocabulary.js";
