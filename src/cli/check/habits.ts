// Learns how a game talks, from three starts of it: one is told the lowest guess, one the highest, and one nothing.

import { setTimeout as sleep } from "node:timers/promises";
import type { Answer } from "../../core/game/vocabulary.js";
import type { Attempt } from "./attempt.js";
import { LONGEST_WAIT_FOR_PROMPT_MS, PROMPT } from "./attempt.js";
import type { Checker } from "./checker.js";
import { APART_MS, gamesBeyondChance } from "./finding.js";
import { isHint } from "./strategies.js";

const CATCH_UP_MS = 1000;

/** Gives false if no answer is heard at all. */
export async function learnHabits(checker: Checker): Promise<boolean> {
  let outcome = await learnFromThreeStarts(checker);
  const mostTries = gamesBeyondChance(checker.assignment.rules);
  for (let tries = 1; outcome === "lucky" && tries < mostTries; tries++) {
    await sleep(APART_MS);
    outcome = await learnFromThreeStarts(checker);
  }
  return outcome !== "unheard";
}

/** It is "lucky" if both games were won, so that neither showed how a second miss is answered. */
function learnFromThreeStarts(checker: Checker): Promise<"learnt" | "lucky" | "unheard"> {
  const {
    play,
    habits,
    assignment: { rules },
  } = checker;
  const start = Date.now();
  return play((low) =>
    play((high) =>
      play(async (idle) => {
        await Promise.all([low.type(String(rules.min)), high.type(String(rules.max))]);
        const answers = await firstAnswers(checker, low, high, idle, start);
        habits.saysCorrectOnMiss =
          answers.every(([first]) => first === "correct") &&
          answers.some(([, second]) => isHint(second));
        const prompts = ({ terminal, printedFrom }: Attempt): Promise<boolean> =>
          terminal.until(() => PROMPT.test(printedFrom(0)), LONGEST_WAIT_FOR_PROMPT_MS);
        habits.hasPrompts = (await Promise.all([low, high].map(prompts))).includes(true);
        habits.opening = idle.printedFrom(0).trim();
        if (answers.every((heard) => heard.length === 0)) return "unheard";

        const lists = [
          listsAnswers(checker, low, rules.max, "lower"),
          listsAnswers(checker, high, rules.min, "higher"),
        ];
        habits.listsAnswers = (await Promise.all(lists)).includes(true);
        const isWon = ({ answersAt, terminal }: Attempt, game: number): boolean =>
          !answers[game]?.some(isHint) ||
          answersAt(terminal.exchanges().length - 1).includes("correct");
        return [low, high].every(isWon) ? "lucky" : "learnt";
      }),
    ),
  );
}

/**
 * Finds where the opening ends, by counting and not by waiting. The two guesses get different
 * answers, so the phrases before the first difference are no answers. Gives the rest, for each.
 */
async function firstAnswers(
  { listen, habits, timeoutMs }: Checker,
  low: Attempt,
  high: Attempt,
  idle: Attempt,
  start: number,
): Promise<Answer[][]> {
  const heardIn = (attempt: Attempt): Answer[] => listen(attempt.printedFrom(0));
  const difference = (): number =>
    heardIn(low)
      .slice(0, heardIn(high).length)
      .findIndex((answer, place) => answer !== heardIn(high)[place]);
  const deadline = Date.now() + timeoutMs;
  while (difference() < 0 && Date.now() < deadline && !(low.terminal.end() && high.terminal.end()))
    await sleep(10);
  habits.firstAnswerMs = Date.now() - start;

  // The idle one shows what the opening holds: where the two agree, or a cleared screen repeats it.
  const isUnsure = difference() < 0 || heardIn(low)[difference() - 1] === "correct";
  if (isUnsure) await idle.terminal.quiet(CATCH_UP_MS);
  else
    await idle.terminal.until(
      () => heardIn(idle).length >= difference(),
      CATCH_UP_MS + habits.firstAnswerMs,
    );
  habits.openingWords = heardIn(idle).length;
  return [low, high].map((attempt) =>
    heardIn(attempt).slice(isUnsure ? habits.openingWords : difference()),
  );
}

/** Whether a second guess, at the other end of the range, hears the first one's hint before its own. */
async function listsAnswers(
  { habits }: Checker,
  attempt: Attempt,
  guess: number,
  hint: Answer,
): Promise<boolean> {
  const place = await attempt.type(String(guess));
  const heard = (): Answer[] => attempt.answersAt(place);
  await attempt.terminal.until(() => heard().includes(hint), CATCH_UP_MS + habits.firstAnswerMs);
  return heard()
    .slice(0, Math.max(0, heard().indexOf(hint)))
    .some(isHint);
}
