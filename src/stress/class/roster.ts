// Finds the students among the files, folders and zips that a teacher names.
import { basename, dirname, resolve } from "node:path";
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
type Note = (text: string) => void;

const NEVER_A_PROGRAM = /\.(pdf|h|hh|hpp|inp?|cor|ans|out)$/i;
const MOST_NAMED_COPIES = 10;

/** The path itself, or the nearest folder round it, that has a Moodle name. */
function moodlePathOf(path: string): string | undefined {
  if (moodleIdentity(basename(path))) return path;
  return dirname(path) === path ? undefined : moodlePathOf(dirname(path));
}

const identityOf = ({ name, path }: Item): Identity | undefined =>
  moodleIdentity(basename(moodlePathOf(resolve(path)) ?? name).normalize()) ?? canvasIdentity(name);

function isDownload(item: Item): boolean {
  if (everythingIn(item).some(({ name }) => moodleIdentity(name))) return true;
  // A student's own file can look like one of Canvas's by chance.
  const { contents = [] } = item;
  return contents.length > (item.isZip ? 0 : 1) && contents.every(({ name }) => canvasIdentity(name));
}

function isOneStudent(folder: Item): boolean {
  const [programs, contents] = [programsAmong(everythingIn(folder)), folder.contents ?? []];
  if (programs.length === 0) return contents.every((item) => !item.contents && !identityOf(item));
  return programs.length === 1 && (programs[0] === folder || contents.includes(programs[0]));
}

const areGroups = (folders: readonly Item[]): boolean =>
  !folders.some(({ contents = [] }) => contents.some((item) => !item.contents && isProgram(item))) &&
  folders.some(({ contents = [] }) => contents.filter(holdsProgram).length > 1);

/**
 * A folder or zip that stands alone is opened, unless its only program lies directly in it. Several are groups, and
 * are all opened, if none has a program directly in it and one has programs in two of its folders.
 */
function claimsAmong(entries: readonly [item: Item, prefix: string][], note: Note): Claim[] {
  const claims: Claim[] = [];
  const folders: [item: Item, name: string, prefix: string][] = [];
  for (const [item, prefix] of entries) {
    const [identity, name] = [identityOf(item), prefix + item.name.replace(/\.zip$/i, "")];
    if (identity) claims.push([item, identity]);
    else if (isDownload(item)) claims.push(...claimsAmong(entriesOf(item, prefix), note));
    else if (item.contents) folders.push([item, name, prefix]);
    else if (isProgram(item)) claims.push([item, { name }]);
    else notePassedOver(item, note);
  }
  const items = folders.map(([item]) => item);
  const shown = printable(items.map(({ shownPath }) => shownPath).join(", "));
  const isAlone = items.length === 1 && claims.length === 0;
  if (isAlone && !isOneStudent(items[0])) {
    note(`Opened ${shown}, to find the students in it.`);
    return claimsAmong(entriesOf(items[0], folders[0][2]), note);
  }
  if (areGroups(items)) {
    note(`Read as groups of students: ${shown}.`);
    return [
      ...claims,
      ...claimsAmong(
        folders.flatMap(([item, name]) => entriesOf(item, `${name}/`)),
        note,
      ),
    ];
  }
  if (items.length > 0)
    note(`Read ${items.length === 1 ? shown : `each of ${items.length} folders and zips`} as one student's work.`);
  return [...claims, ...folders.map(([item, name]): Claim => [item, { name }])];
}

const entriesOf = ({ contents = [] }: Item, prefix: string): [Item, string][] => contents.map((item) => [item, prefix]);

const notePassedOver = ({ shownPath }: Item, note: Note): void =>
  note(`Passed over ${printable(shownPath)}, which is not a program.`);

/** A student's files that lie together are one submission. One from another place replaces it. */
function studentsOf(claims: readonly Claim[]): Student[] {
  const byStudent = new Map<unknown, Map<string, Claim[]>>();
  for (const claim of claims) {
    const [item, { platform, number, name }] = claim;
    const [key, path] = [platform ? `${platform} ${number ?? name}` : resolve(item.path), resolve(item.path)];
    const named = moodlePathOf(path) ?? path;
    const place = `${named === path} ${dirname(named)}`;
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
    notePassedOver(file, note);
    return [];
  });
}

function withCopiesRemarked(students: readonly Student[]): Student[] {
  const texts = students.map(({ program }) =>
    program && languageOf(program.path) ? headOf(program.path, MOST_TEXT).replace(/^\xef\xbb\xbf|\s+/g, "") : "",
  );
  return students.map((student, index) => {
    const others = students.filter((other, at) => other !== student && texts[at] !== "" && texts[at] === texts[index]);
    const names = others.slice(0, MOST_NAMED_COPIES).map(({ name }) => printable(name));
    const more = others.length > names.length ? ` and ${others.length - names.length} more` : "";
    const remark = `But for white space, its source is the same as that of ${names.join(", ")}${more}.`;
    return others.length > 0 ? { ...student, remarks: [...student.remarks, remark] } : student;
  });
}

export async function findStudents(
  paths: readonly string[],
  ignored: readonly string[],
  note: Note,
): Promise<Student[]> {
  const items = await readTree(paths, ignored);
  const [first] = items;
  if (items.length === 1 && first.trouble)
    throw new CannotTestError(
      `cannot open ${printable(first.shownPath)}: ${first.trouble}`,
      "Name a folder that holds the programs, or a sound zip of one.",
    );
  const { compare } = new Intl.Collator("en", { numeric: true });
  const students = items.some((item) => item.contents || identityOf(item))
    ? studentsOf(
        claimsAmong(
          items.map((item) => [item, ""]),
          note,
        ),
      ).sort((a, b) => compare(a.name, b.name) || compare(a.number ?? "", b.number ?? ""))
    : studentsOfFiles(items, note);
  if (students.length === 0)
    throw new CannotTestError("there is no program to grade", "Name the programs, or a folder or zip that holds them.");
  return withCopiesRemarked(students);
}
