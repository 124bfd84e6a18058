// The zip for Canvas's Re-Upload Submissions. A student sees the feedback under the name of a file
// that they uploaded, so it must open well under that file's extension.

import { extname } from "node:path";
import { zipSync } from "fflate";
import type { Student } from "./gradebook.js";
import { LANGUAGES } from "./languages.js";

export function feedbackZip(texts: ReadonlyMap<Student, string>): {
  zip: Uint8Array;
  inZip: string[];
} {
  const entries = [...texts].flatMap(([{ key, canvasNames = [] }, text]) =>
    canvasNames
      .flatMap((name) => {
        const bytes = asFile(text, extname(name).toLowerCase());
        return bytes ? { key, name, bytes } : [];
      })
      .slice(0, 1),
  );
  return {
    zip: zipSync(Object.fromEntries(entries.map(({ name, bytes }) => [name, bytes]))),
    inZip: entries.map(({ key }) => key),
  };
}

/** Undefined for a kind of file that cannot hold plain text, such as a PDF. */
function asFile(text: string, extension: string): Uint8Array | undefined {
  if (extension === ".zip") return zipSync({ "feedback.txt": Buffer.from(text) });
  if ([".txt", ".md", ".h"].includes(extension)) return Buffer.from(text);
  // As comments, the lines do nothing if the student runs the file by mistake.
  const mark =
    extension === ""
      ? "#"
      : LANGUAGES.find(({ extensions }) => extensions.includes(extension))?.lineComment;
  return mark === undefined ? undefined : Buffer.from(text.replace(/^(?=.)/gm, `${mark} `));
}
