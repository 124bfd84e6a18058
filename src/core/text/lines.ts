/**
 * One at a time, since a list of millions would fill the memory. A line ends in LF, CRLF or CR, or
 * in the CR CR LF of a file that was converted twice. The last piece is what follows the last end.
 */
export function* splitLines(text: string): Generator<string> {
  let start = 0;
  for (const end of text.matchAll(/\r\r?\n|[\r\n]/g)) {
    yield text.slice(start, end.index);
    start = end.index + end[0].length;
  }
  yield text.slice(start);
}

/** The lines of text that arrives in chunks. A line stops growing once it is `cap` long. */
export async function* streamLines(
  chunks: AsyncIterable<string>,
  cap: number,
): AsyncGenerator<string> {
  let line = "";
  let endedInCr = false;
  for await (const chunk of chunks) {
    // A CRLF can be cut in two.
    const [first = "", ...rest] = splitLines(endedInCr ? chunk.replace(/^\r?\n/, "") : chunk);
    endedInCr = chunk.endsWith("\r");
    if (line.length < cap) line += first;
    for (const next of rest) {
      yield line;
      line = next;
    }
  }
  if (line !== "") yield line;
}
