import { MAX_GAMES, MAX_PASTE_LENGTH } from "../../../core/compare/list.js";
import type { ClassRound } from "../../../core/compare/rounds.js";
import { CAUSES, lineProblemText, pupilGameName } from "../../../core/compare/words.js";
import { GROUPED } from "../../../core/numbers/format.js";
import { quoted } from "../../../core/text/safe.js";
import { format } from "../../state/format.js";
import type { News } from "../../state/state.js";
import type { ClassPlots } from "./class-plots.js";

const PLAIN_NEWS = {
  "too-much": `That is too much: this page takes up to ${GROUPED.count(MAX_GAMES)} games, and ${GROUPED.count(MAX_PASTE_LENGTH)} characters at once.`,
  counted: "Counted.",
  undone: "Undone.",
  "no-tap": "No tapped game has that count.",
};

export function newsText(news: News, showsNames: boolean, { lesson, others }: ClassPlots): string {
  if (news.kind === "removed")
    return news.game.guesses
      ? `${pupilGameName(news.game, showsNames)} no longer counts.`
      : "One was taken out.";
  if (news.kind !== "added") return PLAIN_NEWS[news.kind];
  const { games, repeats = 0, unusable = [], unread = [] } = news;
  const newIn = (rounds: readonly ClassRound[]): ClassRound["games"] =>
    rounds.flatMap((round) =>
      round.games.filter(({ number }) => games.some((game) => game.number === number)),
    );
  const places = [
    ...lesson.map((round) => [round.title, newIn([round])] as const),
    ["other rounds", newIn(others)] as const,
  ].filter(([, added]) => added.length > 0);
  const where = places.map(([title, added]) => {
    // A line such as "Ann: 7" is a game of one guess, which the teacher may not have meant.
    const { length } = (games.length === 1 && added[0]) || {};
    return `${length ? `a game of ${format.guesses(length)}` : format.count(added.length, "game")} to ${title}`;
  });
  return [
    where.length > 0 ? `Added ${where.join(", ")}.` : "Nothing new was added.",
    repeats > 0 && `${format.count(repeats, "link")} had come before.`,
    unusable.length > 0 && `${format.count(unusable.length, "link")} gave no game.`,
    unread.length > 0 && `${format.count(unread.length, "line stays", "lines stay")} in the box.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const MAX_LISTED = 100;

/** A line with a link may name its sender, so it is quoted only while names are shown. */
export function problemTexts(
  news: News | undefined,
  showsNames: boolean,
  { terms }: ClassRound,
): string[] {
  if (news?.kind !== "added") return [];
  const { unusable = [], unread = [] } = news;
  return [
    ...unusable.map(
      ({ line, words, cause }) =>
        `Line ${format.count(line)}${showsNames && words ? `, near ${quoted(words)}` : ""}: ${CAUSES[cause]}`,
    ),
    ...unread.map(
      ({ text, problem }) => `${quoted(text)}: ${lineProblemText(problem, format.on(terms.step))}`,
    ),
  ].slice(0, MAX_LISTED);
}
