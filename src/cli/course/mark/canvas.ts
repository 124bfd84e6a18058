// The names that Canvas gives the files in its download.

export interface CanvasName {
  readonly student: string;
  /** Undefined with anonymous grading, whose ids the gradebook does not take. */
  readonly id?: string;
  readonly isLate: boolean;
  /** A later upload has a higher id. */
  readonly fileId: number;
  /** What the student called the file. A submission of text or a link is text.html or link.html. */
  readonly fileName: string;
}

const FILE = String.raw`(?:(?<fileId>\d+)_(?<fileName>.+)|(?<kind>text|link)\.html)`;
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<student>anon_[^_]+)_${FILE}$`, "s");
const NAMED = new RegExp(String.raw`^(?<student>.*?)_(?<late>LATE_)?(?<id>\d+)_${FILE}$`, "s");

export function readCanvasName(name: string): CanvasName | undefined {
  const parts = (ANONYMOUS.exec(name) ?? NAMED.exec(name))?.groups;
  if (!parts) return undefined;
  const { student = "", id, late, fileId = "0", kind, fileName = `${kind}.html` } = parts;
  return { student, id, isLate: late !== undefined, fileId: Number(fileId), fileName };
}

/** Canvas calls a second upload of guess.sh guess-1.sh, and a browser calls it "guess (1).sh". */
export function withoutUploadNumber(fileName: string): string {
  return fileName.replace(/(-\d+| ?\(\d+\))+(?=(\.[^.]*)?$)/, "") || fileName;
}
