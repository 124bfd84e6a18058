// The zip for Canvas's Re-Upload Submissions. A student sees the feedback under the name of a file
// that they uploaded, so it must open well under that file's extension.

import { extname } from "node:path";
import { zipSync } from "fflate";
import type { Student } from "./gradebook.js";
import { LANGUAGES } from "./languages.js";

const PLAIN_TEXT = [".zip", ".txt", ".md", ".h"];

/** What starts each line of the feedback. Undefined for a kind of file such as a PDF. */
function prefixFor(name: string): string | undefined {
  const extension = extname(name).toLowerCase();
  if (PLAIN_TEXT.includes(extension)) return "";
  // As comments, the lines do nothing if the student runs the file by mistake.
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(extension || ".sh"));
  return language && `${language.lineComment} `;
}

/** The first of the student's files that can hold the feedback. */
export function carrierFor({ work }: Student): string | undefined {
  return work?.canvasNames.find((name) => prefixFor(name) !== undefined);
}

/** Undefined if it would be empty. */
export function feedbackZip(
  students: readonly Student[],
  textOf: (student: Student) => string,
): Uint8Array | undefined {
  const entries = students.flatMap((student) => {
    const name = carrierFor(student);
    if (!name) return [];
    const bytes = Buffer.from(textOf(student).replace(/^(?=.)/gm, prefixFor(name) ?? ""));
    return [[name, /\.zip$/i.test(name) ? zipSync({ "feedback.txt": bytes }) : bytes] as const];
  });
  return entries.length > 0 ? zipSync(Object.fromEntries(entries)) : undefined;
}
