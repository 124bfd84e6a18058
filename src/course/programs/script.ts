// Inspects the files that a command names, for missing #! lines and Windows line ends.

import { closeSync, openSync, readSync, statSync } from "node:fs";
import { basename, extname } from "node:path";

export function isAFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first 4 KB of a file. Empty if the path is not a file, or cannot be read. */
function startOfFile(path: string): string {
  try {
    if (!isAFile(path)) return "";
    const [file, bytes] = [openSync(path, "r"), Buffer.alloc(4096)];
    const length = readSync(file, bytes);
    closeSync(file);
    return bytes.toString("latin1", 0, length);
  } catch {
    return "";
  }
}

/** Whether CRLF line ends will break a shell script or a #! line. Other languages accept them. */
export function hasWindowsLineEnds([name = "", ...args]: readonly string[]): boolean {
  const isShell = /^(ba|da|k|z)?sh$/.test(basename(name));
  if (isShell) return args.some((arg) => startOfFile(arg).includes("\r\n"));
  return (
    /^#!.*\r\n/.test(startOfFile(name)) ||
    (name.endsWith(".sh") && startOfFile(name).includes("\r\n"))
  );
}

/** Whether this is a script with no #! line, which Bash would run as a Bash script. */
export function isBareScript(name: string): boolean {
  const start = name.includes("/") ? startOfFile(name) : "";
  return (
    start !== "" &&
    !start.startsWith("#!") &&
    !start.includes("\0") &&
    /^\.(ba)?sh$|^$/.test(extname(name))
  );
}
