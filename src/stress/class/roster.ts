// Finds the students among the files, folders and zips that a teacher names, and each one's program.
import { join, relative, resolve } from "node:path";
import { counted, printable } from "../../common/wording.js";
import { findExecutable, headOf } from "../compile/executable.js";
import type { Source } from "../compile/job.js";
import { languageOf } from "../compile/languages.js";
import { CannotTestError } from "../run/errors.js";
import { type Item, readTree } from "./file-tree.js";

export interface Student {
  /** The path of what was handed in. */
  readonly submission: string;
  readonly name: string;
  /** Moodle's number for the student in this assignment. */
  readonly number?: string | undefined;
  readonly program?: Source;
  /** Why there is no mark. */
  readonly ungraded?: string | undefined;
}

/** Moodle gives this name to a student's folder or, with the file's own name after it, to each of their files. */
const MOODLE_NAME = /^(.+?)_(\d+)_assignsubmission_[a-z]+(?:_|$)/s;
const NEVER_A_PROGRAM = /\.(pdf|h|hh|hpp|inp?|cor|ans|out)$/i;
/** The starts of a script, and of a program for Linux, Windows and macOS. On some disks every file may be executed. */
const EXECUTABLE_STARTS = ["#!", "\x7fELF", "MZ", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"];
const NAMED_FILES = 3;

const isSource = (item: Item): boolean => !item.contents && languageOf(item.name) !== undefined;

function isExecutable({ path, name }: Item): boolean {
  // A Java class starts as a macOS program can.
  const looksIt = EXECUTABLE_STARTS.some((start) => headOf(path, 4).startsWith(start)) && !name.endsWith(".class");
  return looksIt && findExecutable(resolve(path)) !== undefined;
}

const isProgram = (item: Item): boolean => isSource(item) || isExecutable(item);
const everythingIn = (item: Item): Item[] => [item, ...(item.contents ?? []).flatMap(everythingIn)];

/** Whether a folder or a zip stands for what it holds. One that is named with others is likelier to be a student's. */
function isClass(item: Item, isAlone: boolean): boolean {
  const { contents = [] } = item;
  if (everythingIn(item).some(({ name }) => MOODLE_NAME.test(name))) return true;
  const programs = contents.filter(isSource).length || contents.filter(isExecutable).length;
  const folders = contents.filter((each) => each.contents);
  const holdsStudents = folders.filter((folder) => everythingIn(folder).some(isProgram)).length > 1;
  if (!isAlone) return holdsStudents && programs === 0;
  return holdsStudents || (programs === 0 ? folders.length > 0 : programs > 1 && item.isZipped);
}

function listed(items: readonly Item[], owner: Item): string {
  const names = items.slice(0, NAMED_FILES).map((item) => relative(owner.shownPath, item.shownPath));
  const shown = names.map((name, index) => (name === "" || name.startsWith("..") ? items[index].name : name));
  return printable(shown.join(", ")) + (items.length > NAMED_FILES ? ", ..." : "");
}

/** The one program among what a student handed in, or why there is not just one. */
function programIn(handedIn: readonly Item[]): Pick<Student, "program" | "ungraded"> {
  const all = handedIn.flatMap(everythingIn);
  const closed = all.find(({ trouble }) => trouble);
  if (closed) return { ungraded: `cannot open ${printable(closed.name)}: ${closed.trouble}` };
  // Beside its source, an executable is only what that was compiled to.
  const programs = all.some(isSource) ? all.filter(isSource) : all.filter(isExecutable);
  if (programs.length === 1) return { program: { path: programs[0].path, name: programs[0].name } };
  if (programs.length > 1)
    return { ungraded: `${counted(programs.length, "program")} (${listed(programs, handedIn[0])})` };
  const files = all.filter(({ contents }) => !contents);
  return { ungraded: files.length > 0 ? `no program (only ${listed(files, handedIn[0])})` : "no program" };
}

/** `prefix` tells apart the students of several groups. */
function studentsAmong(items: readonly Item[], prefix: string, onPassedOver: (item: Item) => void): Student[] {
  const isAlone = items.filter((item) => item.contents || isProgram(item)).length === 1;
  const moodleKey = ({ name }: Item): string | undefined => MOODLE_NAME.exec(name)?.slice(1).join("_");
  return items.flatMap((item): Student[] => {
    const submission = item.shownPath;
    const [, name, number] = MOODLE_NAME.exec(item.name) ?? [];
    if (name !== undefined) {
      const handedIn = items.filter((other) => moodleKey(other) === moodleKey(item));
      const owner = handedIn.find((each) => everythingIn(each).some(isProgram)) ?? handedIn[0];
      return item === owner ? [{ submission, name, number, ...programIn(handedIn) }] : [];
    }
    const ownName = prefix + item.name.replace(/\.zip$/i, "");
    if (item.contents && isClass(item, isAlone))
      return studentsAmong(item.contents, isAlone ? prefix : `${ownName}/`, onPassedOver);
    if (item.contents || isProgram(item)) return [{ submission, name: ownName, ...programIn([item]) }];
    onPassedOver(item);
    return [];
  });
}

/** Plain files keep the order and the names that they were given with, and any that may be a program gets a row. */
function studentsOfFiles(files: readonly Item[], onPassedOver: (item: Item) => void): Student[] {
  return files.flatMap((file) => {
    const { path } = file;
    if (isProgram(file) || !NEVER_A_PROGRAM.test(path))
      return [{ submission: path, name: path, program: { path, name: path } }];
    onPassedOver(file);
    return [];
  });
}

export async function findStudents(
  paths: readonly string[],
  ignored: readonly string[],
  warn: (text: string) => void,
): Promise<Student[]> {
  const items = await readTree(paths, ignored);
  const [first] = items;
  if (items.length === 1 && first.trouble)
    throw new CannotTestError(
      `cannot open ${printable(first.shownPath)}: ${first.trouble}`,
      "Name a folder that holds the programs, or a sound zip of one.",
    );
  const onPassedOver = ({ shownPath }: Item): void =>
    warn(`Passed over ${printable(shownPath)}, which is not a program.`);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const students = items.some(({ contents, name }) => contents || MOODLE_NAME.test(name))
    ? studentsAmong(items, "", onPassedOver).sort(
        (a, b) => compare(a.name, b.name) || compare(a.number ?? "", b.number ?? ""),
      )
    : studentsOfFiles(items, onPassedOver);
  if (students.length === 0)
    throw new CannotTestError("there is no program to grade", "Name the programs, or a folder or zip that holds them.");
  if (
    students.length === 1 &&
    !first.isZipped &&
    (first.contents?.filter(isSource).length ?? 0) > 1 &&
    !students[0].number
  )
    warn(`If each file is one student's, name them all: doublemaze grade ${printable(join(first.shownPath, "*"))}`);
  return students;
}
