// Finds the program among the files that a student handed in.
import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { counted, printable } from "../../common/wording.js";
import { findExecutable, headOf } from "../../judge/compile/executable.js";
import type { Source } from "../../judge/compile/job.js";
import { languageOf } from "../../judge/compile/languages.js";
import type { Item } from "./file-tree.js";

export interface Program extends Source {
  /** The only other files of the class that it can read in a sandbox. */
  readonly headers: readonly string[];
  /** Headers of a flat download, which it includes by these names. */
  readonly renamedHeaders?: readonly Source[];
}

/** The starts of a script, and of a program for Linux, Windows and macOS. On some disks every file may be executed. */
const EXECUTABLE_STARTS = ["#!", "\x7fELF", "MZ", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"];
const HEADER = /\.(h|hh|hpp|hxx|inc|tpp)$/i;
const MOST = { namedFiles: 3, headers: 100 };

const isSource = (item: Item): boolean => !item.contents && languageOf(item.name) !== undefined;

function isExecutable({ path, name }: Item): boolean {
  // A Java class starts as a macOS program can.
  const hasItsStart = EXECUTABLE_STARTS.some((start) => headOf(path, 4).startsWith(start)) && !name.endsWith(".class");
  return hasItsStart && findExecutable(resolve(path)) !== undefined;
}

export const everythingIn = (item: Item): Item[] => [item, ...(item.contents ?? []).flatMap(everythingIn)];

/** What cannot be opened counts as one, so that damage does not change how a class is read. */
export const isProgram = (item: Item): boolean => isSource(item) || item.trouble !== undefined || isExecutable(item);
export const holdsProgram = (item: Item): boolean => everythingIn(item).some(isProgram);

/** Beside its source, an executable is only what that was compiled to. */
export const programsAmong = (items: readonly Item[]): Item[] =>
  items.filter(items.some(isSource) ? isSource : isProgram);

function listed(items: readonly Item[], owner: Item): string {
  const names = items.slice(0, MOST.namedFiles).map((item) => relative(owner.shownPath, item.shownPath));
  const shown = names.map((name, index) => (name === "" || name.startsWith("..") ? items[index].name : name));
  return printable(shown.join(", ")) + (items.length > MOST.namedFiles ? ", ..." : "");
}

/** A program that comes in no folder of its own has the headers that lie beside it. */
export function looseSource(path: string, name: string): Program {
  const beside = readdirSync(dirname(path), { withFileTypes: true });
  const headers = beside.filter((entry) => entry.isFile() && HEADER.test(entry.name)).slice(0, MOST.headers);
  return { path, name, headers: headers.map((entry) => join(dirname(path), entry.name)) };
}

/** The one program among what a student handed in, or why there is not just one. `prefixed` are its flat files. */
export function programIn(
  handedIn: readonly Item[],
  prefixed: readonly Source[],
): { program: Program } | { ungraded: string } {
  const all = handedIn.flatMap(everythingIn);
  const closed = all.find(({ trouble }) => trouble);
  if (closed) return { ungraded: `cannot open ${printable(closed.name)}: ${closed.trouble}` };
  const [programs, files] = [programsAmong(all), all.filter(({ contents }) => !contents)];
  if (programs.length > 1)
    return { ungraded: `${counted(programs.length, "program")} (${listed(programs, handedIn[0])})` };
  if (programs.length === 0)
    return { ungraded: files.length > 0 ? `no program (only ${listed(files, handedIn[0])})` : "no program" };
  const [{ path, name }] = programs;
  const renamedHeaders = prefixed.filter((file) => HEADER.test(file.name)).slice(0, MOST.headers);
  if (prefixed.some((file) => file.path === path)) return { program: { path, name, headers: [], renamedHeaders } };
  if (handedIn.includes(programs[0])) return { program: looseSource(path, name) };
  const headers = files.filter((file) => HEADER.test(file.name)).slice(0, MOST.headers);
  return { program: { path, name, headers: headers.map((header) => header.path) } };
}
