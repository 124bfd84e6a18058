// How much a program behaves as a game: first from a few short games at the ends of its range, to
// choose a way in, and then from all of them.

import type { Assignment } from "../assignments/assignment.js";
import { meaningOf } from "./direction.js";
import { has, hintsOf, isLost, isWon, type Round, type Turn } from "./events.js";
import { type Exchange, type Game, type Hint, keyOf, repliesOf } from "./game.js";
import { hintsIn } from "./hints.js";
import { countPhrases, linesOf, maskNumbers } from "./text.js";
import { learnWording, type Wording } from "./wording.js";

/** The program ends or fails, treats the first guess like later ones, gives one hint, or gives both. */
export const [BREAKS, LOOPS, HINTS, PLAYS] = [-1, 1, 2, 4];

/** -Infinity if one of our answers was taken as a guess. */
export function scoreOf(games: readonly Game[], assignment: Assignment): number {
  const wording = learnWording(games, assignment);
  const runs = games.filter(({ kind }) => kind === "edges").map(repliesOf);
  if (hasTypedGuess(games, assignment)) return -Infinity;
  // What a menu says to 1 and to 100 differs too, but a hint comes again for other guesses.
  const { min, max } = assignment.rules;
  const isLow = ({ guess = min }: Exchange): boolean => guess < (min + max) / 2;
  const firstHints = runs.map(([first]): Hint[] => {
    if (!first) return [];
    const others = runs
      .flat()
      .filter(
        (other) =>
          other.guess !== first.guess &&
          isLow(other) === isLow(first) &&
          hintsIn(other, wording).length > 0,
      );
    const comesAgain = (phrase: string): boolean =>
      others.filter(({ phrases }) => phrases.includes(phrase)).length > others.length / 3;
    // A game's opening has many phrases, and one of them may come again by chance.
    const longer = others.filter(({ phrases }) => phrases.length + 2 >= first.phrases.length);
    if (longer.length < others.length / 2) return [];
    const phrases = first.phrases.filter(
      (phrase) => meaningOf(phrase, assignment.texts) || comesAgain(phrase),
    );
    return hintsIn({ ...first, phrases }, wording).slice(-1);
  });
  const hints = firstHints.flat();
  // In a range that we made too small by answering 1, the third guess always wins.
  const wanted = Math.min(4, (assignment.rules.limit ?? Infinity) - 1);
  const lasts = runs.some(
    (run) => run.filter((reply) => hintsIn(reply, wording).length > 0).length >= wanted,
  );
  if (new Set(hints).size === 2)
    return lasts || runs.every(({ length }) => length < 3) ? PLAYS : PLAYS - 0.5;
  // A menu that complains about the top of the range looks like one hint, so we go on past it.
  const isLowHinted = runs.some(
    ([first], index) =>
      first?.guess === min && first.end === "waiting" && firstHints[index]?.length,
  );
  if (hints.length > 0) return isLowHinted ? HINTS : HINTS - 0.5;
  const later = runs.flatMap((run) => run.slice(1).map(keyOf));
  const loops = runs.filter(([first]) => first?.end === "waiting" && later.includes(keyOf(first)));
  if (loops.length > runs.length / 2) return LOOPS;
  return runs.some((run) => run.some(({ error }) => error)) ? BREAKS : 0;
}

/** Whether a number that we gave as an answer got a line that only some first guesses get: a hint. */
function hasTypedGuess(games: readonly Game[], { introLines }: Assignment): boolean {
  const linesIn = ({ printed }: Exchange): string[] => linesOf(printed).map(maskNumbers);
  const firsts = games.flatMap((game) =>
    game.kind === "edges" ? repliesOf(game).slice(0, 1) : [],
  );
  const misses = firsts.filter(({ end, offer }) => end === "waiting" && !offer).map(linesIn);
  const counts = countPhrases(misses);
  const isHint = (line: string): boolean => (counts.get(line) ?? Infinity) <= misses.length / 2;
  return games.some(({ exchanges, opening }) =>
    exchanges
      .slice(introLines.length + 1, opening + 1)
      .some(
        (reply) =>
          /^\d+$/.test(reply.typed ?? "") &&
          linesIn(reply).some(isHint) &&
          linesIn(reply).every((line) => counts.has(line)),
      ),
  );
}

export function takesGuesses(rounds: readonly Round[], { learnt, literal }: Wording): boolean {
  // If the first replies are unlike the later ones, then our first guesses answered some question.
  const firstsIn = (kind: Game["kind"]): Turn[] =>
    rounds.flatMap(({ game, replies }) => (game.kind === kind ? replies.slice(0, 1) : []));
  const isHinted = (turn: Turn): boolean => hintsOf(turn).length > 0;
  if (learnt.size + literal.size > 0)
    return (
      isUsual(firstsIn("edges"), 0.25, isHinted) &&
      isUsual(
        firstsIn("win"),
        0.2,
        (turn) => isHinted(turn) || has(turn, "refused") || has(turn, "won"),
      )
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

function isUsual<Item>(
  items: readonly Item[],
  share: number,
  holds: (item: Item) => boolean,
): boolean {
  return items.filter(holds).length >= share * items.length;
}
