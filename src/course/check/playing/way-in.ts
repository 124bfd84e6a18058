// Finds the answers that lead to a game's guesses: past a name, a "press Enter" or a menu, and past a
// question of yes or no that follows every guess.

import type { Rules } from "../../../core/game/types.js";
import { CLOCK_TICK_MS, ofKind } from "../evidence.js";
import { type Exchange, type Meanings, type Recording, repliesOf } from "../reading/exchange.js";
import { LIKENESS, likenessOf } from "../reading/likeness.js";
import { edgeGuess, guessFarOutside, guessInTurn, type Plan } from "./plans.js";
import type { CheckConfig, Route } from "./player.js";

interface WayIn {
  readonly route: Route;
  readonly recordings: readonly Recording[];
  readonly likeness: number;
}

const [MAX_QUESTIONS, MAX_TRIES, GUESSES_PER_TRIAL] = [5, 40, 4];

export async function findWayIn(
  playAll: (plans: readonly Plan[], route: Route) => Promise<Recording[]>,
  { assignment, clock }: CheckConfig,
  meanings: Meanings,
): Promise<WayIn> {
  const { rules, introLines } = assignment;
  const { min, max } = rules;
  const guessEnds = (first: number): Plan =>
    guessInTurn(
      "edges",
      Array.from({ length: GUESSES_PER_TRIAL }, (_, turn) => edgeGuess(rules, turn, first)),
    );
  const [fromLow, fromHigh] = [guessEnds(0), guessEnds(1)];
  // Under a tight limit, a hint comes twice in a round only if we stay at one end.
  const stayLow = guessInTurn("edges", [min, min + 1, max, max - 1]);
  const stayHigh = guessInTurn("edges", [max, max - 1, min, min + 1]);
  let tries = 0;

  /** Tries the route, and then each answer to the next question. `asked` is the last one's prompt. */
  const search = async (route: Route, asked?: string): Promise<WayIn> => {
    const { intro, answers } = route;
    tries += 1;
    let recordings = await playAll([fromLow], route);
    // One rare draw can end a game before its first guess, so such a game gets a second start.
    if (tries === 1 && recordings[0]?.exchanges[0]?.end === "exit")
      recordings = await playAll([fromLow], route);
    const wrong = { route, recordings, likeness: LIKENESS.wrongAnswer };
    const question = recordings[0]?.exchanges[intro.length];
    if (question?.end !== "waiting")
      return asked === undefined ? { ...wrong, likeness: LIKENESS.breaks } : wrong;
    // A prompt that comes again has turned our answer down or taken it as a guess, unless a menu
    // and the game share it. Then the reply has words that no guess gets.
    const isRepeated = !!asked && question.prompt === asked;
    const isNew = (phrase: string): boolean =>
      !recordings.flatMap(repliesOf).some(({ phrases }) => phrases.includes(phrase));
    if (isRepeated && !question.phrases.some(isNew)) return wrong;
    recordings.push(...(await playAll([fromHigh], route)));
    let likeness = likenessOf(recordings, assignment, meanings);
    if (likeness < LIKENESS.plays) {
      // The number may be at an end or beyond it, and one from the clock needs a second to change.
      const endedEarly = recordings.some((each) => repliesOf(each).length < GUESSES_PER_TRIAL);
      if (likeness > LIKENESS.loops || endedEarly) await clock.sleep(CLOCK_TICK_MS);
      const more = [fromLow, fromHigh, stayLow, stayHigh, guessFarOutside(rules)];
      recordings.push(...(await playAll(more, route)));
      likeness = likenessOf(recordings, assignment, meanings);
    }
    if (likeness === wrong.likeness || (isRepeated && likeness < LIKENESS.plays)) return wrong;
    let best: WayIn = { route, recordings, likeness };
    const isLast =
      asked === "" || answers.size > 0 || intro.length >= introLines.length + MAX_QUESTIONS;
    if (likeness >= LIKENESS.oneHint || isLast) return best;

    const firsts = ofKind(recordings, "edges").flatMap((each) => repliesOf(each).slice(0, 1));
    const [inside] = firsts.every((each) => each.question.offer) ? firsts : [];
    const routes = [
      ...Object.values(inside?.question.offer ?? {}).map((answer) => ({
        intro,
        answers: new Map([[inside?.prompt ?? "", answer]]),
      })),
      ...answersTo(question, rules).map((answer) => ({ intro: [...intro, answer], answers })),
    ];
    for (const next of routes) {
      if (best.likeness >= LIKENESS.plays || tries >= MAX_TRIES) break;
      const found = await search(next, next.intro === intro ? undefined : question.prompt);
      if (found.likeness > best.likeness) best = found;
    }
    return best;
  };
  return search({ intro: introLines, answers: new Map() });
}

export function answersTo({ asksForLimit, question }: Exchange, { limit, max }: Rules): string[] {
  const first = asksForLimit ? [`${limit ?? max}`] : [];
  return [...new Set([...first, ...question.choices, "1", `${max}`, "Ann", "y", "yes", ""])];
}
