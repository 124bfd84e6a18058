/**
 * One at a time, since a list of millions would fill the memory. A line ends in LF, CRLF or CR, or
 * in the CR CR LF of a file that was converted twice. The last piece is what follows the last end.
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
 * The lines of text that arrives in chunks. A line that grows past `cap` is given at once, cut short,
 * since it may never end.
 */
export async function* streamLines(
  chunks: AsyncIterable<string>,
  cap: number,
): AsyncGenerator<string> {
  let line = "";
  let isGiven = false;
  let endedInCr = false;
  for await (const chunk of chunks) {
    // A CRLF can be cut in two.
    const pieces = splitLines(endedInCr ? chunk.replace(/^\r?\n/, "") : chunk);
    endedInCr = chunk.endsWith("\r");
    const first = pieces.next().value;
    if (!isGiven) line += first;
    for (const next of pieces) {
      if (!isGiven) yield line;
      [line, isGiven] = [next, false];
    }
    if (line.length > cap) {
      yield line;
      [line, isGiven] = ["", true];
    }
  }
  if (line !== "") yield line;
}
