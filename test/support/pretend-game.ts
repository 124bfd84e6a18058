// A student's game, written from a description and run on a pretend terminal. With a pretend clock,
// a whole check takes a moment, and the same description always gives the same games.

import { numberFromSeed } from "../../src/core/game/seed.js";

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** In a text, {made}, {next}, {spare}, {limit}, {guess}, {number}, {low}, {high}, {max}, {hint} and {list} are filled in. */
async function play(game, { print, read, draw }) {
  const { rules, words, fault } = game;
  const off = { "one-short": -1, "one-more": 1 }[fault] ?? 0;
  const limit = (rules.limit ?? 999) + off;
  const facts = {
    ...rules,
    limit,
    number: draw(),
    made: 0,
    list: "",
    low: rules.min,
    high: rules.max,
  };
  const say = (text) => {
    const all = { ...facts, next: facts.made + 1, spare: limit - facts.made };
    return print(text.replace(/\{(\w+)\}/g, (_, name) => all[name]));
  };
  const tried = new Set();

  await sleep(game.pause);
  await say(game.opening);
  while (facts.made < limit || fault === "goes-on") {
    await say(game.prompt);
    const typed = await read();
    const guess = /^\d+$/.test(typed) ? Number(typed) : 0;
    if (guess < rules.min || guess > rules.max || (game.refusesRepeats && tried.has(guess))) {
      if (fault === "counts-bad") facts.made += 1;
      await say(game.complaint);
      continue;
    }
    tried.add(guess);
    Object.assign(facts, { guess, made: facts.made + 1 });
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
    if (!isLast || game.hintsAtLastMiss) await say(game.miss);
    if (isLast && fault === "goes-on") await say(game.loss);
  }
  await sleep(game.pause);
  await say(fault === "no-reveal" ? game.loss.replace("{number}", "a secret") : game.loss);
}

async function playAll(game, io) {
  for (;;) {
    await play(game, io);
    if (game.afterwards === "ends") return;
    if (game.afterwards === "restarts") continue;
    await io.print("Play again? ");
    if ((await io.read()) !== "y") return;
  }
}

/** Stands in for node-pty's `spawn`. A line of "…" is a pause. */
export function launcherOf(game) {
  const { rules, seed } = game;
  let [draws, games] = [0, 0];
  const random = (min, max) => numberFromSeed(`${seed}/${draws++}`, { min, max });
  const draw = () => {
    if (game.numbers) return game.numbers[games++ % game.numbers.length];
    if (game.fault === "fixed") return numberFromSeed(`${seed}`, rules);
    if (game.seedsFromClock)
      return numberFromSeed(`${seed}/${Math.floor(Date.now() / 1000)}`, rules);
    // Small numbers come often, since they can be taken for a count of guesses.
    return random(rules.min, random(0, 3) === 0 ? Math.min(12, rules.max) : rules.max);
  };

  return () => {
    const lines = [];
    let [onData, onLine] = [() => {}, () => {}];
    const send = async (text) => {
      await sleep(random(0, game.lag));
      onData(text);
    };
    const print = async (text) => {
      for (const line of text.match(/.*\n|.+/g) ?? [])
        await (line === "…\n" ? sleep(300) : send(line));
    };
    const read = async () => {
      if (lines.length === 0)
        await new Promise((resolve) => {
          onLine = resolve;
        });
      return lines.shift();
    };
    send("\x1b]started\x07")
      .then(() => playAll(game, { print, read, draw }))
      .then(() => send("\x1b]ended0\x07"));
    return {
      onData: (listener) => {
        onData = listener;
      },
      onExit: () => {},
      write: (line) => {
        lines.push(line.trim());
        onLine();
      },
    };
  };
}
