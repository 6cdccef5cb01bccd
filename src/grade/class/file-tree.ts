// Reads what a teacher names into one tree, in which a zip looks like a folder.
import { accessSync, constants, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { printable } from "../../common/wording.js";
import { checkReadable } from "../../judge/compile/command.js";
import { freshFolder } from "../../judge/run/workspace.js";
import { moodleIdentity } from "./platforms.js";
import { TOOL_FOLDER, Unzipper } from "./unzip.js";

export interface Item {
  readonly name: string;
  /** Where it is on the disk, which is in the scratch folder for a file from a zip. */
  readonly path: string;
  /** The path that the teacher knows it by, such as class.zip/A/main.cpp. */
  readonly shownPath: string;
  readonly isZip?: boolean;
  /** For a folder or a zip. */
  readonly contents?: readonly Item[] | undefined;
  /** Why it could not be opened. */
  readonly trouble?: string;
}

/** A class's zip, a student's zip in it, and one more. */
const DEEPEST_ZIP = 3;
/** What a virtual environment of Python's or conda's keeps its programs in. */
const ENVIRONMENT_PARTS = /^(bin|scripts|lib|lib64|library|include|share|etc)$/i;

/** The names in a folder that a person may have put there, and not the system, an editor or a build. */
function ownNamesIn(folder: string): string[] {
  const names = readdirSync(folder).sort();
  if (names.includes("CMakeCache.txt") && !names.includes("CMakeLists.txt")) return [];
  const isEnvironment = names.includes("pyvenv.cfg") || names.includes("conda-meta");
  const isHidden = (name: string): boolean => name.startsWith(".") && !moodleIdentity(name);
  const isMade = (name: string): boolean =>
    /^(__MACOSX$|tempCodeRunnerFile\b)/.test(name) ||
    TOOL_FOLDER.test(name) ||
    (isEnvironment && ENVIRONMENT_PARTS.test(name));
  return names.filter((name) => !isHidden(name) && !isMade(name));
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function causeOf({ code, message }: NodeJS.ErrnoException): string {
  if (/^End of central directory/i.test(message)) return "it is not a zip, or it is cut short";
  if (code === "EEXIST" || code === "ENOTDIR") return "the zip holds two files of that name";
  return printable(/^E[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message);
}

/** `ignored` are folders that may lie among the students' without being one of them. */
export async function readTree(paths: readonly string[], ignored: readonly string[]): Promise<Item[]> {
  const unzipper = new Unzipper();
  const isIgnored = (path: string): boolean => ignored.some((folder) => resolve(folder) === resolve(path));

  async function contentsOf(folder: string, shownPath: string, depth: number, zips: number): Promise<Item[]> {
    const items: Item[] = [];
    for (const name of ownNamesIn(folder)) {
      const path = join(folder, name);
      if (!isIgnored(path)) items.push(...(await read(path, join(shownPath, name), depth + 1, zips)));
    }
    return items;
  }

  /** Gives nothing for what is neither a file nor a folder, such as a link that leads nowhere. */
  async function read(path: string, shownPath: string, depth: number, zips: number): Promise<Item[]> {
    // macOS stores an accent apart from its letter.
    const item = { name: basename(resolve(path)).normalize(), path, shownPath };
    const scratch = /\.zip$/i.test(path) ? freshFolder() : undefined;
    try {
      if (unzipper.troubles.has(path)) throw unzipper.troubles.get(path);
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats) return [];
      // A teacher may link to a student's folder. A link inside that could lead anywhere, or in a circle.
      if (stats.isDirectory() && depth > 1 && lstatSync(path).isSymbolicLink()) return [];
      if (stats.isDirectory()) return [{ ...item, contents: await contentsOf(path, shownPath, depth, zips) }];
      if (!stats.isFile()) return [];
      accessSync(path, constants.R_OK);
      if (!scratch) return [item];
      if (zips === DEEPEST_ZIP) throw new Error(`it lies inside ${DEEPEST_ZIP} other zips`);
      await unzipper.unpack(path, scratch);
      return [{ ...item, isZip: true, contents: await contentsOf(scratch, shownPath, depth, zips + 1) }];
    } catch (error) {
      const contents = scratch || isFolder(path) ? [] : undefined;
      return [{ ...item, contents, trouble: causeOf(error as NodeJS.ErrnoException) }];
    }
  }

  for (const path of paths) if (!isFolder(path)) checkReadable(path);
  const items: Item[] = [];
  // A shell's * takes in __MACOSX too.
  const isWanted = (path: string): boolean => paths.length === 1 || (basename(path) !== "__MACOSX" && !isIgnored(path));
  for (const path of paths.filter(isWanted)) items.push(...(await read(path, path, 0, 0)));
  return items;
}
