// Lists the files in a folder or a zip, without the likes of .git. Contents are read on demand.

import { createReadStream, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Readable } from "node:stream";
import yauzl, { type ZipFile } from "yauzl";

export interface StoredFile {
  /** Uses forward slashes. The path is not yet checked, so it may lead out of its folder. */
  readonly path: string;
  readonly open: () => Readable | Promise<Readable>;
}

const IGNORED_FILES =
  /(^|\/)(\.(?!\.?\/)|__MACOSX\/|__pycache__\/|node_modules\/|venv\/|~\$)|(~|#|\.swp|\.bak|\.pyc|\.class|Thumbs\.db|desktop\.ini)$/i;

/**
 * Skips the folder `except`. Symbolic links are followed only at the top level, since a student's
 * link could point at any file on this computer.
 */
export function filesInFolder(folder: string, except: string, prefix = ""): StoredFile[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): StoredFile[] => {
    const [path, full] = [prefix + entry.name, join(folder, entry.name)];
    const kind = prefix === "" ? statSync(full, { throwIfNoEntry: false }) : entry;
    if (IGNORED_FILES.test(kind?.isDirectory() ? `${path}/` : path) || resolve(full) === except)
      return [];
    if (!kind?.isDirectory())
      return kind?.isFile() ? [{ path, open: () => createReadStream(full) }] : [];
    try {
      const inside = filesInFolder(full, except, `${path}/`);
      return inside.length > 0 || prefix !== ""
        ? inside
        : [{ path: `${path}/`, open: () => Promise.reject(new Error("The folder is empty.")) }];
    } catch (error) {
      // An unreadable folder affects one student, so the error waits until that student is marked.
      return [{ path: `${path}/`, open: () => Promise.reject(error) }];
    }
  });
}

/** Lists a zip, given as a path or as bytes. Throws if it has more than `maxEntries` entries. */
export async function filesInZip(
  zip: string | Buffer,
  maxEntries = Infinity,
): Promise<StoredFile[]> {
  // Names are decoded here, since yauzl would refuse a whole zip for one bad name.
  const options = { autoClose: false, decodeStrings: false };
  const file: ZipFile = await (typeof zip === "string"
    ? yauzl.openPromise(zip, options)
    : yauzl.fromBufferPromise(zip, options));
  if (file.entryCount > maxEntries) throw new Error(`It has over ${maxEntries} entries.`);
  const files: StoredFile[] = [];
  for await (const entry of file.eachEntry()) {
    const path = entry.fileNameRaw.toString().replaceAll("\\", "/");
    if (!path.endsWith("/") && !IGNORED_FILES.test(path))
      files.push({ path, open: () => file.openReadStreamPromise(entry) });
  }
  return files;
}
