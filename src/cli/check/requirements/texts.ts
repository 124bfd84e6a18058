// The two hints and the win of `guess classic` are exact.

import { startGame } from "../../../core/game/game.js";
import type { Rules } from "../../../core/game/vocabulary.js";
import { MODES } from "../../../core/modes/modes.js";
import { PLAIN } from "../../../core/numbers/write.js";
import type { Attempt } from "../attempt.js";
import type { Checker } from "../checker.js";
import type { Finding } from "../finding.js";
import { faultIn, pass, sighting, unsure } from "../finding.js";
import { winOf } from "../strategies.js";
import { TEXTS_MATCH, unseenTextText, wrongTextText } from "../words.js";
import { errorIn } from "./errors.js";

export async function checkTexts({
  attempts,
  command,
  assignment: { rules },
}: Checker): Promise<Finding> {
  const { prompt, higher, lower, win } = MODES.classic.wording;
  const again = prompt(startGame(rules), PLAIN);
  // A space at the end of a prompt cannot be seen, so it is not asked for.
  const expected = {
    higher: `${higher} ${again}`.trimEnd(),
    lower: `${lower} ${again}`.trimEnd(),
    correct: win(0, PLAIN),
  };

  const sound = attempts.filter((attempt) => !attempt.isDisturbed && !errorIn(attempt, command));
  const findings = Object.entries(expected).map(([kind, text]) => {
    const shown = sound.flatMap((attempt) => {
      const place = placeOf(kind, attempt, rules);
      return place === undefined ? [] : { attempt, place };
    });
    if (shown.some(({ attempt }) => attempt.printedFrom(0).includes(text)))
      return pass(TEXTS_MATCH);
    const sightings = shown.map(({ attempt, place }) =>
      sighting(attempt, wrongTextText(text), place),
    );
    return faultIn(sightings) ?? unsure(unseenTextText(text));
  });
  const firstThat = (wanted: Finding["result"]): Finding | undefined =>
    findings.find(({ result }) => result === wanted);
  return firstThat("fail") ?? firstThat("unknown") ?? pass(TEXTS_MATCH);
}

/** The exchange that holds such a text, once the program has certainly finished printing it. */
function placeOf(kind: string, attempt: Attempt, rules: Rules): number | undefined {
  const { turns } = attempt;
  if (kind === "correct") return winOf(attempt, rules)?.place;
  return turns.find(({ answer }, turn) => answer === kind && turns[turn + 1]?.answer)?.place;
}
