// The library's public API, which must stay compatible. docs/library.md documents each export.

export { type PerfectPlay, perfectPlay } from "./coach/perfect-play.js";
export { type Review, review, type TurnReview, type Verdict } from "./coach/review.js";
export { candidates, giveUp, guessesLeft, makeGuess, startGame, status } from "./game/game.js";
export { fixedHost } from "./game/hosts.js";
export { numberFromSeed } from "./game/seed.js";
export type { Answer, Game, Host, Range, Rules, Status, Turn } from "./game/types.js";
export { parseGuess, type RefusalCause, type Result } from "./numbers/parse-guess.js";
