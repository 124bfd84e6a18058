// No number outside the range is seen.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import pMap from "p-map";
import { contains, overlap, size } from "../../../core/game/range.js";
import type { Range, Rules } from "../../../core/game/vocabulary.js";
import { MOMENT_MS } from "../../programs/processes.js";
import type { Attempt } from "../attempt.js";
import { hasRestarted } from "../attempt.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, isProved, pass, sighting } from "../finding.js";
import { inRangeText, outsideText } from "../words.js";

const QUICK_LOOK_MS = 400;
const BASH_RANDOM: Range = { min: 0, max: 32_767 };

export async function checkRange(checker: Checker): Promise<Finding> {
  const { attempts, playUntil, assignment } = checker;
  const { rules } = assignment;
  const sightings = (): Sighting[] =>
    attempts.flatMap((attempt) => outsideIn(attempt, rules) ?? []);
  const hasSeen = (): boolean => sightings().length > 0;

  await playUntil(hasSeen, (attempt) => askEnds(attempt, rules), 4, QUICK_LOOK_MS);
  const pinned = isProved(sightings()) ? undefined : faultIn(await withPinnedRandom(checker));
  if (pinned?.result === "fail") return pinned;
  if (hasSeen())
    await playUntil(
      () => isProved(sightings()),
      (attempt) => askEnds(attempt, rules),
    );
  return faultIn(sightings()) ?? pass(inRangeText(rules));
}

async function askEnds(attempt: Attempt, { min, max, limit }: Rules): Promise<void> {
  const { answer } = await attempt.guess(min);
  if (answer === "higher" && limit !== 1) await attempt.guess(max);
  // Had we taken a stray word for an answer, the true one would still be on its way.
  if (size(overlap(attempt.left(), { min, max })) === 0) await attempt.terminal.quiet(MOMENT_MS);
}

function outsideIn(attempt: Attempt, rules: Rules, pin?: number): Sighting | undefined {
  if (attempt.isDisturbed && pin === undefined) return undefined;
  const { turns, left } = attempt;
  const turn = turns
    .slice(0, (rules.limit ?? Infinity) - 1)
    .find((_, place) => size(left(place + 1)) > 0 && size(overlap(left(place + 1), rules)) === 0);
  if (!turn || attempt.answersAt(turn.place).join() !== turn.answer || hasRestarted(attempt))
    return undefined;
  return sighting(attempt, outsideText(rules, left().min > rules.max, pin), turn.place);
}

/** `$RANDOM % 1000` is 0 in one game of a thousand, so Bash is also given the values that tell. */
async function withPinnedRandom({
  play,
  scratch,
  habits,
  jobs,
  assignment: { rules },
}: Checker): Promise<Sighting[]> {
  const telling = new Set([0, size(rules) - 1, size(rules), rules.max, BASH_RANDOM.max]);
  const playWith = (pin: number): Promise<Sighting | undefined> => {
    const file = join(scratch, `random-${pin}`);
    // Read-only, or a script that seeds RANDOM would get its seed back as the value.
    writeFileSync(file, `unset RANDOM; readonly RANDOM=${pin}\n`);
    return play(
      async (attempt) => {
        attempt.isDisturbed = true;
        // A loop that draws until the number is in range never ends now, and that is no fault.
        const impatience = setTimeout(attempt.terminal.stop, 500 + 4 * habits.firstAnswerMs);
        await askEnds(attempt, rules);
        clearTimeout(impatience);
        return outsideIn(attempt, rules, pin);
      },
      { BASH_ENV: file },
    );
  };
  const pins = [...telling].filter((pin) => contains(BASH_RANDOM, pin));
  const seen = await pMap(pins, playWith, { concurrency: jobs });
  const pin = pins.find((_, place) => seen[place]);
  return pin === undefined
    ? []
    : [seen[pins.indexOf(pin)] ?? [], (await playWith(pin)) ?? []].flat();
}
