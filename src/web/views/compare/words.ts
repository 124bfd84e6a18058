import { pupilGameName, TOO_MUCH } from "../../../core/compare/words.js";
import { format } from "../../state/format.js";
import type { News } from "../../state/state.js";

const PLAIN_NEWS = {
  "too-much": TOO_MUCH,
  counted: "Counted.",
  dismissed: "Dismissed.",
  undone: "Undone.",
};

export function newsText(news: News, showsNames: boolean): string {
  if (news.kind === "removed") return `${pupilGameName(news.game, showsNames)} was removed.`;
  if (news.kind !== "added") return PLAIN_NEWS[news.kind];
  const { count, notFound, secondTries, unread, repeats, leftOut } = news;
  return [
    `${format.count(count, "game was", "games were")} added.`,
    notFound > 0 && `${format.count(notFound)} did not find the number.`,
    secondTries > 0 &&
      `${format.count(secondTries, "second try is", "second tries are")} not counted.`,
    repeats > 0 && `${format.count(repeats, "line")} had come before.`,
    unread > 0 && `${format.count(unread, "line")} could not be read.`,
    leftOut > 0 && `${format.count(leftOut, "other line was", "other lines were")} left out.`,
  ]
    .filter(Boolean)
    .join(" ");
}
