import fc from "fast-check";
import { expect, test } from "vitest";
import { handInHash, readHandIn } from "../../../src/core/compare/hand-in.js";
import { readLinks } from "../../../src/core/compare/links.js";
import { withHandIns } from "../../../src/core/compare/list.js";
import { roundsOf } from "../../../src/core/compare/rounds.js";
import { dotPlot } from "../../../src/core/compare/standings.js";
import { roundName } from "../../../src/core/compare/words.js";
import { PLAIN } from "../../../src/core/numbers/format.js";
import { applyMove, ending } from "../../../src/core/round/round.js";
import { termsOf } from "../../../src/core/variants/board.js";
import { emptyEnvironment, roundAt } from "../../support/games.js";

const env = emptyEnvironment("2026-03-01");

function playedAt(hash, guesses, roundNumber = 1) {
  const round = roundAt(hash, env, roundNumber);
  const { min, max } = round.game.rules;
  const next = (played, guess) =>
    ending(played) ? played : applyMove(played, min + ((guess - 1) % (max - min + 1)));
  return guesses.reduce(next, round);
}

const SITE = "https://school.test/maths/guess/";

function paste(text, before = []) {
  const { games, unusable } = readLinks(text, SITE);
  const list = withHandIns(before, games);
  return { list, rounds: roundsOf(list), unread: unusable };
}

const readHash = (hash) => readHandIn(hash.slice("#in=".length));

const LINKS = [
  "#seed=Straße 😀",
  "#game=classic",
  "#game=secret&number=42",
  "#game=liar&seed=a",
  "#game=liar&number=9&lie=0",
  "#game=liar&devious&limit=20",
  "#devious",
  "#game=daily",
  "#game=daily&liar",
  "#step=1/8&min=-3&max=3&number=-1/2",
  "#step=0.50&max=9",
  "#min=-1000000000000&max=1000000000000&limit=3",
];

test("any game's hand-in link decodes to the same name, rules and guesses", () => {
  const guesses = fc.array(fc.integer({ min: 1, max: 2e12 }), { minLength: 1, maxLength: 12 });
  const name = fc.string({ unit: "grapheme" }).map((text) => text.trim());
  fc.assert(
    fc.property(
      fc.constantFrom(...LINKS),
      guesses,
      name,
      fc.integer({ min: 1, max: 3 }),
      (link, moves, pupil, roundNumber) => {
        const round = playedAt(link, moves, roundNumber);
        const hash = handInHash(round, roundNumber, pupil);
        expect(hash).toMatch(/^#in=2[a-z\d]+$/i);
        expect(readHash(hash).value).toMatchObject({
          name: pupil,
          round: { mode: round.mode, step: round.step, game: round.game },
        });
      },
    ),
  );
});

// Links like these have been handed in. If a case fails, fix the code and not the link.
test.each([
  [
    "#in=1NRx4tHeXIX78QWhMRQVJs6DuQX7PT47PLr5vLy",
    "Zoë",
    'Magic: 1 to 100, word "friday", round 2',
    "50 higher, 25 higher",
  ],
  [
    "#in=15g80hNq8NcphFbG1UaXtmz5joJXyM09mwGglH",
    "",
    "Liar: -3 to 3 in steps of 1/8, 9 guesses, a set number",
    "0 higher, -4/8 correct",
  ],
  [
    "#in=1iFZKXp6HYfByEDwCxnPP1lOjYAWJ12eP66XwwyoFYP3zop9HTQg8vGLFuN",
    "李明",
    "Daily: 543 to 1413, 10 guesses, 2024-02-29",
    "978 higher, 1251 correct",
  ],
  [
    "#in=1NRx4tEdEhNov870uYsguylkLSWta3RDUT0a3Bs",
    "Bo",
    "Classic: 1 to 1000, 10 guesses, a devious host",
    "500 higher",
  ],
])("the released link %s still gives the same game", (hash, name, title, turns) => {
  const { value } = readHash(hash);
  const format = PLAIN.on(value.round.step);
  expect([value.name, roundName(value.link, termsOf(value.round), PLAIN)]).toEqual([name, title]);
  expect(
    value.round.game.turns
      .map(({ guess, answer }) => `${format.number(guess)} ${answer}`)
      .join(", "),
  ).toBe(turns);
});

test("a link that is cut short, or has any letter changed, is refused", () => {
  const hash = handInHash(playedAt("#seed=friday", [50, 75, 62, 56, 59]), 1, "Ann");
  for (let index = 4; index < hash.length; index++) {
    expect(readHash(hash.slice(0, index)).ok).toBe(false);
    for (const letter of "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz".replace(
      hash[index],
      "",
    )) {
      expect(readHash(hash.slice(0, index) + letter + hash.slice(index + 1)).ok).toBe(false);
    }
  }
});

test.each([
  ["#difficulty=expert", 14],
  ["#game=classic", 10],
  ["#game=liar", 10],
  ["#game=daily&liar", 10],
  ["#step=1/8&max=3&seed=wednesday", 8],
])("the hand-in link for a game of %s has under 80 characters after the #", (link, guesses) => {
  const round = playedAt(link, Array(guesses).fill(9999));
  expect(handInHash(round, 1, "").length - 1).toBeLessThan(80);
});

test("a game of 3,000 guesses is too long to get a link", () => {
  expect(
    handInHash(playedAt("#max=1000000&number=1", Array(3000).fill(999_999)), 1, ""),
  ).toBeUndefined();
});

test("links in chat, CSV and mail text are found, counted once and grouped by round", () => {
  const [ann, twin, bo] = [1, 1, 2].map((roundNumber) =>
    playedAt("#seed=friday", [50, 59], roundNumber),
  );
  const link = (round, name, roundNumber = 1) => handInHash(round, roundNumber, name);
  const text = [
    "Di 10:37",
    `[10:38] Ann: here it is (https://school.test/guess.html${link(ann, "")}).`,
    `"12/26/2026 10:39:01","file:///C:/My%20Files/guess.html${link(twin, "")}"`,
    "",
    `https://mail.test/?url=x${encodeURIComponent(link(bo, "Bo", 2))}&data=1`,
    `> https://school.test/${link(ann, "Ann")}https://school.test/${link(bo, "Bob", 2).slice(0, -3)}`,
    "Cy 50 59",
  ].join("\n");
  const collection = paste(text);
  expect(
    collection.rounds.map(({ link, games }) => [link.round, ...games.map(({ name }) => name)]),
  ).toEqual([
    [1, "Ann", ""],
    [2, "Bo"],
  ]);
  expect(collection.unread).toMatchObject([{ line: 6, cause: "changed-link" }]);
  expect(paste(text, collection.list).list).toEqual(collection.list);
});

const pupil = (name, guesses, isSecondTry) =>
  SITE + handInHash(playedAt("#seed=friday", guesses), 1, name, isSecondTry);
const namesIn = (text) => {
  const { rounds, unread } = paste(text);
  return {
    names: rounds.flatMap(({ games }) => games.map(({ name }) => name)),
    wrong: unread.map(({ line }) => line),
  };
};
const split = (link, mark) => link.slice(0, -9) + mark + link.slice(-9);

test.each([
  [
    "Proofpoint's second form",
    (link) =>
      `https://urldefense.test/v2/url?u=${link.replace(":", "-3A").replaceAll("/", "_").replace("#", "-23").replace("=", "-3D")}&d=DwMFaQ&c=${"euGZstcaTDllvimEN8b7".repeat(2)}`,
  ],
  [
    "Proofpoint's third form",
    (link) => `https://urldefense.test/v3/__${link.replace("#", "*")}__;Iw!!Kx2a1!2fPq0aZ$`,
  ],
  [
    "two encodings",
    (link) => `https://safe.test/?url=${encodeURIComponent(encodeURIComponent(link))}`,
  ],
  ["a zero-width space", (link) => split(link, "\u200b")],
  ["an encoded soft hyphen", (link) => encodeURIComponent(split(link, "\u00ad"))],
  ["words stuck to it", (link) => `here${link.split("=")[1]}thanks`],
])("a link rewritten with %s still gives its game", (_, rewrite) => {
  expect(namesIn(rewrite(pupil("Ann", [50, 59])))).toEqual({ names: ["Ann"], wrong: [] });
});

test("a cut-off link is reported until the whole link comes, and so is a link with no game", () => {
  const link = pupil("Ann", [50, 59]);
  const chat = `Teacher: ${SITE}#seed=friday\nAnn: ${link.slice(0, -9)}\nBo: ${encodeURIComponent(SITE)}`;
  expect(namesIn(chat)).toEqual({ names: [], wrong: [1, 2, 3] });
  expect(namesIn(`${chat}\nAnn: ${link}`)).toEqual({ names: ["Ann"], wrong: [1, 3] });
});

test('a link whose version is 3 is "newer", and one edited to version 1 is "changed"', () => {
  const code = pupil("Ann", [50, 59]).split("=")[1].slice(1);
  const causes = ["1", "3"].map((version) => paste(`#in=${version}${code}`).unread[0].cause);
  expect(causes).toEqual(["changed-link", "newer-link"]);
});

test("the plot leaves out games that are flagged as second tries, or that repeat a name", () => {
  const rows = [
    pupil("", [59], true),
    pupil("Ann", [50, 75, 62, 56, 59]),
    pupil("Bo", [1, 2, 3, 4, 5, 59]),
    pupil("Cy", [1, 2, 3, 4, 5, 6, 59]),
    pupil("Di", [1]),
    pupil("ANN", [59]),
  ].map((link, row) => `12/29/2026 10:0${row}:00\t${link}`);
  const [round] = paste(["Timestamp\tPaste your link", ...rows].join("\n")).rounds;
  expect(dotPlot(round)).toMatchObject({ lengths: [5, 6, 7], notFound: 1 });
});

test("a second try that is pasted before the first, or after it, never displaces it", () => {
  const links = [pupil("Ann", [50, 75, 59]), pupil("Ann", [59], true)];
  for (const [earlier, later] of [links, links.toReversed()])
    expect(dotPlot(paste(later, paste(earlier).list).rounds[0]).lengths).toEqual([3]);
});

test.each([
  ["#number=5&limit=7", "#number=5&limit=8"],
  ["#number=5&max=50", "#number=5&max=60"],
  ["#number=5&min=2", "#number=5&min=3"],
  ["#number=5", "#number=6"],
  ["#number=5&limit=10", "#game=liar&number=5&lie=0"],
  ["#game=liar&number=5&lie=1", "#game=liar&number=5&lie=2"],
  ["#step=1/8&number=0", "#step=1/4&max=2&number=0"],
])("games of %s and of %s are compared as two rounds", (...hashes) => {
  const links = hashes.map((hash) => handInHash(playedAt(hash, [1]), 1, ""));
  expect(paste(links.join("\n")).rounds).toHaveLength(2);
});

test("a game handed in as both a first and a second try counts once, as a first try", () => {
  const round = playedAt("#seed=friday", [50, 59]);
  const links = [false, true].map((isSecondTry) => handInHash(round, 1, "Ann", isSecondTry));
  for (const order of [links, links.toReversed()]) {
    const [{ games }] = paste(order.join("\n")).rounds;
    expect(games).toMatchObject([{ name: "Ann", uncounted: undefined }]);
  }
});

test("mails with dates, scores and talk give their links, and no alarm", () => {
  const mail = (name) =>
    `From: ${name}\nSent: Monday, December 28, 2026 10:15 AM\n\n${name}: 50 75 59\nI love this #game, *number* 1!\n${pupil(name, [50, 59])}`;
  expect(namesIn(["Ann", "Bo"].map(mail).join("\n"))).toEqual({ names: ["Ann", "Bo"], wrong: [] });
});

test.each([
  ["a pupil's own file", "file:///C:/Users/ann/guess.html"],
  ["an invitation from another site", "https://other.test/#seed=otter&class"],
  ["this page with one option", `${SITE}#coach`],
])("%s is listed as a link with no game", (_, link) => {
  expect(paste(`Ann: ${link}`).unread).toMatchObject([{ line: 1, cause: "no-game" }]);
});

test("a cut link is listed with the words beside it, or else with the line above", () => {
  const cut = pupil("", [59]).slice(0, -3);
  const { unread } = paste(`Ann Lee 09:03\n${cut}\n1/2/2026\tBo\t${cut}`);
  expect(unread.map(({ words }) => words)).toEqual(["Ann Lee 09:03", "Bo"]);
});

test("only a text with no link at all is left for the reader of paper games", () => {
  expect(readLinks("Ann: 50 59", SITE)).toBeUndefined();
  expect(readLinks("22\nhttps://news.test/story", SITE)).toEqual({ games: [], unusable: [] });
});

test("a game that was left out stays out when its link comes again, and frees its name", () => {
  const link = pupil("Ann", [1, 59]);
  const before = paste(link).list.map((game) => ({ ...game, isCounted: false }));
  const [round] = paste(`${link}\n${pupil("Ann", [1, 2, 59])}`, before).rounds;
  expect(dotPlot(round).lengths).toEqual([3]);
});
