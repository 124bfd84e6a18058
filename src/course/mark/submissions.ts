// Decides who the students in a download are. Every entry goes to exactly one of them.

import { createReadStream, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { type CanvasName, readCanvasNames, readingsOf } from "./canvas.js";
import { filesInFolder, filesInZip, type StoredFile } from "./files.js";
import { LANGUAGES } from "./languages.js";

export interface Identity {
  readonly student: string;
  /** Canvas's id for the student. */
  readonly id?: string;
}

export interface Submission extends Identity {
  readonly isLate: boolean;
  /** The names that Canvas gave the files, under which it takes feedback back. */
  readonly canvasNames: readonly string[];
  /** Tells one upload from another: the highest of Canvas's file ids, or else the latest file's time. */
  readonly stamp: number;
  readonly files: readonly StoredFile[];
}

/** What a computer leaves beside the students' files. */
const NOBODY = /^(\..*|__MACOSX|Thumbs\.db|desktop\.ini|~\$.*)$/is;
/** Any other ending is kept, since ann.lee and ann.kim are two students. */
const EXTENSIONS = [
  ...LANGUAGES.flatMap(({ extensions }) => extensions),
  ...".zip .h .hpp .class .pyc .txt .md .pdf .docx .html".split(" "),
];
const ENDING = new RegExp(`(?<=.)(\\${EXTENSIONS.join("|\\")})?(~|\\.bak)?$`, "i");

function keyOf({ student, id }: Identity): string {
  return id ?? `name ${student}`;
}

/** `source` is a folder, a zip of a class, or one student's file. `results` may be inside it. */
export async function readSubmissions(
  source: string,
  results: string,
  known: readonly Identity[],
): Promise<Submission[]> {
  const name = basename(source);
  const isKnown = (student: string): boolean => known.some((each) => each.student === student);
  if (statSync(source).isDirectory()) {
    const [folder, except] = [realpathSync(source, "buffer"), realpathSync(results, "buffer")];
    return byStudent(filesInFolder(folder, except), known);
  }
  const isOneStudent =
    !/\.zip$/i.test(name) || readCanvasNames([name]).size > 0 || isKnown(name.replace(ENDING, ""));
  if (isOneStudent)
    return byStudent(
      [{ path: name, time: statSync(source).mtimeMs, open: () => createReadStream(source) }],
      known,
    );

  // Zipping a folder puts everything under that folder's name.
  const files = (await filesInZip(source)).filter((file) => !NOBODY.test(topOf(file)));
  const top = `${topOf(files[0] ?? { path: "" })}/`;
  const isWrapped = files.every(({ path }) => path.startsWith(top)) && !isKnown(top.slice(0, -1));
  const unwrapped = files.flatMap((file) =>
    file.path === top ? [] : { ...file, path: file.path.slice(top.length) },
  );
  return byStudent(isWrapped ? unwrapped : files, known);
}

export function byStudent(all: readonly StoredFile[], known: readonly Identity[]): Submission[] {
  const files = all.filter((file) => !NOBODY.test(topOf(file)));
  const canvasNames = readCanvasNames(
    files.flatMap(({ path }) => (path.includes("/") ? [] : path)),
    known,
  );
  // Canvas gives no folders, but an instructor may have unpacked a student's zip.
  const unpackedFrom = (folder: string): CanvasName | undefined =>
    readingsOf(folder).find((one) =>
      [...canvasNames.values(), ...known].some(
        ({ student, id }) => student === one.student && id === one.id,
      ),
    );
  const submissions = new Map<string, Submission>();
  for (const file of files) {
    const top = topOf(file);
    const isLoose = top === file.path;
    const canvas = isLoose ? canvasNames.get(top) : unpackedFrom(top);
    const student = (canvas?.student ?? (isLoose ? top.replace(ENDING, "") : top)).normalize();
    const path = isLoose ? (canvas?.fileName ?? top) : file.path.slice(top.length + 1);
    const identity = { student, id: canvas?.id };
    const earlier = submissions.get(keyOf(identity));
    submissions.set(keyOf(identity), {
      ...identity,
      isLate: Boolean(canvas?.isLate || earlier?.isLate),
      canvasNames: [...(earlier?.canvasNames ?? []), ...(isLoose && canvas?.fileId ? [top] : [])],
      stamp: Math.max(
        earlier?.stamp ?? 0,
        Number(canvas ? (canvas.fileId ?? 0) : (file.time ?? 0)),
      ),
      files: [...(earlier?.files ?? []), { ...file, path }],
    });
  }
  return [...submissions.values()].sort((a, b) => a.student.localeCompare(b.student));
}

function topOf({ path }: Pick<StoredFile, "path">): string {
  return path.split("/")[0] ?? "";
}
