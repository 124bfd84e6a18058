import fc from "fast-check";
import { expect, test } from "vitest";
import { splitLines, streamLines } from "../../../src/core/text/lines.js";

async function streamed(chunks, cap = Infinity) {
  const lines = [];
  for await (const line of streamLines(chunks, cap)) lines.push(line);
  return lines;
}

test("LF, CRLF, CR and CR CR LF each end exactly one line", () => {
  expect([...splitLines("a\nb\r\nc\rd\r\r\n\ne")]).toEqual(["a", "b", "c", "d", "", "e"]);
});

test("a text gives the same lines wherever it is cut into chunks", async () => {
  const text = fc.string({ unit: fc.constantFrom("7", "é", "\n", "\r\n", "\r7"), minLength: 2 });
  await fc.assert(
    fc.asyncProperty(text, fc.nat(), async (whole, index) => {
      const cut = 1 + (index % (whole.length - 1));
      expect(await streamed([whole.slice(0, cut), whole.slice(cut)])).toEqual(
        await streamed([whole]),
      );
    }),
  );
});

test("a line longer than the cap is yielded at once, and its rest is dropped", async () => {
  expect(await streamed(["aa", "bb", "cc", "cc\nd"], 3)).toEqual(["aabb", "d"]);
  expect(await streamed(["aaaa", "b"], 3)).toEqual(["aaaa"]);
});
