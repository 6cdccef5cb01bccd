// Finds the students among the files, folders and zips that a teacher names.
import { dirname, join, resolve } from "node:path";
import { printable } from "../../common/wording.js";
import { MOST_TEXT } from "../../judge/compile/command.js";
import { headOf } from "../../judge/compile/executable.js";
import type { Source } from "../../judge/compile/job.js";
import { languageOf } from "../../judge/compile/languages.js";
import { CannotTestError } from "../../judge/run/errors.js";
import { type Item, readTree } from "./file-tree.js";
import { type Claim, claimsIn, moodlePathOf, type Note, passedOver } from "./layout.js";
import type { Identity } from "./platforms.js";
import { holdsProgram, isProgram, looseSource, type Program, programIn } from "./programs.js";

export interface Student extends Identity {
  /** The path of what was handed in. */
  readonly submission: string;
  readonly program?: Program;
  /** Why there is no mark. */
  readonly ungraded?: string | undefined;
  /** What else the teacher should know. */
  readonly remarks: readonly string[];
}

const NEVER_A_PROGRAM = /\.(pdf|h|hh|hpp|inp?|cor|ans|out)$/i;
const MOST_NAMED_COPIES = 10;
/** Without its white space. */
const OUR_HEADER = 'Madeby"doublemazesubmission"';

/** A file with the platform's prefix, under the name that its student gave it. */
const prefixedFile = ([{ path, name, contents }, { prefix }]: Claim): Source[] =>
  prefix && !contents && name.startsWith(prefix) ? [{ path, name: name.slice(prefix.length) }] : [];

/** A student's files that lie together are one submission. One from another place replaces it. */
function studentsOf(claims: readonly Claim[]): Student[] {
  const byStudent = new Map<string, Map<string, Claim[]>>();
  for (const claim of claims) {
    const [item, { platform, number, name }] = claim;
    const path = resolve(item.path);
    const [key, named] = [platform ? `${name} ${number}` : path, moodlePathOf(path) ?? path];
    // A file that is picked out of a student's folder is in another place than the folder.
    const place = join(dirname(named), named === path ? "" : "*");
    const places = byStudent.get(key) ?? new Map<string, Claim[]>();
    byStudent.set(key, places.set(place, [...(places.get(place) ?? []), claim]));
  }
  return [...byStudent.values()].map((places) => {
    const [latest, ...earlier] = [...places.values()].reverse();
    const [{ shownPath: submission }, identity] =
      latest.find(([item]) => holdsProgram(item)) ?? latest.find(([, { attachment }]) => attachment) ?? latest[0];
    const remarks = earlier.map(([[{ shownPath }]]) => `It replaces ${printable(shownPath)}.`);
    return {
      submission,
      ...identity,
      ...programIn(
        latest.map(([item]) => item),
        latest.flatMap(prefixedFile),
      ),
      remarks,
    };
  });
}

/** Plain files keep the order and the names that they were given with, and any that may be a program gets a row. */
function studentsOfFiles(files: readonly Item[], note: Note): Student[] {
  return files.flatMap((file) => {
    const { path } = file;
    if (isProgram(file) || !NEVER_A_PROGRAM.test(path))
      return [{ submission: path, name: path, program: looseSource(path, path), remarks: [] }];
    note(passedOver(file));
    return [];
  });
}

/** Remarks on sources that are copies of each other, or of ours. */
function withCopiesRemarked(students: readonly Student[]): Student[] {
  const texts = students.map(({ program }) =>
    program && languageOf(program.path) ? headOf(program.path, MOST_TEXT).replace(/^\xef\xbb\xbf|\s+/g, "") : "",
  );
  return students.map((student, index) => {
    const others = students.filter((other, at) => other !== student && texts[at] !== "" && texts[at] === texts[index]);
    const names = others.slice(0, MOST_NAMED_COPIES).map(({ name }) => printable(name));
    const more = others.length > names.length ? ` and ${others.length - names.length} more` : "";
    const remarks = [...student.remarks];
    if (texts[index].includes(OUR_HEADER)) remarks.push("It is the file that doublemaze submission writes.");
    if (others.length > 0) remarks.push(`But for white space, its source is that of ${names.join(", ")}${more}.`);
    return { ...student, remarks };
  });
}

export async function findStudents(paths: string[], ignored: string[], note: Note): Promise<Student[]> {
  const items = await readTree(paths, ignored);
  const [first] = items;
  if (items.length === 1 && first.trouble)
    throw new CannotTestError(
      `cannot open ${printable(first.shownPath)}: ${first.trouble}`,
      "Name a folder that holds the programs, or a sound zip of one.",
    );
  const { compare } = new Intl.Collator("en", { numeric: true });
  const byName = (a: Student, b: Student): number => compare(a.name, b.name) || compare(a.number ?? "", b.number ?? "");
  const claims = claimsIn(items, note);
  const students = claims ? studentsOf(claims).sort(byName) : studentsOfFiles(items, note);
  if (students.length === 0)
    throw new CannotTestError("there is no program to grade", "Name the programs, or a folder or zip that holds them.");
  return withCopiesRemarked(students);
}
