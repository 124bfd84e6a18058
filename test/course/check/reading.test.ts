// The learner and the direction of words, on recordings that are written out.

import { expect, test } from "vitest";
import { newReader } from "../../../src/course/check/reading/exchange.js";
import { meaningOf } from "../../../src/course/check/reading/meaning.js";
import { evidenceOf } from "../../../src/course/check/reading/summary.js";
import { learnWording } from "../../../src/course/check/reading/wording.js";

const RULES = { min: 1, max: 100 };
const ASSIGNMENT = { rules: RULES, texts: {}, introLines: [] };
const TRIALS = [
  ["edges", 40, [1, 100, 2, 99, 3, 98]],
  ["edges", 70, [100, 1, 99, 2, 98, 3]],
  ["edges", 20, [1, 100, 2, 99, 3, 98]],
  ["win", 26, [50, 25, 27, 26]],
  ["win", 76, [50, 75, 77, 76]],
  ["win", 51, [50, 52, 51]],
  ["bad-input", 30, ["abc", 1]],
];

/** Learns from a game that has these words. A win ends it. */
function learn({ higher, lower, correct = "Bingo" }) {
  const { read, meanings } = newReader(["game"], ASSIGNMENT);
  const recordings = TRIALS.map(([kind, number, lines]) => {
    const recording = { trial: { kind, startedAt: 0 }, exchanges: [], opening: 0 };
    const add = (raw) => recording.exchanges.push(read({ end: "waiting", ...raw }, recording));
    add({ printed: "Guess: " });
    for (const line of lines) {
      const [typed, role] = [`${line}`, line === "abc" ? "bad-input" : "guess"];
      const miss = line === "abc" ? "Digits only" : line < number ? higher : lower;
      if (line === number) add({ typed, role, printed: `${correct}\n`, end: "exit" });
      else add({ typed, role, printed: `${miss.replace("{guess}", typed)}\nGuess: ` });
    }
    return recording;
  });
  const wording = learnWording(recordings, RULES, meanings);
  return { ...wording, ...evidenceOf(recordings, wording, ASSIGNMENT) };
}

test("a hint is the phrase that one side alone gets, whatever its language", () => {
  const { learnt, win, refusals, guessPrompts } = learn({
    higher: "¡No! {guess} es pequeño.",
    lower: "¡No! {guess} es grande.",
    correct: "¡Acertaste!",
  });
  expect(Object.fromEntries(learnt)).toEqual({ "es pequeño": "higher", "es grande": "lower" });
  expect([[...win], [...new Set(refusals)], [...guessPrompts]]).toEqual([
    ["Acertaste"],
    ["Digits only"],
    ["Guess:"],
  ]);
});

test("a phrase that both sides get is no hint", () => {
  expect(learn({ higher: "Nope!", lower: "Nope!" })).toMatchObject({
    learnt: new Map(),
    unhinted: ["higher", "lower"],
  });
});

test("each round is read into events, and the numbers that are left", () => {
  const { rounds } = learn({ higher: "Up", lower: "Down" });
  expect(rounds[3].turns.map(({ events }) => events.join(" "))).toEqual([
    "lower miss",
    "higher miss",
    "lower miss",
    "ended won",
  ]);
  expect(rounds[3].left).toEqual({ min: 26, max: 26 });
});

test.each([
  ["Too low", "Too high", "right"],
  ["Higher", "Lower", "right"],
  ["Lower", "Higher", "unread"],
  ["Más", "Menos", "unread"],
  ["Higher. Lower", "Menos", "unread"],
  ["Higher", "Bigger", "unread"],
  ["Too low. Lower", "Too high. Higher", "right"],
  ["Too high", "Too low", expect.objectContaining({ hint: "higher", phrase: "Too high" })],
])("if a low guess gets %j and a high one %j, the direction is %j", (higher, lower, direction) => {
  expect(learn({ higher, lower }).direction).toEqual(direction);
});

test.each([
  ["Too low", "higher", true],
  ["Your guess is too big", "lower", true],
  ["Your guess is higher", "lower", true],
  ["My number is higher", "higher", true],
  ["Guess lower", "lower", true],
  ["It's higher than that", "higher", true],
  ["is less than the number", "higher", true],
  ["Not high enough", "higher", true],
  ["Higher", "higher", false],
  ["Low", "higher", false],
  ["Enter a number greater than", "higher", false],
])("%j says that the number is %s, and its certainty is %s", (phrase, hint, isCertain) => {
  expect(meaningOf(phrase, {})).toEqual({ hint, isCertain });
});

test.each([
  "Nope",
  "Higher or lower",
  "It is not higher",
  "Follow me",
  "is higher",
  "Your target is higher",
])("%j says nothing about the number's side", (phrase) =>
  expect(meaningOf(phrase, {})).toBeUndefined(),
);

test("an assignment's text is certain, unless the words around it turn it round", () => {
  const texts = { higher: "Higher", lower: "Más bajo" };
  expect(
    ["Higher", "más bajo", "Your guess is higher"].map((each) => meaningOf(each, texts)),
  ).toEqual(["higher", "lower", "lower"].map((hint) => ({ hint, isCertain: true })));
});
