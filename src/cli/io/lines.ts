/**
 * Splits text into lines, and gives those that each chunk completes. A line is cut short after
 * `cap` characters, where readline would hold all of it in memory.
 */
export async function* splitLines(
  chunks: AsyncIterable<string>,
  cap: number,
): AsyncGenerator<string[]> {
  let unfinished = "";
  for await (const chunk of chunks) {
    const [first = "", ...rest] = chunk.split("\n");
    const lines = [unfinished.length < cap ? unfinished + first : unfinished, ...rest];
    unfinished = lines.pop() ?? "";
    yield lines.map((line) => (line.endsWith("\r") ? line.slice(0, -1) : line));
  }
  if (unfinished !== "") yield [unfinished];
}
