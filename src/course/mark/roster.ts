// Finds a submission's student in the gradebook, and tells new work from the same or older work.

import { readingsOf } from "./canvas.js";
import { type Gradebook, idOf, NO_HAND, newKey, type Student, type Work } from "./gradebook.js";
import type { Marking } from "./marking.js";
import { scoreOn } from "./rubric.js";
import type { Submission } from "./submissions.js";

/** A submission whose files have been read. `files` is their hash. */
export type Upload = Omit<Submission, "files"> &
  Pick<Work, "contents" | "hadWindowsLineEnds"> & { readonly files: string };

/** The student in the gradebook, or else a new one. */
export function studentFor(
  upload: Upload,
  { students, versions }: Gradebook,
  takenKeys: readonly string[] = [],
): Student {
  const { student: name, id, canvasNames } = upload;
  const readings = canvasNames.flatMap(readingsOf);
  const tests: ((each: Student) => unknown)[] = [
    (each) => each.work && each.id === id && (id || each.student === name),
    (each) => each.work?.canvasNames.some((file) => canvasNames.includes(file)),
    // Format 1 took team_1_5001_9001_a.sh for the id 1, which must not go on reaching Canvas.
    (each) =>
      each.work?.uploads.length === 0 &&
      readings.some((one) => one.id === each.id && one.student === each.student),
    // An id that was typed in settles which reading of that student's names is right.
    (each) =>
      [readings, each.work?.canvasNames.flatMap(readingsOf) ?? []].every((some) =>
        some.some((one) => one.id === idOf(each)),
      ) && !id,
    (each) => idOf(each) === id && (!each.work || each.student === name),
    (each) => !each.work && each.student === name && !(id && idOf(each)),
  ];
  const [known] = tests.flatMap((test) => students.filter(test));
  const taken = [...takenKeys, ...[...students, ...versions].map(({ key }) => key)];
  return known ?? { student: name, id, key: newKey(upload, taken), hand: NO_HAND };
}

/** Whether the student's work is this very upload, or was. It shows that the assignment is the same. */
export function isShared({ canvasNames, files, contents }: Upload, { work }: Student): boolean {
  if (canvasNames.length > 0 && work?.canvasNames.length)
    return work.canvasNames.some((name) => canvasNames.includes(name));
  return !!contents && !!work?.uploads.some((each) => each.files === files);
}

/** Undefined if a later upload has replaced this one, as in a download from before a resubmission. */
export function withUpload(student: Student, upload: Upload): Student | undefined {
  const { files, stamp, isLate, canvasNames, contents, hadWindowsLineEnds } = upload;
  const { work: old } = student;
  const [uploads, latest] = [old?.uploads ?? [], old?.uploads.at(-1)];
  // Format 1 has no hash of the files. `withMarking` tells by the points whether they are new.
  // Format 2's hash covers files that are litter now, so its stamp counts too.
  const isSame =
    old && ((latest?.files ?? files) === files || (!!old.earlier && latest?.stamp === stamp));
  const isOlder =
    canvasNames.length > 0 && old?.canvasNames.length
      ? stamp < (latest?.stamp ?? 0) && !isShared(upload, student)
      : !isSame && uploads.some((each) => each.files === files && each.stamp === stamp);
  if (isOlder) return undefined;
  const work: Work = {
    ...(isSame ? old : { serial: (old?.serial ?? 0) + 1 }),
    uploads: [...uploads.filter((each) => each.files !== files), { files, stamp }],
    canvasNames: isSame && canvasNames.length === 0 ? old.canvasNames : canvasNames,
    isLate,
    contents,
    hadWindowsLineEnds,
  };
  return { ...student, student: upload.student, id: upload.id, work };
}

export function withMarking(
  { earlier, ...work }: Work,
  marking: Marking,
  { rubric }: Gradebook,
): Work {
  const isNew =
    earlier?.details !== undefined &&
    rubric.some((row) => {
      const before = earlier.scores.find(({ name }) => name === row.name)?.points;
      return before !== (marking.obstacle ? undefined : scoreOn(row, marking).points);
    });
  return { ...work, serial: work.serial + Number(isNew), marking };
}

export function withStudent(book: Gradebook, student: Student): Gradebook {
  return {
    ...book,
    students: sortedByName([...book.students.filter(({ key }) => key !== student.key), student]),
  };
}

export function sortedByName(students: readonly Student[]): Student[] {
  return students.toSorted(
    (a, b) => a.student.localeCompare(b.student) || a.key.localeCompare(b.key),
  );
}
