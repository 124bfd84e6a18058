// Searches for the answers that lead to a game's guesses, past a name, a menu or a "press Enter".
// A route counts if the lines that follow it behave as guesses.

import { size } from "../../../core/game/range.js";
import type { Rules } from "../../../core/game/types.js";
import { CLOCK_TICK_MS } from "../evidence.js";
import { type Exchange, type Recording, repliesOf } from "../reading/exchange.js";
import { firstReplies, isSteady, showsHints, wasGuess } from "../reading/likeness.js";
import { guessInTurn } from "./plans.js";
import type { CheckConfig, Player, Route } from "./player.js";

export interface WayIn {
  readonly route: Route;
  readonly recordings: readonly Recording[];
  /** "steady" answers a first guess as it does later ones, as a game with broken hints would. */
  readonly kind: "hinted" | "steady" | "unclear";
}

const MAX_QUESTIONS = 5;
/** In a range this small, the number is often at an end, where it hides a hint. */
const SMALL_RANGE = 20;
/** Answers that choose nothing about the game. */
const [NAME, GO_ON] = ["Ann", ["y", "yes", ""]];

/** Yields each route that shows hints, and then the likeliest one that does not. */
export async function* waysIn(
  { playAll, meanings }: Player,
  { assignment: { rules, introLines }, clock }: CheckConfig,
): AsyncGenerator<WayIn> {
  const { min, max } = rules;
  const fromLow = guessInTurn("edges", [min, max, min + 1, max - 1]);
  // Under a tight limit, a hint comes twice in a round only if we stay at one end.
  const stayLow = guessInTurn("edges", [min, min + 1, max, max - 1]);
  const stayHigh = guessInTurn("edges", [max, max - 1, min, min + 1]);
  const ends: WayIn[] = [];

  /** `before` has the replies that the lowest guess got on the way here. */
  async function probe(route: Route, before: readonly string[]): Promise<WayIn | undefined> {
    const recordings = await playAll([fromLow], route);
    // An answer was turned down, or taken as a guess, if it changes nothing about the next one.
    const hasMovedOn = (): boolean =>
      firstReplies(recordings, min).every((reply) => !before.includes(reply));
    if (before.length > 0 && (questionIn(recordings) === undefined || !hasMovedOn()))
      return undefined;
    recordings.push(...(await playAll([stayLow, stayHigh], route)));
    // The number may have been at an end, and one from the clock needs a second to change.
    for (let tries = size(rules) <= SMALL_RANGE ? 3 : 1; tries > 0; tries--) {
      const [low] = firstReplies(recordings, min);
      const isAlike = low === undefined || firstReplies(recordings, max).includes(low);
      if (isAlike || showsHints(recordings, rules)) break;
      await clock.sleep(CLOCK_TICK_MS);
      recordings.push(...(await playAll([fromLow, stayLow, stayHigh], route)));
    }
    if (!hasMovedOn() || (before.length > 0 && wasGuess(recordings, meanings))) return undefined;
    if (showsHints(recordings, rules)) return { route, recordings, kind: "hinted" };
    return { route, recordings, kind: isSteady(recordings) ? "steady" : "unclear" };
  }

  /** Yields the hinted routes that begin with this one, and returns whether there was any. */
  async function* search(way: WayIn, before: readonly string[]): AsyncGenerator<WayIn, boolean> {
    const { route, recordings } = way;
    const question = questionIn(recordings);
    const hinted = way.kind === "hinted" ? way : await pastQuestionInside(way);
    if (hinted) yield hinted;
    if (hinted || route.intro.length >= introLines.length + MAX_QUESTIONS) return !!hinted;

    const seen = [...before, ...firstReplies(recordings, min)];
    let [isEnd, isFound] = [true, false];
    for (const group of question ? answersTo(question, rules) : []) {
      for (const answer of isFound ? [] : group) {
        const next = await probe({ ...route, intro: [...route.intro, answer] }, seen);
        if (!next || (next.kind !== "hinted" && isTurnedDown(question, next))) continue;
        isEnd = false;
        if (yield* search(next, seen)) isFound = true;
      }
    }
    if (isEnd) ends.push(way);
    return isFound;
  }

  /** Tries to answer a question that follows every guess, such as "Go on?". */
  async function pastQuestionInside({ route, recordings }: WayIn): Promise<WayIn | undefined> {
    const firsts = recordings.flatMap((each) => repliesOf(each).slice(0, 1));
    const { prompt = "", question } = firsts.find(({ end }) => end === "waiting") ?? {};
    const follows = (end: number): boolean =>
      firsts.some((each) => each.guess === end && each.prompt === prompt);
    const isGuessPrompt = recordings.some(({ exchanges, opening }) =>
      exchanges.slice(0, opening + 1).some((each) => each.prompt === prompt),
    );
    if (!follows(min) || !follows(max) || isGuessPrompt || rules.limit === 1) return undefined;
    for (const answer of Object.values(question?.offer ?? GO_ON)) {
      const next = await probe({ ...route, answers: new Map([[prompt, answer]]) }, []);
      if (next?.kind === "hinted") return next;
    }
    return undefined;
  }

  const start = (await probe({ intro: introLines, answers: new Map() }, [])) as WayIn;
  const isFound = yield* search(start, []);
  const steady = ends.find(({ kind }) => kind === "steady");
  if (steady || !isFound) yield steady ?? ends[0] ?? { ...start, kind: "unclear" };
}

/** Whether the answers that the check found include one that may have set the range or the limit. */
export function hasChosen({ intro }: Route, given: readonly string[]): boolean {
  return intro.slice(given.length).some((answer) => ![NAME, ...GO_ON].includes(answer));
}

function questionIn(recordings: readonly Recording[]): Exchange | undefined {
  return recordings
    .map(({ exchanges, opening }) => exchanges[opening])
    .find((exchange) => exchange?.end === "waiting");
}

/** Two menus can share a prompt, but the second then lists choices of its own. */
function isTurnedDown(before: Exchange | undefined, { recordings }: WayIn): boolean {
  const { prompt, question, error } = questionIn(recordings) ?? {};
  return !!error || (prompt === before?.prompt && !question?.choices[1]);
}

/** Groups of answers. A later group is tried only if no earlier one leads to a game. */
function answersTo({ question }: Exchange, { min, max, limit = max }: Rules): string[][] {
  const numbers = [...new Set([max, limit, min, 1, 2, 3])].map(String);
  const groups = [[NAME], numbers, ...GO_ON.map((answer) => [answer])];
  const isNew = (answer: string): boolean => !question.choices.includes(answer);
  return [[...question.choices], ...groups.map((group) => group.filter(isNew))];
}
