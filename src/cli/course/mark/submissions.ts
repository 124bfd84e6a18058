// Groups a download's files by student, and unpacks a submission within size limits.

import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { quoted } from "../../../core/text/safe.js";
import { reasonFor } from "../../io/failure.js";
import { readCanvasName, withoutUploadNumber } from "./canvas.js";
import { filesInFolder, filesInZip, type StoredFile } from "./files.js";

export interface Submission {
  readonly student: string;
  /** Canvas's id for the student. */
  readonly id?: string;
  readonly isLate: boolean;
  readonly files: readonly StoredFile[];
}

/** The limits on one student's files, counted after zips are unpacked. */
const LIMITS = { megabytes: 20, files: 500, nesting: 3 };
/** This is far above the limit on files, since an ignored .venv can have thousands of entries. */
const MAX_ZIP_ENTRIES = 20_000;

/** `source` is a folder or a zip. `except` is the results folder, which may be inside it. */
export async function readSubmissions(source: string, except: string): Promise<Submission[]> {
  const files = statSync(source).isDirectory()
    ? filesInFolder(source, except)
    : withoutTopFolder(await filesInZip(source));
  const uploads = files.map((file) => {
    const [top = "", ...rest] = file.path.split("/");
    const canvas = readCanvasName(top);
    const student = canvas?.student ?? (rest.length > 0 ? top : parse(top).name);
    const path =
      rest.length > 0 ? rest.join("/") : canvas ? withoutUploadNumber(canvas.fileName) : top;
    return { ...canvas, student: student.normalize(), file: { ...file, path } };
  });

  const byStudent = new Map<string, Submission>();
  // Oldest first, so that the newest upload of a file replaces the others.
  for (const upload of uploads.sort((a, b) => (a.fileId ?? 0) - (b.fileId ?? 0))) {
    const { student, id, isLate = false, file } = upload;
    const key = id ?? `name ${student}`;
    const earlier = byStudent.get(key);
    const kept = earlier?.files.filter(({ path }) => path !== file.path) ?? [];
    byStudent.set(key, {
      student,
      id,
      isLate: isLate || (earlier?.isLate ?? false),
      files: [...kept, file],
    });
  }
  return [...byStudent.values()].sort((a, b) => a.student.localeCompare(b.student));
}

/** Zipping a folder puts everything under that folder's name. */
function withoutTopFolder(files: readonly StoredFile[]): readonly StoredFile[] {
  const top = /^[^/]+\//.exec(files[0]?.path ?? "")?.[0];
  if (!top || !files.every(({ path }) => path.startsWith(top))) return files;
  return files.map((file) => ({ ...file, path: file.path.slice(top.length) }));
}

export interface UnpackedFiles {
  readonly paths: readonly string[];
  readonly hadWindowsLineEnds: boolean;
}

/** Throws the reason if the submission is past a limit, or cannot be read. */
export async function unpack({ files }: Submission, folder: string): Promise<UnpackedFiles> {
  const paths = new Set<string>();
  let [bytesLeft, filesLeft] = [LIMITS.megabytes * 1e6, LIMITS.files];
  let hadWindowsLineEnds = false;

  // The bytes are counted as they come out, since a zip's declared sizes can lie.
  const read = async (file: StoredFile): Promise<Buffer> => {
    const chunks: Buffer[] = [];
    for await (const chunk of await file.open()) {
      bytesLeft -= chunk.length;
      if (bytesLeft < 0) throw new Error(`It is over ${LIMITS.megabytes} MB.`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  };
  const add = async (file: StoredFile, within: string, depth: number): Promise<void> => {
    if (--filesLeft < 0) throw new Error(`It has over ${LIMITS.files} files.`);
    if (/^\/|(^|\/)\.\.(\/|$)/.test(file.path))
      throw new Error(`Its file ${quoted(file.path)} leads out of its folder.`);
    const [path, bytes] = [join(within, file.path), await read(file)];
    if (/\.zip$/i.test(path)) {
      if (depth === LIMITS.nesting)
        throw new Error(`Its zips are nested over ${LIMITS.nesting} deep.`);
      const inside = await filesInZip(bytes, MAX_ZIP_ENTRIES).catch((error: unknown) => {
        throw new Error(`Its zip ${quoted(file.path)} cannot be read. ${reasonFor(error)}`);
      });
      for (const each of inside) await add(each, dirname(path), depth + 1);
      return;
    }
    // Latin-1 leaves every other byte as it is, whatever the file's encoding.
    const text = bytes.toString("latin1");
    const mended = text.includes("\0")
      ? text
      : text.replace(/^\xef\xbb\xbf/, "").replaceAll("\r\n", "\n");
    hadWindowsLineEnds ||= !text.includes("\0") && text.includes("\r\n");
    mkdirSync(join(folder, dirname(path)), { recursive: true });
    writeFileSync(join(folder, path), mended, { encoding: "latin1", mode: 0o755 });
    paths.add(path);
  };
  for (const file of files) await add(file, "", 0);
  return { paths: [...paths], hadWindowsLineEnds };
}
