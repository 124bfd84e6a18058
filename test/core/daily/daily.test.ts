import { expect, test } from "vitest";
import {
  dayNumber,
  isDate,
  localDate,
  minutesToMidnight,
} from "../../../src/core/daily/calendar.js";
import { dailyRules } from "../../../src/core/daily/puzzle.js";
import { shareText } from "../../../src/core/daily/words.js";
import { size } from "../../../src/core/game/range.js";
import { TRUTHFUL } from "../../../src/core/variants/variant.js";
import { boardOf, dailyPuzzle, played } from "../../support/games.js";

// Players have already seen these puzzles. If a case fails, fix the code and not the numbers.
test.each([
  ["2024-02-29", 543, 1413, 10, 1251],
  ["2026-12-24", 66, 565, 9, 476],
  ["2026-12-25", 513, 759, 8, 645],
  ["2040-01-01", 891, 940, 6, 902],
])(
  "the puzzle of %s is %d to %d in %d guesses, and its number is %d",
  (date, min, max, limit, number) => {
    expect(dailyPuzzle(date)).toMatchObject({ rules: { min, max, limit }, number });
  },
);

test("the range changes each day, rarely starts at 1, and the limit is its worst case", () => {
  const days = Array.from({ length: 1000 }, (_, day) =>
    dailyRules({ date: localDate(new Date(2026, 0, day)), variant: TRUTHFUL }),
  );
  days.forEach((rules, day) => {
    expect(rules.limit).toBe(size(rules).toString(2).length);
    expect(rules).not.toEqual(days[day - 1]);
  });
  expect(days.filter(({ min }) => min === 1).length).toBeLessThan(10);
});

test("mirror-image games for the numbers 3 and 61 have the same share text", () => {
  const rules = { min: 1, max: 63, limit: 6 };
  const share = (number, guesses) =>
    shareText("2026-12-24", boardOf(played(rules, number, guesses)), false);
  expect(share(3, [32, 16, 16, 3])).toBe("Guess My Number 2026-12-24\n4/6 🟩🟩❌🎯");
  expect(share(61, [32, 48, 48, 61])).toBe(share(3, [32, 16, 16, 3]));
  expect(share(3, [32])).toBe("Guess My Number 2026-12-24\nX/6 🟩");
});

test("isDate accepts leap days, and refuses impossible or unpadded dates", () => {
  const real = ["2024-02-29", "2000-02-29", "2026-12-31"];
  const unreal = ["2026-02-29", "1900-02-29", "2026-04-31", "2026-13-01", "2026-01-00", "2026-1-1"];
  expect([...real, ...unreal].filter(isDate)).toEqual(real);
});

test.each(["Europe/London", "America/Santiago", "Australia/Lord_Howe"])(
  "clock changes in %s neither repeat nor skip a day",
  (zone) => {
    const usual = process.env.TZ;
    process.env.TZ = zone;
    const hours = Array.from(
      { length: 365 * 24 },
      (_, hour) => new Date(Date.UTC(2026, 0, 1, hour)),
    );
    const dates = hours.map(localDate);
    if (usual === undefined) delete process.env.TZ;
    else process.env.TZ = usual;

    const calendar = new Intl.DateTimeFormat("sv", { timeZone: zone });
    expect(dates).toEqual(hours.map((hour) => calendar.format(hour)));
    const days = [...new Set(dates)].map(dayNumber);
    expect(days).toEqual(days.map((_, index) => days[0] + index));
  },
);

test.each([
  ["00:00:00", 1440],
  ["23:00:00", 60],
  ["23:59:30", 1],
])("at %s, the next puzzle is %d minutes away", (time, minutes) => {
  expect(minutesToMidnight(new Date(`2026-01-15T${time}`))).toBe(minutes);
});
