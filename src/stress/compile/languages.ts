// Builds a source file as the judge would, in a folder of its own.
import { spawnSync } from "node:child_process";
import { extname } from "node:path";
import { printable } from "../../common/wording.js";
import { NotInstalledError } from "../run/errors.js";
import type { Candidate, TimeRule } from "../run/subject.js";
import { checkReadable, MOST_TEXT } from "./command.js";
import { findExecutable, headOf } from "./executable.js";
import { buildJava } from "./java.js";
import { type Built, COMPILE_SECONDS, type CompileError, type Job, type Source } from "./job.js";
import { buildNative } from "./native.js";
import { buildJavaScript, buildPython, buildTypeScript } from "./scripts.js";

interface Language {
  readonly name: string;
  readonly endings: RegExp;
  /** Each tool that it takes, under every name that will do. */
  readonly needs: string[][];
  readonly build: (job: Job) => Promise<Built>;
  readonly timeRule?: TimeRule;
}

const PYTHON = process.platform === "win32" ? ["py", "python", "python3"] : ["python3"];

const LANGUAGES: readonly Language[] = [
  { name: "C", endings: /^\.c$/, needs: [["gcc", "clang"]], build: (job) => buildNative(job, false) },
  {
    name: "C++",
    endings: /^\.c(c|pp|xx|\+\+)?$/i,
    needs: [["g++", "clang++"]],
    build: (job) => buildNative(job, true),
  },
  { name: "Python", endings: /^\.py$/i, needs: [PYTHON], build: buildPython },
  { name: "Java", endings: /^\.java$/i, needs: [["javac"], ["java"]], build: buildJava, timeRule: "java" },
  { name: "JavaScript", endings: /^\.[cm]?js$/i, needs: [], build: buildJavaScript, timeRule: "javascript" },
  { name: "TypeScript", endings: /^\.ts$/i, needs: [["bun"]], build: buildTypeScript },
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ endings }) => endings.test(extname(path)));
}

const workingTools = new Set<string>();

/** macOS and Windows come with stubs under the names of real tools, which only say how to install them. */
function isWorking(name: string, path: string): boolean {
  // Java 8 knows only the short flag.
  const flag = name.startsWith("java") ? "-version" : "--version";
  if (!workingTools.has(path) && spawnSync(path, [flag], { timeout: 1000 * COMPILE_SECONDS }).status !== 0)
    return false;
  workingTools.add(path);
  return true;
}

function toolsFor(language: Language, source: Source): string[] {
  return language.needs.map((names) => {
    let cause = `${names[0]} is not installed, or not on PATH`;
    for (const name of names) {
      const path = findExecutable(name);
      if (path && isWorking(name, path)) return path;
      if (path) cause = `${printable(path)} does not work, and may be only a stub`;
    }
    throw new NotInstalledError(
      `cannot build ${printable(source.name)}: ${cause}`,
      `Install ${language.name === "Java" ? "a JDK" : names[0]} to test programs in ${language.name}.`,
    );
  });
}

/** `folder` is an empty one, which must last as long as the program is needed. */
export async function fromSource(
  language: Language,
  job: Pick<Job, "path" | "name" | "folder" | "memoryMb">,
): Promise<Candidate | CompileError> {
  checkReadable(job.path);
  const built = await language.build({ ...job, tools: toolsFor(language, job) });
  return "launch" in built ? { ...built, text: headOf(job.path, MOST_TEXT), timeRule: language.timeRule } : built;
}
