// A look at the files that a command names.

import { closeSync, openSync, readSync, statSync } from "node:fs";
import { basename, extname } from "node:path";

export function isAFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Enough to see its first lines. Empty for what is no file, or cannot be read. */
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

/** Whether a shell, or a #! line, will trip over them. Python and the rest do not mind. */
export function hasWindowsLineEnds([name = "", ...args]: readonly string[]): boolean {
  const isShell = /^(ba|da|k|z)?sh$/.test(basename(name));
  if (isShell) return args.some((arg) => startOfFile(arg).includes("\r\n"));
  return (
    /^#!.*\r\n/.test(startOfFile(name)) ||
    (name.endsWith(".sh") && startOfFile(name).includes("\r\n"))
  );
}

/** A text file with no #! line. Started from Bash, as its author does, it runs as a Bash script. */
export function isBareScript(name: string): boolean {
  const start = name.includes("/") ? startOfFile(name) : "";
  return (
    start !== "" &&
    !start.startsWith("#!") &&
    !start.includes("\0") &&
    /^\.(ba)?sh$|^$/.test(extname(name))
  );
}
