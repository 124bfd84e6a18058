import { describe, expect, test } from "vitest";
import { emptyRound, roundsOf } from "../../../src/core/compare/rounds.js";
import { nextStep } from "../../../src/core/round/next-step.js";
import { ending, puzzleOf } from "../../../src/core/round/round.js";
import { perfectGuess } from "../../../src/core/variants/board.js";
import { addPaperGames, addTap, removeTap, undo } from "../../../src/web/state/class-list.js";
import {
  isInForce,
  settingsIn,
  toLink,
  withCard,
  withEarlierRange,
  withField,
  withOrigin,
} from "../../../src/web/state/draft.js";
import { editDraft, startDraft } from "../../../src/web/state/form.js";
import {
  classSetup,
  classWord,
  hasOtherHost,
  invitation,
  isStandard,
  joinClass,
  leadClass,
  setWord,
  suggestAnother,
} from "../../../src/web/state/lesson.js";
import {
  challengeLink,
  readLink,
  STANDARD_LINK,
  toHash,
  toSharedHash,
} from "../../../src/web/state/link.js";
import {
  answerQuestion,
  askToStop,
  followSharedSeed,
  guess,
  pressKey,
  reply,
  setText,
  submit,
} from "../../../src/web/state/moves.js";
import {
  followLink,
  playAgain,
  refresh,
  show,
  takeStep,
  visitDaily,
} from "../../../src/web/state/navigation.js";
import { currentPlay, freshState } from "../../../src/web/state/state.js";
import { loadErrorText } from "../../../src/web/state/words.js";
import { setupText } from "../../../src/web/views/games/words.js";
import { dailyPuzzle, emptyEnvironment } from "../../support/games.js";

function newTab(hash = "") {
  const env = emptyEnvironment("2026-03-01");
  const tab = {
    env,
    state: freshState(env),
    dispatch(...transitions) {
      for (const transition of transitions) tab.state = transition(tab.state, env);
      return tab;
    },
    enter: (text) => tab.dispatch(setText(text), submit),
    edit: (change) => tab.dispatch(editDraft(change(tab.state.draft))),
    round: () => currentPlay(tab.state).round,
  };
  return hash ? tab.dispatch(followLink(hash)) : tab;
}

describe("a round is never ended by accident", () => {
  test.each(["", "#game=daily"])(
    "in %j, entering 0 does not give up, and the next keypad digit replaces it",
    (hash) => {
      const tab = newTab(hash).enter("0");
      expect(tab.state.field.refusal.cause).toBe("out-of-range");
      expect(ending(tab.round())).toBeUndefined();
      expect(tab.dispatch(pressKey("5")).state.field).toEqual({ text: "5" });
    },
  );

  test("submitting an empty field changes nothing", () => {
    const tab = newTab().dispatch(setText(" "));
    expect(submit(tab.state, tab.env)).toBe(tab.state);
  });

  test("Give up asks for confirmation after a guess, in a daily, and with two players", () => {
    expect(ending(newTab().dispatch(askToStop).round())).toBe("gave-up");
    for (const tab of [
      newTab("#number=1").enter("5").enter("q"),
      newTab("#game=daily").dispatch(askToStop),
      newTab("#two-player").enter("5").dispatch(askToStop),
    ]) {
      expect(tab.state.question).toEqual({ about: "stop" });
      expect(ending(tab.dispatch(answerQuestion(false)).round())).toBeUndefined();
      expect(ending(tab.dispatch(askToStop, answerQuestion(true)).round())).toBe("gave-up");
    }
  });

  test.each([
    ["Games", startDraft],
    ["a link", followLink("#game=secret")],
  ])("starting a game from %s asks for confirmation if a round is under way", (_, start) => {
    expect(newTab().dispatch(start).state.question).toBeUndefined();
    for (const tab of [
      newTab("#number=1").enter("5"),
      newTab("#game=reverse").dispatch(reply("lower")),
    ]) {
      const { play } = tab.state;
      expect(tab.dispatch(start, answerQuestion(false)).state.play).toBe(play);
      expect(tab.dispatch(start, answerQuestion(true)).state.play).not.toBe(play);
    }
  });

  test("switching between the daily and another game keeps the guesses of both", () => {
    const tab = newTab("#number=1").enter("5").dispatch(visitDaily);
    tab.dispatch(guess(tab.round().game.rules.min), show({ name: "play" }));
    expect(tab.round().game.turns).toHaveLength(1);
    expect(
      tab.dispatch(followLink(""), answerQuestion(true), visitDaily).round().game.turns,
    ).toHaveLength(1);
  });

  test("a broken link keeps the round, and changing the view removes its notice", () => {
    const tab = newTab("#number=1").enter("5").dispatch(followLink("#game=chess"));
    expect(tab.state.loadError.cause).toBe("unknown-mode");
    expect(tab.round().game.turns).toHaveLength(1);
    expect(tab.dispatch(show({ name: "games" })).state.loadError).toBeUndefined();
  });
});

describe("overnight", () => {
  const nextDay = (tab) => {
    tab.env.today = "2026-03-02";
    return tab;
  };

  test("an untouched daily becomes today's, and ignores a guess meant for yesterday", () => {
    expect(puzzleOf(nextDay(newTab("#game=daily")).dispatch(refresh).round())).toBe("2026-03-02");
    const late = nextDay(newTab("#game=daily")).dispatch(guess(dailyPuzzle("2026-03-01").number));
    expect(late.round()).toMatchObject({ date: "2026-03-02", game: { turns: [] } });
  });

  test("a daily with a guess keeps its date, and an untouched dated link becomes practice", () => {
    const begun = newTab("#game=daily").dispatch(guess(dailyPuzzle("2026-03-01").rules.min));
    expect(nextDay(begun).dispatch(refresh, visitDaily).round().date).toBe("2026-03-01");
    const dated = nextDay(newTab("#game=daily&date=2026-03-01")).dispatch(refresh).round();
    expect([puzzleOf(dated), dated.date]).toEqual(["2026-03-01", "2026-03-02"]);
  });

  test("a finished daily is replaced by today's on the next visit", () => {
    const tab = nextDay(newTab("#game=daily").dispatch(askToStop, answerQuestion(true)));
    expect(puzzleOf(tab.dispatch(refresh).round())).toBe("2026-03-01");
    expect(puzzleOf(tab.dispatch(visitDaily).round())).toBe("2026-03-02");
  });
});

describe("Games", () => {
  test("a link's settings last through Play again, and become those under Games", () => {
    const tab = newTab("#seed=abc&max=9&no-save&round=4").dispatch(askToStop, playAgain);
    expect(tab.state.play.setup).toMatchObject({ origin: { seed: "abc/5" }, save: false });
    expect(settingsIn(tab.state.draft)).toEqual(["max", "seed", "no-save"]);
    expect(tab.dispatch(startDraft).round().origin.seed).toBe("abc/4");
  });

  test.each([
    ["easy", "#game=magic&difficulty=easy&seed=a&coach", ["liar"]],
    ["classic", "#game=classic&seed=a&coach", ["liar"]],
    ["liar", "#game=liar&step=0.1&max=9&seed=a&coach", []],
    ["reverse", "#game=reverse&step=0.1&max=9&liar", ["seed", "coach"]],
  ])("choosing %s gives the range on its card, and loses no setting", (card, hash, unused) => {
    const fields = { step: "0.1", max: "9", seed: "a", coach: "", liar: "" };
    const draft = withCard({ card: "standard", fields, refusals: 0 }, card);
    expect(toHash(toLink(draft))).toBe(hash);
    expect(settingsIn(draft).filter((option) => !isInForce(draft, option))).toEqual(unused);
    expect((draft.earlierRange ? withEarlierRange(draft) : draft).fields).toEqual(fields);
  });

  test("a typed seed comes back after passing over the other ways to pick the number", () => {
    const draft = { card: "standard", fields: { seed: "friday" }, refusals: 0 };
    const passed = ["number", "random"].reduce(withOrigin, draft);
    expect(settingsIn(passed)).toEqual([]);
    expect(toLink(withOrigin(passed, "seed")).options.seed).toBe("friday");
  });

  test.each(["", "#game=daily"])(
    "after Play with the coach in %j, Games has the coach on",
    (hash) => {
      const tab = newTab(hash).dispatch(askToStop, answerQuestion(true), takeStep("coach"));
      expect(tab.dispatch(startDraft).round().coached).toBe(true);
    },
  );

  test.each([
    ["", "Magic: 1 to 100, no limit."],
    ["#game=liar&devious", "Liar: 1 to 100, 10 guesses."],
    ["#step=1/8&max=3", "Magic: 0 to 3 in steps of 1/8, no limit."],
    ["#limit=0", 'Not ready yet. Guess limit "0" is out of range: it must be from 1 to 10,000.'],
  ])("for the link %j, the sentence above Start is %j", (hash, sentence) => {
    expect(setupText(readLink(hash).value, "2026-03-01")).toBe(sentence);
  });

  test.each(["", "#number=1"])(
    "after a challenge from %j, both players' next rounds are the same",
    (hash) => {
      const mine = newTab(hash).dispatch(askToStop, playAgain);
      const friend = newTab(toSharedHash(challengeLink(mine.round(), 2), "2026-03-01"));
      const [next, theirs] = [mine.dispatch(followSharedSeed), friend].map((tab) =>
        tab.dispatch(askToStop, playAgain).round(),
      );
      expect(next.origin).toEqual(theirs.origin);
    },
  );

  test("declining to start a new game returns to the round under way", () => {
    const tab = newTab("#number=1")
      .enter("5")
      .dispatch(show({ name: "games" }), startDraft);
    expect(tab.dispatch(answerQuestion(false)).state.view.name).toBe("play");
  });
});

describe("the next step", () => {
  function played(tab, choose = perfectGuess) {
    while (!ending(tab.round())) tab.dispatch(guess(choose(tab.round())));
    return nextStep(tab.round());
  }

  test("leads from a poor game to the coach, then alone, and up to the daily", () => {
    const tab = newTab("#difficulty=easy&number=10&no-save");
    const steps = [played(tab, ({ game }) => game.turns.length + 1)];
    const games = [];
    while (steps.at(-1)) {
      const { mode, coached, game } = tab.dispatch(takeStep(steps.at(-1))).round();
      games.push(
        mode === "daily"
          ? mode
          : `${mode} ${game.rules.max} ${coached} ${tab.state.play.setup.save}`,
      );
      steps.push(played(tab));
    }
    expect(steps).toEqual(["coach", "alone", "standard", "classic", "liar", "daily", undefined]);
    expect(games).toEqual([
      "magic 10 true false",
      "magic 10 false false",
      "magic 100 false false",
      "classic 1000 false false",
      "liar 20 false false",
      "daily",
    ]);
  });

  test.each([
    ["#number=1", [1]],
    ["#number=2&coach", [1, 2]],
  ])("is to play again after %s and the guesses %j", (hash, guesses) => {
    expect(
      nextStep(
        newTab(hash)
          .dispatch(...guesses.map(guess))
          .round(),
      ),
    ).toBeUndefined();
  });
});

describe("leading a class", () => {
  const hashOf = ({ state }) =>
    toSharedHash(invitation(classSetup(state.draft), classWord(state)), "");

  test("the word stays until the teacher types one, or asks for another", () => {
    const tab = newTab().dispatch(leadClass);
    const first = classWord(tab.state);
    expect(classWord(tab.enter("1").dispatch(playAgain, leadClass).state)).toBe(first);
    expect(classWord(tab.dispatch(setWord(" Otter "), leadClass).state)).toBe("Otter");
    expect(classWord(tab.dispatch(setWord("")).state)).toBe(first);
    expect([first, "Otter"]).not.toContain(classWord(tab.dispatch(suggestAnother).state));
  });

  test.each([
    ["#coach", "#seed=a&class", true, false],
    ["#game=classic&no-line", "#game=classic&seed=a&no-line&class", false, false],
    ["#number=5", "#seed=a&class", true, true],
    ["#game=reverse", "#seed=a&class", true, true],
  ])("with %s under Games, the class plays %s", (setup, hash, isWordEnough, isOverruled) => {
    const tab = newTab(setup);
    expect(isStandard(classSetup(tab.state.draft))).toBe(isWordEnough);
    expect(hasOtherHost(tab.state.draft)).toBe(isOverruled);
    expect([...new URLSearchParams(hashOf(tab.dispatch(setWord("a"))).slice(1))].sort()).toEqual(
      [...new URLSearchParams(hash.slice(1))].sort(),
    );
  });

  test("a set-up with a mistake is shown under Games, and no class begins", () => {
    const tab = newTab().edit((draft) => withField(draft, "max", "x"));
    expect(tab.dispatch(leadClass).state).toMatchObject({
      view: { name: "play" },
      draft: { refusals: 1 },
    });
  });

  const plot = emptyRound({ mode: "magic", options: { seed: "a" } });
  const paper = (lines) => addPaperGames(lines, plot);
  const lengths = ({ state }) =>
    state.comparison.games.map((game) => game.length ?? game.guesses.length);

  test("every paper game is added, even a repeat, and Undo takes it back", () => {
    const tab = newTab().dispatch(paper("Sam: 50 75\r\nSam: 50 75"), paper("Sam: 50 75 62"));
    expect(lengths(tab)).toEqual([2, 2, 3]);
    expect(lengths(tab.dispatch(undo))).toEqual([2, 2]);
  });

  test("a line that cannot be read stays in the box, and the others go in", () => {
    const tab = newTab().dispatch(paper("Ann 50 43\n\nBo: 1 2\nCy: 5O"));
    expect([tab.state.comparison.typed, lengths(tab)]).toEqual(["Ann 50 43\nCy: 5O", [2]]);
  });

  test("taking a tap out never removes a game with guesses", () => {
    const tab = newTab().dispatch(addTap({ name: "", link: plot.link, length: 2 }), paper("1 2"));
    for (const _ of [1, 2]) tab.dispatch(removeTap(roundsOf(tab.state.comparison.games)[0], 2));
    expect(tab.state.comparison).toMatchObject({
      games: [{ guesses: [1, 2] }],
      news: { kind: "no-tap" },
    });
  });

  test("a paste that would pass 1,000 games is refused, and the earlier games stay", () => {
    const tab = newTab().dispatch(paper("A: 1"), paper("1\n".repeat(1000)));
    expect(tab.state.comparison).toMatchObject({
      news: { kind: "too-much" },
      games: { length: 1 },
    });
  });
});

describe("joining a class", () => {
  test.each([
    [
      "typing the word",
      () => newTab("#difficulty=easy&coach").dispatch(joinClass(STANDARD_LINK, " FRIDAY. ")),
    ],
    ["its link", () => newTab("#seed=friday&coach&class")],
  ])("by %s, round 1 has no coach, and round 2 has", (_, join) => {
    const tab = join();
    expect(tab.round()).toMatchObject({ coached: false, origin: { number: 59 } });
    expect(tab.state.draft.fields.seed).toBeUndefined();
    const { coached, origin } = tab.enter("59").dispatch(playAgain).round();
    expect([coached, origin.seed.toLowerCase()]).toEqual([true, "friday/2"]);
  });

  test("a latecomer can begin at round 2, with the coach", () => {
    const round = newTab()
      .dispatch(joinClass(STANDARD_LINK, "friday", 2))
      .round();
    expect(round).toMatchObject({ coached: true, origin: { seed: "friday/2" } });
  });

  test.each(["#class", "#seed=a&class=7b"])("%s is a broken link", (hash) => {
    expect(readLink(hash)).toMatchObject({ cause: "class" });
  });
});

test("a friend challenged in round 4 of a seed gets the same numbers in rounds 4 and 5", () => {
  const tab = newTab("#seed=friday").dispatch(playAgain, playAgain, playAgain);
  const friend = newTab(toSharedHash(challengeLink(tab.round(), 4), "2026-03-01"));
  expect(friend.round().origin).toEqual(tab.round().origin);
  expect(friend.dispatch(playAgain).round().origin).toEqual(tab.dispatch(playAgain).round().origin);
  expect(friend.round().origin.seed).toBe("friday/5");
});

test.each([
  ["#game=chess", 'no game called "chess"'],
  ["#game=constructor", "no game called"],
  ["#min=9&max=3", "min (9) is above max (3)"],
  ["#game=daily&coach", 'no option "coach"'],
  ["#coach=no", "takes no value"],
  ["#seed=%E0%A4%A", "% that stands for no character"],
])("the link %s gets the notice: %s", (hash, cause) => {
  expect(loadErrorText(newTab(hash).state.loadError)).toContain(cause);
});
