// Runs the page's store on fake storage. storage.test.ts has what needs a real browser.

import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { readLinks } from "../../../src/core/compare/links.js";
import { withHandIns } from "../../../src/core/compare/list.js";
import { roundsOf } from "../../../src/core/compare/rounds.js";
import { ending, puzzleOf } from "../../../src/core/round/round.js";
import { statsOf } from "../../../src/core/stats/stats.js";
import { candidatesOf } from "../../../src/core/variants/board.js";
import { LIAR, TRUTHFUL } from "../../../src/core/variants/variant.js";
import { addLinks } from "../../../src/web/state/class-list.js";
import { toLink } from "../../../src/web/state/draft.js";
import { toHash } from "../../../src/web/state/link.js";
import { answerQuestion, askToStop, guess, reply, setText } from "../../../src/web/state/moves.js";
import {
  followLink,
  playAgain,
  refreshWithHistory,
  show,
  showPuzzle,
  takeStep,
  toggleDetails,
  visitDaily,
} from "../../../src/web/state/navigation.js";
import { showsLine } from "../../../src/web/state/play.js";
import { currentPlay } from "../../../src/web/state/state.js";
import { clearHistory } from "../../../src/web/storage/clearing.js";
import {
  importFile,
  loadHistory,
  unfinishedDailies,
} from "../../../src/web/storage/saved-games.js";
import { local, session } from "../../../src/web/storage/storage.js";
import { isSecondTry, recordReveal } from "../../../src/web/storage/tries.js";
import { finishLoading, resumeClosedGame, startStore, today } from "../../../src/web/store.js";
import { dailyPuzzle, jsonLines, savedDaily, savedGame } from "../../support/games.js";

/** How many more values storage will take. */
let quota = Infinity;

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    if (quota-- <= 0) throw new DOMException("No room", "QuotaExceededError");
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  quota = Infinity;
  for (const storage of [local, session]) storage.unsaved.clear();
  vi.stubGlobal("localStorage", new FakeStorage());
  vi.stubGlobal("navigator", { userAgent: "" });
  vi.setSystemTime("2024-02-29T12:00");
});

function openTab(hash = "", stored = {}) {
  const own = Object.assign(new FakeStorage(), stored);
  const tab = {
    dispatch(...transitions) {
      vi.setSystemTime(Date.now() + 1000);
      vi.stubGlobal("sessionStorage", own);
      for (const transition of transitions) dispatch(transition);
      return tab;
    },
    guess: (...numbers) => tab.dispatch(...numbers.map(guess)),
    reload: () => openTab("", own),
    round: () => currentPlay(tab.state).round,
    guesses: () => tab.round().game.turns.map((turn) => turn.guess),
  };
  vi.stubGlobal("sessionStorage", own);
  const dispatch = startStore(hash ? followLink(hash) : (state) => state, (state) => {
    tab.state = state;
  });
  return tab.dispatch(finishLoading);
}

const history = () => loadHistory().entries.map(({ saved }) => saved);
const importGames = (...games) => importFile(new File([jsonLines(...games)], "games.jsonl"));
const DAILY = dailyPuzzle("2024-02-29");

describe("the history", () => {
  test("games played in two tabs at once are both saved", () => {
    const [one, two] = [openTab("#number=1").guess(50), openTab("#number=2").guess(60)];
    one.guess(1);
    two.guess(2);
    expect(history()).toMatchObject([{ guesses: [50, 1] }, { guesses: [60, 2] }]);
  });

  test("a game that is left for another is saved as interrupted at once", () => {
    openTab("#number=1").guess(50).dispatch(followLink("#number=2"), answerQuestion(true));
    expect(history()).toMatchObject([{ guesses: [50], ended: "interrupted" }]);
  });

  test("a game in a closed tab is saved as interrupted when the next day ends, and not before", () => {
    openTab("#number=1").guess(50);
    vi.setSystemTime("2024-03-01T23:59");
    expect(history()).toEqual([]);
    vi.setSystemTime("2024-03-02T00:01");
    expect(history()).toMatchObject([{ guesses: [50], ended: "interrupted" }]);
  });

  test("a round in a tab that stays open is still under way three days later", () => {
    const tab = openTab("#number=1").guess(50);
    vi.setSystemTime("2024-03-03T12:00");
    tab.dispatch(refreshWithHistory);
    expect(history()).toEqual([]);
    tab.guess(1);
    expect(history()).toMatchObject([{ guesses: [50, 1], ended: "won" }]);
  });

  test("a round that was saved as interrupted while its tab slept can still be won", () => {
    const tab = openTab("#number=43").guess(50);
    vi.setSystemTime("2024-03-03T12:00");
    expect(history()).toMatchObject([{ ended: "interrupted" }]);
    tab.reload().guess(43);
    expect(history()).toMatchObject([{ guesses: [50, 43], ended: "won" }]);
  });

  test("a no-save game stores only a record that its round was tried", () => {
    openTab("#number=1&no-save").guess(50, 1);
    expect(Object.keys(localStorage)).toEqual([expect.stringContaining(":first:")]);
  });

  test("an import that does not fit adds nothing, and raises no notice", async () => {
    const tab = openTab();
    quota = 2;
    expect(await importGames(savedGame(), savedGame(), savedGame())).toMatchObject({
      cause: "no-room",
    });
    quota = Infinity;
    expect([history(), tab.dispatch(refreshWithHistory).state.storageError]).toEqual([
      [],
      undefined,
    ]);
  });

  test("a game won while storage is full is saved once there is room", () => {
    quota = 0;
    const tab = openTab("#number=42").guess(42);
    expect(tab.state.storageError.kind).toBe("full");
    quota = Infinity;
    expect(tab.dispatch(refreshWithHistory).state.storageError).toBeUndefined();
    expect(Object.keys(localStorage)).toContainEqual(expect.stringContaining(":game:"));
  });

  test("a tab that slept through Clear history starts afresh, and saves nothing old", () => {
    const tab = openTab("#number=43").guess(50);
    clearHistory();
    expect([tab.reload().guesses(), tab.dispatch(refreshWithHistory).guesses()]).toEqual([[], []]);
    expect(Object.keys(localStorage)).toEqual(["guess-my-number:cleared"]);
  });
});

describe("the daily", () => {
  test("a second tab resumes it, and a third shows the result", () => {
    const first = openTab("#game=daily").guess(DAILY.guesses[0]);
    openTab("#game=daily").guess(DAILY.number);
    for (const tab of [first.dispatch(refreshWithHistory), openTab("#game=daily")])
      expect(tab.guesses()).toEqual([DAILY.guesses[0], DAILY.number]);
    expect(history()).toHaveLength(1);
  });

  test("a new tab resumes it with every guess that was made", () => {
    const guesses = DAILY.guesses.slice(0, 3);
    openTab("#game=daily").guess(...guesses);
    expect(openTab("#game=daily").guesses()).toEqual(guesses);
  });

  test("a win imported from another device counts, although this browser has an abandoned try", async () => {
    openTab("#game=daily").guess(DAILY.guesses[0]);
    const time = new Date("2024-02-29T18:00").toISOString();
    await importGames(savedDaily("2024-02-29", { time }));
    vi.setSystemTime("2024-03-02T13:00");
    expect(statsOf(loadHistory().entries, "2024-03-02")).toMatchObject({ won: 1, practice: 1 });
  });

  test("an unfinished one keeps the streak until the next day ends, and a win extends it", async () => {
    const streak = () =>
      statsOf(loadHistory().entries, today(), unfinishedDailies()).streak.current;
    await importGames(savedDaily("2024-02-27"), savedDaily("2024-02-28"));
    openTab("#game=daily").guess(...DAILY.guesses.slice(0, 3));
    vi.setSystemTime("2024-03-01T23:00");
    const tab = openTab("#game=daily&date=2024-02-29");
    expect([streak(), tab.guesses().length]).toEqual([2, 3]);
    tab.guess(DAILY.number);
    expect(streak()).toBe(3);
  });

  test("opening its link after the next day has ended does not bring it back", () => {
    openTab("#game=daily").guess(DAILY.guesses[0]);
    vi.setSystemTime("2024-03-02T00:01");
    expect(openTab("#game=daily&date=2024-02-29").guesses()).toEqual([]);
    expect(history()).toMatchObject([{ ended: "interrupted" }]);
  });

  test.each([
    ["nothing", "", [], true],
    ["half of today's puzzle", "#game=daily", [DAILY.guesses[0]], true],
    ["a past puzzle", "#game=daily&date=2024-02-28", [dailyPuzzle("2024-02-28").number], true],
    ["today's puzzle", "#game=daily", [DAILY.number], false],
    ["today's liar puzzle", "#game=daily&liar", [139], false],
  ])(
    "after playing %s, isDailyWaiting is true unless a puzzle of today has ended",
    (_, hash, guesses, isWaiting) => {
      expect(openTab(hash).guess(...guesses).state.isDailyWaiting).toBe(isWaiting);
      expect(openTab().state.isDailyWaiting).toBe(isWaiting);
    },
  );

  test("after midnight, a new puzzle is waiting", () => {
    const tab = openTab("#game=daily").guess(DAILY.number);
    vi.setSystemTime("2024-03-01T08:00");
    expect(tab.dispatch(refreshWithHistory).state.isDailyWaiting).toBe(true);
  });

  test("unfinishedDailies lists the plain and liar dailies that were begun and not ended", () => {
    openTab("#number=1").guess(50);
    openTab("#game=daily&date=2024-02-28").guess(dailyPuzzle("2024-02-28").number);
    openTab("#game=daily").guess(DAILY.guesses[0]);
    openTab("#game=daily&liar").guess(123);
    expect(unfinishedDailies().map((round) => [puzzleOf(round), round.variant.liar])).toEqual([
      ["2024-02-29", false],
      ["2024-02-29", true],
    ]);
  });
});

describe("a new tab, after another was closed", () => {
  const reopened = async (hash) => {
    const tab = openTab(hash);
    await resumeClosedGame(tab.dispatch);
    return tab;
  };

  test.each([
    ["", [50]],
    ["#coach&seed=friday", []],
    ["#coach&seed=friday&max=100&round=2", [50]],
    ["#seed=friday&coach&round=2", [50]],
    ["#seed=friday&coach&round=3", []],
    ["#seed=monday&coach", []],
    ["#game=magic", []],
  ])("opened with %j, it takes these guesses from the closed round: %j", async (hash, guesses) => {
    openTab("#seed=friday&coach&round=2").guess(50);
    expect((await reopened(hash)).guesses()).toEqual(guesses);
  });

  test("a set number's link starts that number, and not the random round that followed it", async () => {
    openTab("#number=42").guess(42).dispatch(playAgain).guess(1);
    expect((await reopened("#number=42")).round()).toMatchObject({
      origin: { number: 42 },
      game: { turns: [] },
    });
  });

  test("a resumed round says so, and keeps the link's hidden line", async () => {
    openTab("#max=500").guess(1);
    const { play } = (await reopened("#max=500&no-line")).state;
    expect([play.isResumed, play.round.game.turns.length, showsLine(play)]).toEqual([
      true,
      1,
      false,
    ]);
  });

  test("it resumes no reverse game that was played with saving off", async () => {
    openTab("#game=reverse&no-save").dispatch(reply("higher"));
    expect((await reopened()).state.play.kind).toBe("guessing");
  });

  test("it resumes the latest game, which is saved once and then not resumed again", async () => {
    openTab("#number=1").guess(40);
    openTab("#number=2").guess(50);
    (await reopened()).guess(2);
    expect(history()).toMatchObject([{ guesses: [50, 2], ended: "won" }]);
    expect((await reopened()).guesses()).toEqual([40]);
  });

  test("it resumes a reverse game once, even after reloads", async () => {
    openTab("#game=reverse").dispatch(reply("higher")).reload().dispatch(reply("lower"));
    const tab = await reopened();
    expect(candidatesOf(tab.state.play.board)).toMatchObject({ min: 51, max: 74 });
    tab.dispatch(reply("correct"));
    expect((await reopened()).guesses()).toEqual([]);
  });

  test("it keeps its own game, if that has begun by the time the other is found", async () => {
    openTab("#number=1").guess(50);
    const tab = openTab().dispatch(askToStop);
    await resumeClosedGame(tab.dispatch);
    expect(ending(tab.round())).toBe("gave-up");
  });

  test("it does not resume a game after the next day has ended, and nothing stale is kept", async () => {
    openTab("#number=1").guess(50);
    vi.setSystemTime("2024-03-02T00:01");
    expect((await reopened()).guesses()).toEqual([]);
    expect(Object.keys(localStorage).join()).not.toContain("resume");
  });
});

describe("a reload", () => {
  test("resumes the game, which is saved once", () => {
    const tab = openTab("#game=secret&number=42&coach").guess(30, 50).reload().guess(42).reload();
    expect(ending(tab.round())).toBe("won");
    expect(history()).toMatchObject([{ guesses: [30, 50, 42], coached: true }]);
  });

  test("keeps both the daily and the other game", () => {
    const tab = openTab("#number=7")
      .guess(50)
      .dispatch(visitDaily)
      .guess(DAILY.guesses[0])
      .reload();
    expect(tab.dispatch(visitDaily).guesses()).toEqual([DAILY.guesses[0]]);
    expect(tab.dispatch(show({ name: "play" })).guesses()).toEqual([50]);
  });

  test("keeps the choice to show or hide the details", () => {
    const tab = openTab().dispatch(toggleDetails).reload();
    expect(tab.state.showsDetails).toBe(true);
    expect(tab.dispatch(toggleDetails).reload().state.showsDetails).toBe(false);
  });

  const VERSION_1 = JSON.parse(
    readFileSync(new URL("../../fixtures/browser-v1.json", import.meta.url)),
  );

  test.each([
    ["round", { min: 31, max: 49 }],
    ["daily", { min: 637, max: 759 }],
    ["reverse", { min: 51, max: 74 }],
  ])("resumes the %s that release 1 stored", (name, left) => {
    vi.setSystemTime("2026-12-25T18:00");
    Object.assign(localStorage, VERSION_1.local);
    const tab = openTab("", VERSION_1.session[name]);
    expect(candidatesOf(tab.round() ?? tab.state.play.board)).toMatchObject(left);
    expect(tab.dispatch(visitDaily).guesses()).toEqual([636]);
    expect(history()).toMatchObject([{ guesses: [50, 42] }]);
  });

  const FRIDAY = '[1,100,null,null,false,"friday",59,0]';
  const typedRound = { mode: "magic", options: { min: "1", max: "100", seed: "friday" } };

  test.each([
    [
      "typed lines and taps",
      {
        text: "Ann: 50 59\nBo: 5O\nCy: 59",
        typedRound,
        shown: FRIDAY,
        tapped: { [FRIDAY]: [5, 0] },
      },
      [" 5", " 0", "Ann: 50 59\nBo: 5O\nCy: 59"],
    ],
    [
      "a link",
      { text: "#in=1NRx4tHeXIX78QWhMRQVJs6DuQX7PT47PLr5vLy\nBo: 59" },
      ["Zoë 0", "Bo: 59"],
    ],
    ["taps with no round", { text: "", tapped: { "1 to 100": [5, 0] } }, [" 5", " 0", ""]],
  ])("opens a comparison that was stored as one text, with %s", (_, stored, expected) => {
    const compared = JSON.stringify({ ...stored, order: "guesses" });
    const { games, typed } = openTab("", { "guess-my-number:compared": compared }).reload().state
      .comparison;
    const [round, ...others] = roundsOf(games);
    const kept = round.games.map(({ name, length }) => `${name} ${length}`);
    expect([...kept, typed, ...others]).toEqual(expected);
  });

  test("opens a comparison that was stored as a list, with its unread lines", () => {
    const link = { mode: "magic", options: { seed: "friday" } };
    const games = [
      { number: 1, name: "Ann", link, guesses: [50, 59] },
      { number: 2, name: "Bo", link, guesses: [50, 20] },
      { number: 4, name: "", link, length: 9 },
    ];
    const unread = ["Cy 5O", "Di: #in=2abcdefghijk"].map((text) => ({
      id: text,
      line: 1,
      text,
      link,
      problem: { cause: "x" },
    }));
    const compared = JSON.stringify({
      list: { games, unread, seen: [] },
      round: link,
      typed: "Ed: 5",
      order: "choices",
    });
    const tab = openTab("", { "guess-my-number:compared": compared });
    expect(tab.state.comparison.news.unusable).toMatchObject([{ cause: "changed-link" }]);
    const { comparison } = tab.reload().state;
    expect(comparison).toMatchObject({
      games,
      typed: "Cy 5O\nEd: 5",
      chosen: FRIDAY,
      order: "choices",
    });
    expect(roundsOf(comparison.games)[0].games.map(({ length }) => length)).toEqual([2, 0, 9]);
  });

  test("a link that was removed from a stored list stays out when it is pasted again", () => {
    const links = readLinks("#in=1NRx4tHeXIX78QWhMRQVJs6DuQX7PT47PLr5vLy");
    const [{ id, link }] = withHandIns([], links.games);
    const list = { games: [], unread: [], seen: [id] };
    const compared = JSON.stringify({ list, round: link, typed: "", order: "guesses" });
    const tab = openTab("", { "guess-my-number:compared": compared }).reload();
    const [round] = roundsOf(tab.dispatch(addLinks(links, "")).state.comparison.games);
    expect(round.games).toMatchObject([{ name: "Zoë", uncounted: "left-out" }]);
  });

  test("opens a comparison that was stored as a line of history, and an older draft", () => {
    const { comparison, draft } = openTab("", {
      "guess-my-number:compared": jsonLines(savedGame({ host: "number" })),
      "guess-my-number:draft": '{"card":"hard","fields":{"coach":""},"used":{},"refusals":0}',
    }).state;
    expect(comparison).toMatchObject({ games: [], typed: "" });
    expect(draft).toEqual({ card: "hard", fields: { coach: "" }, refusals: 0 });
  });
});

describe("a second try", () => {
  const winFriday = () => openTab("#seed=FRIDAY").guess(59).round();

  test.each([
    ["won", (tab) => tab.guess(50, 59)],
    ["given up at once", (tab) => tab.dispatch(askToStop)],
    ["left after a guess", (tab) => tab.guess(50)],
  ])("is flagged after an unsaved try that was %s", (_, play) => {
    const first = play(openTab("#seed=friday&no-save")).round();
    if (ending(first)) expect(isSecondTry(first)).toBe(false);
    expect(isSecondTry(winFriday())).toBe(true);
  });

  test("is flagged if the history has an earlier game of the round from another device", async () => {
    const time = new Date("2024-02-28T12:00").toISOString();
    await importGames(savedGame({ time, host: "seed", seed: "friday", number: 59, guesses: [59] }));
    expect(isSecondTry(winFriday())).toBe(true);
  });

  test("does not take the place of an unsaved first try", () => {
    const first = openTab("#seed=friday&no-save").guess(50, 59).round();
    const second = openTab("#seed=friday&no-save").guess(59).round();
    expect([first, second].map(isSecondTry)).toEqual([false, true]);
  });

  test("is not flagged if the round's link was only opened before", () => {
    openTab("#seed=friday");
    expect(isSecondTry(winFriday())).toBe(false);
  });

  test("is flagged after a classmate's game was seen", () => {
    recordReveal(openTab("#seed=friday").round());
    expect(isSecondTry(winFriday())).toBe(true);
  });

  test.each(["", "&no-save"])(
    "is not flagged if the game%s ended before a classmate's was seen",
    (option) => {
      const round = openTab(`#seed=friday${option}`).guess(59).round();
      vi.setSystemTime(Date.now() + 1000);
      recordReveal(round);
      vi.setSystemTime(Date.now() + 1000);
      expect(isSecondTry(round)).toBe(false);
    },
  );
});

describe("with Don't save on", () => {
  test("the daily is saved, and the coached game after it is not", () => {
    const tab = openTab("#no-save")
      .dispatch(visitDaily)
      .guess(DAILY.number)
      .dispatch(takeStep("coach"));
    tab.guess(tab.round().origin.number);
    expect(history().map(({ game }) => game)).toEqual(["daily"]);
  });

  test("Clear history leaves it on", () => {
    const tab = openTab("#no-save&seed=a");
    clearHistory();
    tab.dispatch(refreshWithHistory).guess(tab.round().origin.number);
    expect([history(), toHash(toLink(tab.state.draft))]).toEqual([
      [],
      "#game=magic&difficulty=standard&no-save",
    ]);
  });
});

test("a daily that stays open for four days becomes practice, and keeps no streak alive", () => {
  const tab = openTab("#game=daily").guess(DAILY.rules.min);
  for (const day of [1, 2, 3, 4]) {
    vi.setSystemTime(`2024-03-0${day}T12:00`);
    tab.dispatch(refreshWithHistory);
  }
  tab.guess(DAILY.number);
  expect(statsOf(loadHistory().entries, "2024-03-04")).toMatchObject({
    practice: 1,
    streak: { longest: 0 },
  });
});

test("the switch between yesterday's puzzles shows the result of one that was played", () => {
  const tab = openTab("#game=daily").guess(DAILY.number).dispatch(showPuzzle(LIAR));
  vi.setSystemTime("2024-03-01T12:00");
  expect(tab.dispatch(showPuzzle(TRUTHFUL, "2024-02-29")).guesses()).toEqual([DAILY.number]);
});

test("a reload keeps a half-typed guess, and never the secret number of two players", () => {
  expect(openTab().dispatch(setText("4")).reload().state.field.text).toBe("4");
  expect(openTab("#two-player").dispatch(setText("73")).reload().state.field.text).toBe("");
  expect(JSON.stringify(sessionStorage)).not.toMatch(/\b73\b/);
});
