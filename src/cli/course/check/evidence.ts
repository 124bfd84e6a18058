// All that the requirements know about a program: its games as events, and what follows from them.

import { contains, overlap, size } from "../../../core/game/range.js";
import type { Answer, Range, Rules } from "../../../core/game/types.js";
import type { Assignment } from "../assignments/assignment.js";
import { meaningOf } from "./direction.js";
import {
  ANY_NUMBER,
  has,
  hintsOf,
  isLost,
  isWon,
  type Round,
  readRound,
  type Turn,
} from "./events.js";
import { type Game, type Hint, keyOf } from "./game.js";
import { SIDES } from "./hints.js";
import { phrasesOf } from "./text.js";
import type { Wording } from "./wording.js";

export interface Example {
  readonly line: string;
  /** The part of the line that gives the answer. */
  readonly phrase: string;
}

export interface Evidence {
  readonly assignment: Assignment;
  readonly rules: Rules;
  /** Whether the program was seen to take guesses. */
  readonly isUnderstood: boolean;
  /** The first round of every game so far, in the order in which they were started. */
  readonly rounds: readonly Round[];
  /** The rounds whose draw was forced. They show only which numbers can come up. */
  readonly forced: readonly Round[];
  /** For each answer, a line that the game printed for it. */
  readonly examples: Readonly<Partial<Record<Answer, Example>>>;
  /** Whether the hints' words point the right way. "unread" if they could mean either. */
  readonly direction: "right" | "unread" | Swap;
  readonly unhinted: readonly Hint[];
  /** The numbers that a round's number can be, as far as the hints can be trusted. */
  readonly candidates: (round: Round) => Range;
  readonly hasTrueHints: boolean;
  /** How often the number was seen to change. One from the clock changes only now and then. */
  readonly changes: "never" | "by-clock" | "each-game";
}

/** A reply whose words point the wrong way. `hint` is what it should have said. */
export interface Swap {
  readonly game: Game;
  readonly index: number;
  readonly hint: Hint;
  readonly phrase: string;
}

export function evidenceOf(
  games: readonly Game[],
  wording: Wording,
  assignment: Assignment,
): Evidence {
  const { rules } = assignment;
  const all = games.map((game) => readRound(game, wording));
  const rounds = all.filter(({ game }) => !game.draw);
  const examples = examplesOf(rounds, wording);
  const contradictions = rounds.filter(({ contradiction }) => contradiction).length;
  const hasTrueHints =
    contradictions <= rounds.length / 50 && !!examples.higher === !!examples.lower;
  const candidates = (round: Round): Range => {
    const guess = isWon(round) ? round.last?.guess : undefined;
    if (guess !== undefined) return { min: guess, max: guess };
    return hasTrueHints && size(round.left) > 0 ? round.left : ANY_NUMBER;
  };
  const narrow = rounds.map(candidates).filter((left) => size(left) <= size(rules) / 4);
  const changes = narrow.filter(
    (left, index) => size(overlap(left, narrow[index - 1] ?? left)) === 0,
  );
  return {
    assignment,
    rules,
    isUnderstood: takesGuesses(rounds, wording),
    rounds,
    forced: all.filter(({ game }) => game.draw),
    examples,
    direction: directionOf(rounds, wording, assignment),
    unhinted: wording.unhinted,
    candidates,
    hasTrueHints,
    changes:
      changes.length === 0
        ? "never"
        : changes.length < 0.4 * (narrow.length - 1)
          ? "by-clock"
          : "each-game",
  };
}

function takesGuesses(rounds: readonly Round[], { learnt, literal }: Wording): boolean {
  // If the first replies are unlike the later ones, then our first guesses answered some question.
  const firstsIn = (kind: Game["kind"]): Turn[] =>
    rounds.flatMap(({ game, replies }) => (game.kind === kind ? replies.slice(0, 1) : []));
  const isHinted = (turn: Turn): boolean => hintsOf(turn).length > 0;
  if (learnt.size + literal.size > 0)
    return (
      isUsual(firstsIn("edges"), 0.25, isHinted) &&
      isUsual(firstsIn("win"), 0.2, (turn) => isHinted(turn) || has(turn, "refused"))
    );
  const replies = rounds.flatMap(({ game }) => game.exchanges);
  const misses = replies.filter(({ role, end }) => role === "guess" && end === "waiting");
  const isOrdinary = ({ game, replies: [first] }: Round): boolean =>
    (game.exchanges[first?.index ?? 0]?.phrases ?? []).every((phrase) =>
      misses.some(({ guess, phrases }) => guess !== first?.guess && phrases.includes(phrase)),
    );
  if (
    !isUsual(
      rounds.filter(({ game }) => game.kind === "edges"),
      0.7,
      isOrdinary,
    )
  )
    return false;
  // A program with no hints is a game, and no password prompt, if it can be won or refuses a word.
  const word = replies.find(({ typed }) => typed === "abc");
  const refusesWord =
    word !== undefined &&
    misses.filter((miss) => keyOf(miss) === keyOf(word)).length < misses.length / 10;
  return (
    new Set(rounds.filter(isWon).map(({ last }) => last?.guess)).size > 1 ||
    (refusesWord && rounds.some(isLost))
  );
}

function examplesOf(
  rounds: readonly Round[],
  { learnt, literal, win }: Wording,
): Evidence["examples"] {
  const find = (event: Hint | "won", isIt: (phrase: string) => boolean): Example | undefined => {
    for (const { game, turns } of rounds)
      for (const { index } of turns.filter((turn) => has(turn, event)))
        for (const line of game.exchanges[index]?.lines ?? []) {
          const phrase = phrasesOf(line).find(isIt);
          if (phrase) return { line: line.trim(), phrase };
        }
    return undefined;
  };
  const [higher, lower] = SIDES.map((side) =>
    find(side, (phrase) => (learnt.get(phrase) ?? literal.get(phrase)) === side),
  );
  return { higher, lower, correct: find("won", (phrase) => win.has(phrase)) };
}

/** Reads the words that only one side gets. */
function directionOf(
  rounds: readonly Round[],
  { literal }: Wording,
  { texts, rules }: Assignment,
): Evidence["direction"] {
  const hinted = rounds.flatMap(({ game, turns }) =>
    turns.flatMap((turn) => {
      const [hint, ...more] = hintsOf(turn);
      // A later reply with both hints may be listing the earlier answers.
      const isClear = more.every((each) => each === hint) && !has(turn, "won");
      const phrases = game.exchanges[turn.index]?.phrases ?? [];
      return hint && isClear && contains(rules, turn.guess ?? NaN)
        ? { game, index: turn.index, hint, phrases }
        : [];
    }),
  );
  const meanings = SIDES.flatMap((side) => {
    const shared = new Set(hinted.flatMap(({ hint, phrases }) => (hint === side ? [] : phrases)));
    const own = hinted.filter(({ hint }) => hint === side).sort((a, b) => b.index - a.index);
    const earliest = new Map(
      own.flatMap((reply) => reply.phrases.map((phrase) => [phrase, reply] as const)),
    );
    return [...earliest].flatMap(([phrase, swap]) => {
      const meaning = (!shared.has(phrase) || literal.has(phrase)) && meaningOf(phrase, texts);
      return meaning
        ? {
            isCertain: meaning.isCertain,
            isRight: meaning.hint === side,
            swap: { ...swap, phrase },
          }
        : [];
    });
  });
  const wrong = meanings.filter(({ isRight }) => !isRight);
  const swap = wrong.find(({ isCertain }) => isCertain)?.swap;
  const isRight = meanings.some(
    ({ isRight, isCertain }) => isRight && (isCertain || wrong.length === 0),
  );
  return swap ?? (isRight ? "right" : "unread");
}

function isUsual<Item>(
  items: readonly Item[],
  share: number,
  holds: (item: Item) => boolean,
): boolean {
  return items.filter(holds).length >= share * items.length;
}
