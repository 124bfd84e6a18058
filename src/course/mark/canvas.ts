// The names that Canvas gives the files in its download: name_[LATE_]userid_fileid_filename.

export interface CanvasName {
  readonly student: string;
  /** Undefined if it is in doubt, and with anonymous grading, whose ids the gradebook does not take. */
  readonly id?: string;
  readonly isLate: boolean;
  /** Undefined for a submission of text or a link. */
  readonly fileId?: string;
  /** What Canvas called the file. A submission of text or a link is text.html or link.html. */
  readonly fileName: string;
}

const FILE = String.raw`(?:(?<fileId>[1-9]\d*)_(?<fileName>.+)|(?<kind>text|link)\.html)$`;
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<student>anon_[^_]+)_${FILE}`, "s");
const AFTER_NAME = new RegExp(String.raw`^_(?<late>LATE_)?(?<id>[1-9]\d*)_${FILE}`, "s");
const DATE = /^_20\d\d_(?:[1-9]|1[0-2])_\d\d?(?!\d)/;

/** Every way to read the name. A group's name may end in digits, and a file's may begin with them. */
export function readingsOf(name: string): CanvasName[] {
  const reading = ({
    student = "",
    id,
    late,
    fileId,
    kind,
    fileName = `${kind}.html`,
  }: Record<string, string | undefined>): CanvasName => ({
    student,
    id,
    isLate: late !== undefined,
    fileId,
    fileName,
  });
  const anonymous = ANONYMOUS.exec(name)?.groups;
  if (anonymous) return [reading(anonymous)];
  return [...name.matchAll(/_/g)].flatMap(({ index }) => {
    const [student, rest] = [name.slice(0, index), name.slice(index)];
    const parts =
      student === student.toLowerCase() && !DATE.test(rest) && AFTER_NAME.exec(rest)?.groups;
    return parts ? reading({ ...parts, student }) : [];
  });
}

/**
 * Reads the names of a whole download, and gives none if it is not Canvas's. `known` are students
 * whose ids are certain.
 */
export function readCanvasNames(
  names: readonly string[],
  known: readonly Named[] = [],
): Map<string, CanvasName> {
  const all = names.map(readingsOf);
  // Canvas never uses a file's id twice, so numbers that two students share were typed by them.
  const isShared = (one: CanvasName): boolean =>
    all
      .flat()
      .some(
        ({ student, id, fileId }) =>
          fileId && fileId === one.fileId && id === one.id && student !== one.student,
      );
  const possible = all.map((own) => own.filter((one) => !isShared(one)));
  const certain = possible.flatMap((own) => (own.length === 1 ? own : []));
  const hasTwoNames = certain.some((one) => certain.some((other) => clashes(one, other)));
  if (hasTwoNames || possible.filter(({ length }) => length > 0).length <= names.length / 2)
    return new Map();

  const sure = [...certain, ...known];
  const decided = possible.map((own) => {
    const fitting = own.filter(
      (one) => isLike(one, certain) && !sure.some((other) => clashes(one, other)),
    );
    const match = own.find((one) =>
      sure.some(({ id, student }) => id === one.id && student === one.student),
    );
    const chosen = own.length === 1 ? own : fitting;
    return match ?? (chosen.length === 1 ? chosen[0] : undefined);
  });
  const open = possible.filter((own, index) => own.length > 0 && !decided[index]);
  const way = onlyWay(open, [...decided.filter((one) => one !== undefined), ...known]);
  return new Map(
    possible.flatMap((own, index) => {
      const longest = own.at(-1);
      if (!longest) return [];
      // The longest reading keeps two students apart, even if it may split one student's files.
      const inDoubt = { ...longest, student: `${longest.student}_${longest.id}`, id: undefined };
      return [[names[index] ?? "", decided[index] ?? own[way] ?? inDoubt] as const];
    }),
  );
}

type Named = Pick<CanvasName, "student" | "id" | "fileId">;

/** An id belongs to one student. */
function clashes(one: Named, other: Named): boolean {
  return !!one.id && one.id === other.id && one.student !== other.student;
}

/** With fewer names than this, a pattern in them may be chance. */
const MIN_FOR_PATTERN = 3;

/** The index of the reading that all these names have, if no other could fit them all. Else -1. */
function onlyWay(open: readonly (readonly CanvasName[])[], sure: readonly Named[]): number {
  const count = (values: readonly unknown[]): number => new Set(values).size;
  const ways = (open[0] ?? []).map((_, way) => {
    const all = open.flatMap((own) => own[way] ?? []);
    const [ids, fileIds] = [
      count(all.map(({ id }) => id)),
      all.flatMap(({ fileId }) => fileId ?? []),
    ];
    // Groups count from 1, so a larger number at the end of a name is more likely an id.
    const endingInId = all.filter(
      ({ student }) => Number(/_(\d+)$/.exec(student)?.[1]) > Math.max(9, ids),
    );
    const isOdd =
      count(all.map(({ student }) => student)) === 1 || endingInId.length === all.length;
    const isPossible =
      count(fileIds) === fileIds.length &&
      !all.some((one) => [...all, ...sure].some((other) => clashes(one, other))) &&
      !(isOdd && ids >= MIN_FOR_PATTERN);
    const fitsRest = (one: CanvasName): boolean =>
      isLike(
        one,
        all.filter(({ id }) => id !== one.id),
      );
    return { way, isPossible, isPlain: endingInId.length === 0 && all.every(fitsRest) };
  });
  const [only, other] = ways.filter(({ isPossible }) => isPossible);
  // The names are alike if each has one run of numbers, and the runs are equally long.
  const isAlike = open.every(
    (own) =>
      own.length === ways.length &&
      own
        .slice(1)
        .every(({ student }, index) => student === `${own[index]?.student}_${own[index]?.id}`),
  );
  return only?.isPlain && !other && isAlike ? only.way : -1;
}

/** Whether its ids are about as long as those of the other files in the download. */
function isLike(one: CanvasName, others: readonly CanvasName[]): boolean {
  const isNear = (key: "id" | "fileId", digits: number): boolean =>
    others.every((other) => !other[key]) ||
    others.some(
      (other) => other[key] && Math.abs(other[key].length - (one[key]?.length ?? 0)) <= digits,
    );
  return isNear("id", 2) && (!one.fileId || isNear("fileId", 1));
}

/** Canvas calls a second upload of a.lib.sh a-1.lib.sh, and a browser calls it "a.lib (1).sh". */
export function withoutUploadNumber(fileName: string): string {
  return fileName
    .replace(/^([^.]+?)-(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d+)(?=\.|$)/, "$1")
    .replace(/(?<=.) ?\(\d+\)(?=(\.[^.]*)?$)/, "");
}
