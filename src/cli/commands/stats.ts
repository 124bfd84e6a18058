// `guess stats`.

import { skippedCount } from "../../core/history/import.js";
import { localDate } from "../../core/modes/calendar.js";
import type { Group } from "../../core/stats/group.js";
import { enter, newLedger, type Stats, sumStats } from "../../core/stats/stats.js";
import {
  ACCURACY_MEANING,
  groupFacts,
  groupTitle,
  histogramRows,
  practiceText,
  trendText,
} from "../../core/stats/words.js";
import { guessCount, percent, plural, printable } from "../../core/text/text.js";
import { historyPath } from "../io/history-file.js";
import { readHistory } from "../io/history-reader.js";
import { paint, print, say, width } from "../io/output.js";

export async function showStats(json: boolean): Promise<void> {
  const ledger = newLedger();
  const tally = await readHistory((entry) => enter(ledger, entry));
  const stats = sumStats(ledger, localDate(new Date()));
  const file = historyPath();
  if (json) {
    return print(printable(JSON.stringify({ ...stats, skipped: skippedCount(tally), file })));
  }
  if (stats.played === 0) say("No games count yet. To start one, type: guess");
  else showPlayed(stats);
  print();
  if (stats.practice > 0) say(practiceText(stats));
  say(`Your history is in ${printable(file)}`);
}

function showPlayed({ played, won, accuracy, trend, groups, streak }: Stats): void {
  say(`${plural(played, "game")} played, ${won} won`, "bold");
  if (accuracy !== null) {
    say(`Accuracy: ${percent(accuracy)}, ${ACCURACY_MEANING}.`);
    say(trendText(trend));
    if (trend.accuracy.length > 2) say(`Oldest first: ${trend.accuracy.map(percent).join(", ")}`);
  }
  for (const group of groups) showGroup(group);
  print();
  say(`Daily streak: ${plural(streak.current, "day")} (longest: ${streak.longest})`);
}

function showGroup(group: Group): void {
  print();
  say(groupTitle(group), "bold");
  for (const fact of groupFacts(group)) say(fact);
  const rows = histogramRows(group);
  const most = Math.max(...rows.map(({ games }) => games));
  const digits = String(rows.at(-1)?.guesses).length;
  const labelRoom = digits + " guesses".length;
  const barRoom = Math.max(1, Math.min(30, most * 3, width() - labelRoom - `${most}`.length - 4));
  for (const { guesses, games } of rows) {
    const label = guessCount(guesses).padStart(labelRoom - (guesses === 1 ? 2 : 0));
    const bar = paint("cyan", "█".repeat(Math.ceil((games / most) * barRoom)));
    print(`  ${label.padEnd(labelRoom)} ${games > 0 ? `${bar} ` : ""}${games}`);
  }
}
