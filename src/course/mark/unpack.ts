// Reads a submission into memory, within size limits, and writes it to a folder.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { reasonFor } from "../../cli/io/failure.js";
import { quoted } from "../../core/text/safe.js";
import { withoutUploadNumber } from "./canvas.js";
import { filesInZip, litterTest, type StoredFile } from "./files.js";

export interface Contents {
  readonly files: readonly { readonly path: string; readonly bytes: Buffer }[];
  /** The files that were left out, such as backups. */
  readonly litter: readonly string[];
  readonly hadWindowsLineEnds?: boolean;
}

/** The limits on one student's files, counted after zips are unpacked. */
const LIMITS = { megabytes: 20, files: 500, nesting: 3 };
/** A zip may be far larger than that, since it can hold a .venv that is left out. */
const ZIP_LIMITS = { megabytes: 500, entries: 100_000 };

/** Throws the reason if the submission is past a limit, or cannot be read. */
export async function readContents(stored: readonly StoredFile[]): Promise<Contents> {
  const files: Contents["files"][number][] = [];
  const litter: string[] = [];
  const used = { files: 0, zips: 0 };
  let hadWindowsLineEnds = false;

  // The bytes are counted as they come out, since a zip's declared sizes can lie.
  const read = async (file: StoredFile, kind: keyof typeof used): Promise<Buffer> => {
    const { megabytes } = kind === "zips" ? ZIP_LIMITS : LIMITS;
    const chunks: Buffer[] = [];
    for await (const chunk of await file.open()) {
      used[kind] += chunk.length;
      if (used[kind] > megabytes * 1e6) throw new Error(`It is over ${megabytes} MB.`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  };
  const addAll = async (
    all: readonly StoredFile[],
    within: string,
    depth: number,
  ): Promise<void> => {
    const isLitter = litterTest(all);
    for (const file of all)
      if (isLitter(file)) litter.push(file.path);
      else await add(file, within, depth);
  };
  const add = async (file: StoredFile, within: string, depth: number): Promise<unknown> => {
    if (/^\/|(^|\/)\.\.(\/|$)/.test(file.path))
      throw new Error(`Its file ${quoted(file.path)} leads out of its folder.`);
    // A folder has no bytes, but opening it tells whether it could be read.
    if (/(^|\/)$/.test(file.path)) return read(file, "files");
    const path = join(within, file.path);
    if (!/\.zip$/i.test(path)) {
      if (files.length === LIMITS.files) throw new Error(`It has over ${LIMITS.files} files.`);
      const bytes = await read(file, "files");
      const text = getBOMEncoding(bytes) ? Buffer.from(legacyHookDecode(bytes)) : bytes;
      const hasWindowsLineEnds = !text.includes("\0") && text.includes("\r\n");
      hadWindowsLineEnds ||= hasWindowsLineEnds;
      // Latin-1 leaves every other byte as it is, whatever the file's encoding.
      return files.push({
        path,
        bytes: hasWindowsLineEnds
          ? Buffer.from(text.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
          : text,
      });
    }
    if (depth === LIMITS.nesting)
      throw new Error(`Its zips are nested over ${LIMITS.nesting} deep.`);
    const inside = await filesInZip(await read(file, "zips"), ZIP_LIMITS.entries).catch(
      (error: unknown) => {
        throw new Error(`Its zip ${quoted(file.path)} cannot be read. ${reasonFor(error)}`);
      },
    );
    return addAll(inside, dirname(path), depth + 1);
  };
  await addAll(stored, "", 0);
  return { files, litter: litter.slice(0, LIMITS.files), hadWindowsLineEnds };
}

/** Gives the paths that it wrote. No file replaces another: a second of one name gets a number. */
export function writeContents({ files }: Contents, folder: string, mode: number): string[] {
  const write = (path: string, bytes: Buffer): void => {
    mkdirSync(join(folder, dirname(path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { mode });
  };
  const distinct = files.filter(
    (one) => files.find(({ path, bytes }) => path === one.path && bytes.equals(one.bytes)) === one,
  );
  const written = distinct.map(({ path: wanted, bytes }) => {
    const { dir, name, ext } = parse(wanted);
    let path = wanted;
    for (let copy = 2; existsSync(join(folder, path)); copy++)
      path = join(dir, `${name} (${copy})${ext}`);
    write(path, bytes);
    return { path, bytes, original: join(dir, withoutUploadNumber(basename(path))) };
  });
  // A program may use a helper by the name that it had before Canvas renamed it.
  for (const { original, bytes } of written)
    if (
      !existsSync(join(folder, original)) &&
      written.filter((other) => other.original === original).length === 1
    )
      write(original, bytes);
  return written.map(({ path }) => path);
}
