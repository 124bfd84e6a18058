// A review's figures, in words. A truthful game against a fair host is measured in average guesses,
// as cost and luck. Against the liar or the devious host, only whole turns of the worst case count.

import { par } from "../coach/perfect-play.js";
import { type JudgedTurn, totalCost } from "../coach/review.js";
import { candidates, narrow, status } from "../game/game.js";
import { size } from "../game/range.js";
import { columnFigure, type Formatter, figure, rounded } from "../numbers/format.js";
import type { Round } from "../round/round.js";
import { isDevious, worstCaseOf } from "../variants/board.js";

/** A review's column title with its value, or a glossary's word with its meaning. */
export type Labelled = readonly [label: string, text: string];

export interface Figures {
  /** How the game compares with perfect play. */
  readonly summary: string;
  readonly ofTurn: (turn: JudgedTurn) => Labelled[];
  readonly glossary: readonly Labelled[];
}

/** Whose game is reviewed: the reader's own, or somebody else's, such as a pupil's. */
export type Whose = "yours" | "theirs";

const PERSON = {
  yours: { player: "You", choices: "Your choices", saved: "saved you" },
  theirs: { player: "This player", choices: "The choices", saved: "saved" },
} as const;

export function figuresFor(
  round: Round,
  turns: readonly JudgedTurn[],
  format: Formatter,
  whose: Whose,
): Figures {
  const hasAverage = round.variant.par(round.game.rules) !== null && !isDevious(round);
  return (hasAverage ? averageFigures : worstCaseFigures)(round, totalCost(turns), format, whose);
}

function worstCaseFigures(round: Round, cost: number, format: Formatter, whose: Whose): Figures {
  const sure = format.guesses(worstCaseOf(round));
  const added = cost === 0 ? "nothing" : format.count(cost);
  return {
    summary: isDevious(round)
      ? `Nobody can beat this host in fewer than ${sure}. ${PERSON[whose].choices} added ${added} to that.`
      : `Perfect play is sure to win in ${sure}. ${PERSON[whose].choices} added ${added} to that.`,
    ofTurn: (turn) => [
      ["Cost", format.count(turn.cost)],
      ["Worst case", format.count(round.variant.worstCase(turn.candidates))],
    ],
    glossary: [
      ["Worst case", "The guesses that were still needed to be sure of a win."],
      ["Cost", "The guesses that the choice added to that."],
    ],
  };
}

function averageFigures(round: Round, cost: number, format: Formatter, whose: Whose): Figures {
  return {
    summary: averageSummary(round, cost, format, whose),
    ofTurn: (turn) => [
      ["Cost", turn.cost > 0 && rounded(turn.cost, 2) === 0 ? "<0.01" : columnFigure(turn.cost)],
      ["Luck", luckText(turn)],
    ],
    glossary: [
      ["Cost", "The guesses that the choice adds, on average."],
      ["Luck", "The guesses that the answer saved or added."],
    ],
  };
}

/** Such as "saved 0.83" or "added 0.40". The summary uses the same two words, and no sign. */
function luckText(turn: JudgedTurn): string {
  const left = turn.answer === "correct" ? 0 : size(narrow(turn.candidates, turn));
  const luck = rounded(par(size(turn.candidates)) + turn.cost - 1 - par(left), 2);
  return luck === 0 ? "none" : `${luck > 0 ? "saved" : "added"} ${columnFigure(Math.abs(luck))}`;
}

/** A value smaller than this is treated as 0, since it is only floating-point error. */
const EPSILON = 1e-13;

function averageSummary({ game }: Round, cost: number, format: Formatter, whose: Whose): string {
  const [made, perfect] = [game.turns.length, par(size(game.rules))];
  const needed = status(game) === "won" ? 0 : par(size(candidates(game)));
  const luck = perfect + cost - needed - made;
  // The luck that is shown follows from the other rounded figures, so that they still add up.
  const shownLuck = (places: number): number =>
    rounded(
      rounded(perfect, places) + rounded(cost, places) - rounded(needed, places) - made,
      places,
    );
  // One decimal place is easier to read. Two are needed if one would change par, break the sum, or
  // show a small cost as 0.
  const onePlaceWorks =
    rounded(perfect) === rounded(perfect, 2) &&
    shownLuck(1) === rounded(luck) &&
    (cost === 0 || rounded(cost) > 0);
  const places = onePlaceWorks ? 1 : 2;
  const amount = (exact: number, shown = rounded(exact, places)): string => {
    if (shown !== 0) return figure(Math.abs(shown));
    return Math.abs(exact) < EPSILON ? "nothing" : "almost nothing";
  };

  const { player, choices, saved } = PERSON[whose];
  const sentences = [
    `${player} made ${format.guesses(made)}.`,
    needed > 0 && `${player} needed about ${amount(needed)} more.`,
    `Perfect play takes ${amount(perfect)} on average.`,
    `${choices} added ${amount(cost)}.`,
    `Luck ${shownLuck(places) > 0 ? saved : "added"} ${amount(luck, shownLuck(places))}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
