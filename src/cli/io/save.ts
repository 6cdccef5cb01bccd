// Writes files whole or not at all, and over others only when told to.
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { printable } from "../../common/wording.js";
import { causeOf, fail } from "./errors.js";

type Content = string | Uint8Array;

function isWorkingFolderGone(): boolean {
  try {
    realpathSync.native(".");
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT";
  }
}

function writing<T>(kind: "file" | "folder", path: string, act: () => T): T {
  const cannot = `cannot write ${kind === "folder" ? "in " : ""}${printable(path)}`;
  if (!isAbsolute(path) && !path.startsWith("..") && isWorkingFolderGone())
    fail(`${cannot}: the working folder has been deleted`, "Change to a folder that exists.");
  try {
    return act();
  } catch (error) {
    return fail(`${cannot}: ${causeOf(error)}`, `Name a ${kind} that can be written to.`);
  }
}

/** Node's own recursive mkdir never returns where a parent exists but can hold nothing, as a deleted folder does. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  if (!existsSync(folder)) mkdirSync(folder);
}

/** Writes each file beside its place, and moves them in once all are whole: a full disk then costs no old file. */
function writeWhole(files: [path: string, content: Content][]): void {
  const staged: [temporary: string, target: string][] = [];
  try {
    for (const [path, content] of files) {
      const old = statSync(path, { throwIfNoEntry: false });
      if (old && !old.isFile()) {
        // A device or a pipe is written to, never replaced. A folder is refused here.
        writeFileSync(path, content);
        continue;
      }
      if (old) accessSync(path, constants.W_OK);
      const target = old ? realpathSync(path) : path;
      const temporary = join(dirname(target), `.doublemaze-${process.pid}-${staged.length}.tmp`);
      staged.push([temporary, target]);
      writeFileSync(temporary, content, { flag: "wx" });
      if (old) chmodSync(temporary, old.mode);
    }
    for (const [temporary, target] of staged) renameSync(temporary, target);
  } finally {
    for (const [temporary] of staged) rmSync(temporary, { force: true });
  }
}

function refuseTaken(kind: "file" | "folder", path: string): never {
  return fail(`${printable(path)} exists already`, `Add --force to overwrite it, or name another ${kind}.`);
}

const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** Fails before any work is done, and before any one file is written. */
export function checkFree(folder: string, names: string[], force: boolean | undefined): void {
  const taken = writing("folder", folder, () => names.map((name) => join(folder, name)).find(isTaken));
  if (taken && !force) refuseTaken("folder", taken);
}

export function saveFiles(folder: string, files: Record<string, Content>, force: boolean | undefined): void {
  checkFree(folder, Object.keys(files), force);
  writing("folder", folder, () => {
    makeFolder(folder);
    writeWhole(Object.entries(files).map(([name, content]) => [join(folder, name), content]));
  });
}

export function checkFileFree(path: string, force: boolean | undefined): void {
  if (writing("file", path, () => isTaken(path)) && !force) refuseTaken("file", path);
}

export function saveFile(path: string, content: Content, force: boolean | undefined): void {
  checkFileFree(path, force);
  writing("file", path, () => {
    makeFolder(dirname(path));
    writeWhole([[path, content]]);
  });
}
