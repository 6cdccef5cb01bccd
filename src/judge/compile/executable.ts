// Finds the file that a command names, and says why it cannot be started, which the system's own error does not.
import { closeSync, existsSync, lstatSync, openSync, readSync, statSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import which from "which";
import { printable } from "../../common/wording.js";
import { CannotStartError } from "../run/errors.js";

const IS_WINDOWS = process.platform === "win32";

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Up to `length` bytes, a character each. Empty if the file cannot be read. */
export function headOf(path: string, length: number): string {
  if (!isFile(path)) return "";
  try {
    const buffer = Buffer.allocUnsafe(length);
    const descriptor = openSync(path, "r");
    const text = buffer.toString("latin1", 0, readSync(descriptor, buffer));
    closeSync(descriptor);
    return text;
  } catch {
    return "";
  }
}

/** A program from the Microsoft Store is on PATH as a link that can be started, although `stat` is denied on it. */
function isStoreAlias(path: string): boolean {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) statSync(path);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES" && /\bWindowsApps\b/i.test(path);
  }
}

/** The file that the system would start for a command's first word. */
export function findExecutable(name: string): string | undefined {
  const path = process.env.PATH ?? "/usr/bin:/bin";
  const aliases = path.split(delimiter).map((folder) => join(folder, name.replace(/(\.exe)?$/i, ".exe")));
  // Batch files are left out, since Windows starts them only through a shell.
  const found =
    which.sync(name, { path, pathExt: [".exe", ".com"].join(delimiter), nothrow: true }) ?? aliases.find(isStoreAlias);
  return found && resolve(found);
}

export const isScript = (path: string): boolean => headOf(path, 2) === "#!";

type Refusal = [cause: string, hint: string];

function whyNotFound(name: string): Refusal {
  if (!existsSync(name)) {
    if (name.includes(" ")) return ["not found", "No shell is used, so leave out the quotes."];
    if (basename(name) !== name) return ["there is no such file", "Check the name, and that it has been compiled."];
    return ["there is no such file, here or on PATH", "Check the name, and that it is installed."];
  }
  if (!isFile(name)) return ["it is not a file", "Name the program, or its source."];
  if (findExecutable(resolve(name))) return ["it is not on PATH", "A program in this folder needs ./ before it."];
  const isProgram = isScript(name) || headOf(name, 1024).includes("\0");
  if (isProgram && !IS_WINDOWS && !/\.(class|jar|o)$/.test(name))
    return ["it has no permission to run", "Give it that with chmod +x."];
  return [
    "it is not a program, nor a lone source file in C, C++, Python, Java, JavaScript or TypeScript",
    "Compile it first, or name its interpreter, as in doublemaze stress -- ruby sol.rb.",
  ];
}

/** What a script's first line starts: one program, or env and the one that it looks for. */
export function interpretersOf(path: string): string[] {
  const [first, second = ""] = (/^#!([^\n]*)/.exec(headOf(path, 512))?.[1] ?? "").trim().split(/\s+/);
  return (basename(first) === "env" && /^[^-=][^=]*$/.test(second) ? [first, second] : [first]).filter(Boolean);
}

function whyScriptFails(path: string): Refusal | undefined {
  if (/^#![ \t]*(\S*\/env[ \t]+)?\S+\r(\n|$)/.test(headOf(path, 512)))
    return ["its first line ends in CRLF", "Save it with LF line ends, or name its interpreter before it."];
  const missing = interpretersOf(path).find((name) => !findExecutable(name));
  if (missing === undefined) return undefined;
  return [`its interpreter, ${printable(missing)}, is missing`, "Install that, or mend the script's first line."];
}

export function whyUnstartable(name: string): CannotStartError | undefined {
  const path = findExecutable(name);
  const refusal = path ? whyScriptFails(path) : whyNotFound(name);
  return refusal && new CannotStartError(`cannot start ${printable(name)}: ${refusal[0]}`, refusal[1]);
}
