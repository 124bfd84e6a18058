import fc from "fast-check";
import { expect, test } from "vitest";
import { splitLines, streamLines } from "../../../src/core/text/lines.js";

async function streamed(chunks, cap = Infinity) {
  const lines = [];
  for await (const line of streamLines(chunks, cap)) lines.push(line);
  return lines;
}

test("every kind of line end ends one line", () => {
  expect([...splitLines("a\nb\r\nc\rd\r\r\n\ne")]).toEqual(["a", "b", "c", "d", "", "e"]);
});

test("where the chunks are cut makes no difference", async () => {
  const text = fc.string({ unit: fc.constantFrom("7", "é", "\n", "\r\n", "\r7"), minLength: 2 });
  await fc.assert(
    fc.asyncProperty(text, fc.nat(), async (whole, place) => {
      const cut = 1 + (place % (whole.length - 1));
      expect(await streamed([whole.slice(0, cut), whole.slice(cut)])).toEqual(
        await streamed([whole]),
      );
    }),
  );
});

test("a line stops growing at the cap, and the next one is whole", async () => {
  expect(await streamed(["aaa", "bbb", "ccc\nd"], 3)).toEqual(["aaa", "d"]);
});
