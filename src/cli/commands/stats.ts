// `guess stats`.

import { newTally, skippedCount } from "../../core/history/tally.js";
import { PLAIN, percent } from "../../core/numbers/format.js";
import { stepFields, toValue } from "../../core/numbers/step.js";
import { type Group, histogramRows } from "../../core/stats/group.js";
import { type Stats, statsOf } from "../../core/stats/stats.js";
import {
  accuracyText,
  groupFacts,
  groupTitle,
  practiceText,
  skillsIn,
  trendText,
} from "../../core/stats/words.js";
import { printable } from "../../core/text/safe.js";
import { historyPath } from "../io/history-file.js";
import { readHistory } from "../io/history-reader.js";
import { paint, print, say, width } from "../io/output.js";
import { today } from "../io/world.js";

const format = PLAIN;

export function showStats(json: boolean): void {
  const tally = newTally();
  const stats = statsOf(readHistory(tally), today());
  const file = historyPath();
  if (json) {
    print(
      printable(
        JSON.stringify({
          ...stats,
          groups: stats.groups.map(withValues),
          skipped: skippedCount(tally),
          file,
        }),
      ),
    );
    return;
  }
  if (stats.played === 0) say("No games count yet. To start one, type: guess");
  else showSkills(stats);
  if (stats.practice > 0) say(practiceText(stats, format));
  if (stats.played > 0) showGroups(stats);
  print();
  say(`Your history is in ${printable(file)}`);
}

function showSkills(stats: Stats): void {
  const { played, won } = stats;
  say(`${format.count(played, "game")} played, ${format.count(won)} won`, "bold");
  for (const skill of skillsIn(stats)) {
    const { trend } = skill;
    say(accuracyText(skill));
    say(trendText(skill, format));
    if (trend.accuracy.length > 2) say(`Oldest first: ${trend.accuracy.map(percent).join(", ")}`);
  }
}

function showGroups({ groups, streak, liarStreak }: Stats): void {
  for (const group of groups) showGroup(group);
  print();
  const days = ({ current, longest }: Stats["streak"]): string =>
    `${format.count(current, "day")} (longest: ${format.count(longest)})`;
  say(`Daily streak: ${days(streak)}`);
  if (liarStreak.longest > 0) say(`Daily liar streak: ${days(liarStreak)}`);
}

function showGroup(group: Group): void {
  print();
  say(groupTitle(group, format), "bold");
  for (const fact of groupFacts(group, format)) say(fact);
  const rows = histogramRows(group);
  const most = Math.max(...rows.map(({ games }) => games));
  const digits = String(rows.at(-1)?.guesses).length;
  const labelWidth = digits + " guesses".length;
  const barWidth = Math.max(1, Math.min(30, most * 3, width() - labelWidth - `${most}`.length - 4));
  for (const { guesses, games } of rows) {
    const label = format.guesses(guesses).padStart(labelWidth - (guesses === 1 ? 2 : 0));
    const bar = paint("cyan", "█".repeat(Math.ceil((games / most) * barWidth)));
    print(`  ${label.padEnd(labelWidth)} ${games > 0 ? `${bar} ` : ""}${format.count(games)}`);
  }
}

function withValues({ daily, variant, step, ...group }: Group): object {
  const [min, max] = [group.min, group.max].map((end) => end && toValue(end, step));
  return { daily, liar: variant.liar, ...group, min, max, ...stepFields(step) };
}
