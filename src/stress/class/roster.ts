// Finds the students among the files, folders and zips that a teacher names.
import { basename, dirname, join, resolve } from "node:path";
import { printable } from "../../common/wording.js";
import { MOST_TEXT } from "../compile/command.js";
import { headOf } from "../compile/executable.js";
import type { Source } from "../compile/job.js";
import { languageOf } from "../compile/languages.js";
import { CannotTestError } from "../run/errors.js";
import { type Item, readTree } from "./file-tree.js";
import { canvasIdentity, type Identity, moodleIdentity } from "./platforms.js";
import { everythingIn, holdsProgram, isProgram, looseSource, programIn, programsAmong } from "./programs.js";

export interface Student extends Identity {
  /** The path of what was handed in. */
  readonly submission: string;
  readonly program?: Source;
  /** Why there is no mark. */
  readonly ungraded?: string | undefined;
  /** What else the teacher should know. */
  readonly remarks: readonly string[];
}

/** A file or folder that belongs to one student, and who that is. */
type Claim = [item: Item, identity: Identity];
/** `group` tells apart the students of several groups, as in "g1/". */
type Entry = Item & { readonly group?: string };
export type Note = (text: string) => void;

const NEVER_A_PROGRAM = /\.(pdf|h|hh|hpp|inp?|cor|ans|out)$/i;
const MOST_NAMED_COPIES = 10;
/** Without its white space. */
const OUR_HEADER = 'Madeby"doublemazesubmission"';

/** The path itself, or the nearest folder above it, that has a Moodle name. */
function moodlePathOf(path: string): string | undefined {
  if (moodleIdentity(basename(path))) return path;
  return dirname(path) === path ? undefined : moodlePathOf(dirname(path));
}

const moodleOwnerOf = ({ path }: Item): Identity | undefined =>
  moodleIdentity(basename(moodlePathOf(resolve(path)) ?? "").normalize());
const nameOf = ({ group = "", name }: Entry): string => group + name.replace(/\.zip$/i, "");
const entriesOf = ({ contents = [] }: Item, group = ""): Entry[] => contents.map((item) => ({ ...item, group }));
const passedOver = ({ shownPath }: Item): string => `Passed over ${printable(shownPath)}, which is not a program.`;

function isDownload(item: Item): boolean {
  if (everythingIn(item).some(({ name }) => moodleIdentity(name))) return true;
  // A student's own file can look like one of Canvas's by chance.
  const { contents = [] } = item;
  return contents.length > (item.isZip ? 0 : 1) && contents.every(({ name }) => canvasIdentity(name));
}

/** Whether a folder's only program lies directly in it, or it holds nothing that could be a student's. */
function isOneStudent({ contents = [] }: Item): boolean {
  const programs = programsAmong(contents.flatMap(everythingIn));
  if (programs.length === 0) return contents.every((item) => !item.contents && !canvasIdentity(item.name));
  return programs.length === 1 && contents.includes(programs[0]) && !programs[0].contents;
}

const holdsOnlyFolders = ({ contents = [] }: Item): boolean =>
  contents.some((item) => item.contents) && contents.every((item) => item.contents || !isProgram(item));

/**
 * A folder or zip that stands alone is opened, unless its only program lies directly in it. Several are groups, and
 * are all opened, if each holds folders with no program beside them, and one has programs in two of its folders.
 */
function claimsAmong(entries: readonly Entry[], note: Note): Claim[] {
  const [claims, folders]: [Claim[], Entry[]] = [[], []];
  for (const entry of entries) {
    // The name of a whole class can look like one of Canvas's by chance.
    const isClass = isDownload(entry) || (entries.length === 1 && !isOneStudent(entry));
    const identity = moodleOwnerOf(entry) ?? (isClass ? undefined : canvasIdentity(entry.name));
    if (identity) claims.push([entry, identity]);
    else if (isDownload(entry)) claims.push(...claimsAmong(entriesOf(entry, entry.group), note));
    else if (entry.contents) folders.push(entry);
    else if (isProgram(entry)) claims.push([entry, { name: nameOf(entry) }]);
    else note(passedOver(entry));
  }
  const shown = printable(folders.map(({ shownPath }) => shownPath).join(", "));
  if (folders.length === 1 && claims.length === 0 && !isOneStudent(folders[0])) {
    note(`Opened ${shown}, to find the students in it.`);
    return claimsAmong(entriesOf(folders[0], folders[0].group), note);
  }
  if (folders.every(holdsOnlyFolders) && folders.some((folder) => entriesOf(folder).filter(holdsProgram).length > 1)) {
    note(`Read as groups of students: ${shown}.`);
    const members = folders.flatMap((folder) => entriesOf(folder, `${nameOf(folder)}/`));
    return [...claims, ...claimsAmong(members, note)];
  }
  const which = folders.length === 1 ? shown : `each of ${folders.length} folders and zips`;
  if (folders.length > 0) note(`Read ${which} as one student's work.`);
  return [...claims, ...folders.map((folder): Claim => [folder, { name: nameOf(folder) }])];
}

/** A student's files that lie together are one submission. One from another place replaces it. */
function studentsOf(claims: readonly Claim[]): Student[] {
  const byStudent = new Map<string, Map<string, Claim[]>>();
  for (const claim of claims) {
    const [item, { platform, number, name }] = claim;
    const path = resolve(item.path);
    const [key, named] = [platform ? `${platform} ${number ?? name}` : path, moodlePathOf(path) ?? path];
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
    return { submission, ...identity, ...programIn(latest.map(([item]) => item)), remarks };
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
  const arePlain = items.every((item) => !item.contents && !moodleOwnerOf(item) && !canvasIdentity(item.name));
  const students = arePlain ? studentsOfFiles(items, note) : studentsOf(claimsAmong(items, note)).sort(byName);
  if (students.length === 0)
    throw new CannotTestError("there is no program to grade", "Name the programs, or a folder or zip that holds them.");
  return withCopiesRemarked(students);
}
