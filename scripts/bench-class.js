// A chat in which 300 pupils hand in a liar game. bench-page.js bundles it.
import { handInHash } from "../src/core/compare/hand-in.js";
import { roundFromLink } from "../src/core/round/link.js";
import { applyMove, ending } from "../src/core/round/round.js";
import { perfectGuess } from "../src/core/variants/board.js";

const start = roundFromLink({ mode: "liar", options: { seed: "friday" } });
if (!start) throw new Error("The benchmark's round cannot be set up.");

export const chat = Array.from({ length: 300 }, (_, pupil) => {
  let round = applyMove({ ...start, id: `${pupil}` }, 1 + (pupil % 100));
  while (!ending(round)) round = applyMove(round, perfectGuess(round));
  return `[10:37] https://school.test/${handInHash(round, 1, `Pupil ${pupil}`)}`;
}).join("\n");
