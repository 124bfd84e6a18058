// A student's game, written from a description and run with no process. The same description always
// gives the same games.

import { numberFromSeed } from "../../src/core/game/seed.js";

/**
 * Plays one round, and yields whenever it waits for a line. Texts may contain {made}, {next},
 * {spare}, {limit}, {guess}, {number}, {low}, {high}, {max}, {hint} and {list}.
 */
function* playRound(game, print, number, madeBefore) {
  const { rules, words, fault } = game;
  const limit = (rules.limit ?? 999) + ({ "one-short": -1, "one-more": 1 }[fault] ?? 0);
  const facts = {
    ...rules,
    limit,
    number,
    made: madeBefore,
    list: "",
    low: rules.min,
    high: rules.max,
  };
  const say = (text) => {
    const all = { ...facts, next: facts.made + 1, spare: limit - facts.made };
    const fill = (some) => some.replace(/\{(\w+)\}/g, (_, name) => all[name]);
    print(fill(fill(text)));
    return facts.made;
  };
  const tried = new Set();

  say(game.opening);
  while (facts.made < limit || fault === "goes-on") {
    say(game.prompt);
    const typed = yield;
    const guess = /^\d+$/.test(typed) ? Number(typed) : 0;
    if (
      guess < rules.min ||
      guess > rules.max ||
      game.refuses?.test(typed) ||
      (game.refusesRepeats && tried.has(guess))
    ) {
      if (fault === "quits") return facts.made;
      if (fault === "counts-bad") facts.made += 1;
      say(game.complaint);
      continue;
    }
    tried.add(guess);
    Object.assign(facts, { guess, made: facts.made + 1 });
    if (fault === "redraws") facts.number = game.draw();
    const isLast = facts.made === limit;
    if (isLast && fault === "last-cannot-win") break;
    if (guess === facts.number) {
      if (fault === "miscounts") facts.made -= 1;
      return say(game.win.replace("{hint}", words.correct));
    }
    const isLow = fault === "as-text" ? `${guess}` < `${facts.number}` : guess < facts.number;
    Object.assign(facts, isLow ? { low: guess + 1 } : { high: guess - 1 });
    facts.hint = isLow === (fault === "swapped") ? words.lower : words.higher;
    facts.list += `${guess}: ${facts.hint}\n`;
    if (!isLast || game.hintsAtLastMiss) say(game.miss);
    if (game.asksToGoOn && !isLast) {
      say("Go on? ");
      if ((yield) !== "y") return facts.made;
    }
    if (isLast && fault === "goes-on") say(game.loss);
  }
  return say(game.loss);
}

function* playAll(game, print) {
  for (const [question, answer] of game.questions ?? []) {
    do print(question);
    while (!answer.test(yield));
  }
  let [number, made] = [game.draw(), 0];
  for (;;) {
    made = yield* playRound(game, print, number, game.fault === "old-count" ? made : 0);
    if (game.afterwards === "ends") return;
    if (game.afterwards === "asks") {
      print("Play again? ");
      if ((yield) !== "y" && game.fault !== "ignores-no")
        return print(game.farewell?.replace("{made}", made) ?? "");
    }
    if (game.fault !== "old-number") number = game.draw();
  }
}

/** A fake for the function that starts a program. `game.numbers` can fix the first numbers. */
export function fakeStarter(game, clock) {
  const { rules, seed } = game;
  const numbers = [...(game.numbers ?? [])];
  let draws = 0;
  const draw = () => {
    const second = Math.floor(clock.now() / 1000);
    const moment = game.fault === "fixed" ? "" : game.seedsFromClock ? second : draws++;
    return numbers.shift() ?? numberFromSeed(`${seed}/${moment}`, game.drawsFrom ?? rules);
  };
  return (forced) => {
    let printed = "";
    const { min, max } = game.drawsFrom ?? rules;
    const isForced = forced && game.canBeForced && game.fault !== "fixed";
    const drawExtreme = () => min + Math.floor(forced.fraction * (max - min + 1));
    const program = playAll(
      { ...game, draw: isForced ? drawExtreme : draw },
      (text) => (printed += text),
    );
    const reply = async (line, { timeoutMs }) => {
      printed = "";
      if (line !== undefined && game.replyMs > timeoutMs)
        return { printed, end: "timeout", isTimed: true };
      if (line !== undefined && game.stuck) return { printed, ...game.stuck };
      const { done } = program.next(line);
      return { printed, end: done ? "exit" : "waiting" };
    };
    return { reply, close: () => {} };
  };
}
