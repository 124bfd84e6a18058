export const USAGE_ERROR = 2;

/** An error that ends the command with a one-line message on stderr. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** A failure that no student's program is to blame for, such as a full disk. */
export class ComputerFailure extends Failure {}

export function usageError(message: string): Failure {
  return new Failure(message, USAGE_ERROR);
}

const REASONS: Readonly<Record<string, string>> = {
  EACCES: "Permission was denied.",
  EADDRNOTAVAIL: "That is not an address of this computer.",
  EDQUOT: "Your share of the disk is full.",
  EEXIST: "A file is in the way of the folder.",
  EFBIG: "The file has reached the largest size allowed.",
  EISDIR: "It is a folder, not a file.",
  ENOENT: "There is no such file or folder.",
  ENOSPC: "The disk is full.",
  ENOTDIR: "A file is in the way of the folder.",
  ENOTFOUND: "That name is not known.",
  EPERM: "Permission was denied.",
  EROFS: "The disk is read-only.",
};

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function reasonFor(error: unknown): string {
  return REASONS[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

/** `instanceof Failure` would not work, since each command's bundle has its own copy of it. */
export function exitCodeOf(error: unknown): number {
  return error instanceof Error && "exitCode" in error ? Number(error.exitCode) : 1;
}
