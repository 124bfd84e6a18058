/**
 * Yields lines one by one, since millions would fill the memory. A line ends in LF, CRLF, CR or the
 * CR CR LF of a file converted twice. The text after the last line end comes last, even if empty.
 */
export function* splitLines(text: string): Generator<string> {
  let start = 0;
  for (const end of text.matchAll(/\n|\r(?:\r?\n)?/g)) {
    yield text.slice(start, end.index);
    start = end.index + end[0].length;
  }
  yield text.slice(start);
}

/**
 * Yields the lines of text that arrives in chunks. A line that grows past `cap` is yielded at once
 * and its rest is dropped, since it may never end.
 */
export async function* streamLines(
  chunks: AsyncIterable<string>,
  cap: number,
): AsyncGenerator<string> {
  let line = "";
  let isDropping = false;
  let endedInCr = false;
  for await (const chunk of chunks) {
    // A CRLF can be split between two chunks.
    const pieces = splitLines(endedInCr ? chunk.replace(/^\r?\n/, "") : chunk);
    endedInCr = chunk.endsWith("\r");
    const first = pieces.next().value;
    if (!isDropping) line += first;
    for (const next of pieces) {
      if (!isDropping) yield line;
      [line, isDropping] = [next, false];
    }
    if (line.length > cap) {
      yield line;
      [line, isDropping] = ["", true];
    }
  }
  if (line !== "") yield line;
}
