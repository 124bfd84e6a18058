// Lists the files in a folder or a zip. Contents are read on demand.

import { isUtf8 } from "node:buffer";
import { createReadStream, readdirSync, statSync } from "node:fs";
import { Readable } from "node:stream";
import yauzl, { type Entry, type ZipFile } from "yauzl";

export interface StoredFile {
  /** Uses forward slashes, and ends in one for a folder. It may still lead out of its folder. */
  readonly path: string;
  /** When it was last changed, in milliseconds. */
  readonly time?: number;
  readonly open: () => Readable | Promise<Readable>;
}

const LITTER_FOLDER =
  /(^|\/)(\.(?!\.?\/)|~\$|(__MACOSX|__pycache__|node_modules|venv|target|cmake-build-[^/]*|CMakeFiles|[^/]*\.dSYM)\/)/i;
const LITTER_FILE =
  /(~|#|\.(swp|bak|orig|save|pyc|class)|Thumbs\.db|desktop\.ini|tempCodeRunnerFile[^/]*)$/i;
/** The folders that Python makes beside a pyvenv.cfg. A student's own file may be there too. */
const IN_ENVIRONMENT = /^((bin|lib|lib64|include|share|scripts)\/|pyvenv\.cfg$)/i;

/** Returns a test for whether one of these files is a tool's or an editor's, and no part of a program. */
export function litterTest(all: readonly StoredFile[]): (file: StoredFile) => boolean {
  const environments = all.flatMap(({ path }) => /^(.*\/|)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
  return ({ path }) =>
    LITTER_FOLDER.test(path) ||
    LITTER_FILE.test(path) ||
    environments.some((top) => path.startsWith(top) && IN_ENVIRONMENT.test(path.slice(top.length)));
}

const openNothing = (): Readable => Readable.from([]);

/**
 * Skips the folder `except`. Symbolic links are followed only at the top level, since a student's
 * link could point at any file on this computer. Paths stay bytes, since a name may not be UTF-8.
 */
export function filesInFolder(folder: Buffer, except?: Buffer, prefix = ""): StoredFile[] {
  return readdirSync(folder, { withFileTypes: true, encoding: "buffer" }).flatMap(
    (entry): StoredFile[] => {
      const full = Buffer.concat([folder, Buffer.from("/"), entry.name]);
      const path = prefix + entry.name.toString(isUtf8(entry.name) ? "utf8" : "latin1");
      const kind = prefix === "" ? statSync(full, { throwIfNoEntry: false }) : entry;
      if (except?.equals(full)) return [];
      if (kind?.isFile())
        return [{ path, time: statSync(full).mtimeMs, open: () => createReadStream(full) }];
      if (!kind?.isDirectory())
        return prefix === ""
          ? [{ path, open: () => Promise.reject(new Error("It is no ordinary file.")) }]
          : [];
      const self = { path: `${path}/`, open: openNothing };
      try {
        return [
          self,
          ...(LITTER_FOLDER.test(self.path) ? [] : filesInFolder(full, except, self.path)),
        ];
      } catch (error) {
        // An unreadable folder affects one student, so the error waits until that student is marked.
        return [{ ...self, open: () => Promise.reject(error) }];
      }
    },
  );
}

/** Lists a zip, given as a path or as bytes. Throws if it has more than `maxEntries` entries. */
export async function filesInZip(
  zip: string | Buffer,
  maxEntries = Infinity,
): Promise<StoredFile[]> {
  // Names are decoded one by one, since yauzl would refuse a whole zip for one bad name.
  const options = { autoClose: false, decodeStrings: false };
  const file: ZipFile = await (typeof zip === "string"
    ? yauzl.openPromise(zip, options)
    : yauzl.fromBufferPromise(zip, options));
  if (file.entryCount > maxEntries) throw new Error(`It has over ${maxEntries} entries.`);
  const files: StoredFile[] = [];
  for await (const entry of file.eachEntry())
    files.push({
      path: nameOf(entry),
      time: entry.getLastModDate().getTime(),
      open: () => openEntry(file, entry),
    });
  return files;
}

const UTF8_FLAG = 0x800;

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes names in UTF-8, and does not set the flag that says so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

async function openEntry(zip: ZipFile, entry: Entry): Promise<Readable> {
  if (entry.isEncrypted())
    throw new Error("Its zip has a password. It needs to be zipped again without one.");
  if (!entry.canDecodeFileData())
    throw new Error(
      "Its zip uses a compression that guess cannot read, such as Deflate64. It needs to be unpacked first.",
    );
  return zip.openReadStreamPromise(entry);
}
