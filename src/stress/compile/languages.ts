// Builds a source file as the judge would, in a folder of its own.
import { basename, extname } from "node:path";
import { printable } from "../../common/wording.js";
import { NotInstalledError } from "../run/errors.js";
import { SANDBOX_HINT } from "../run/runner.js";
import { installationOf } from "../run/sandbox.js";
import type { Candidate, TimeRule } from "../run/subject.js";
import { checkReadable, MOST_TEXT } from "./command.js";
import { findExecutable, headOf } from "./executable.js";
import { buildJava, locateJava } from "./java.js";
import {
  askTool,
  type Built,
  type CompileError,
  type Job,
  type Order,
  runTool,
  type Source,
  type Toolchain,
} from "./job.js";
import { buildNative } from "./native.js";
import { buildJavaScript, buildPython, buildTypeScript, locatePython } from "./scripts.js";

interface Language {
  readonly name: string;
  readonly endings: RegExp;
  /** Each tool that it takes, under every name that will do. */
  readonly needs: string[][];
  readonly locate?: (tools: string[]) => Toolchain;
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
  { name: "Python", endings: /^\.py$/i, needs: [PYTHON], locate: locatePython, build: buildPython },
  {
    name: "Java",
    endings: /^\.java$/i,
    needs: [["javac"], ["java"]],
    locate: locateJava,
    build: buildJava,
    timeRule: "java",
  },
  {
    name: "JavaScript",
    endings: /^\.[cm]?js$/i,
    needs: [[process.execPath]],
    build: buildJavaScript,
    timeRule: "javascript",
  },
  { name: "TypeScript", endings: /^\.ts$/i, needs: [["bun"]], build: buildTypeScript },
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ endings }) => endings.test(extname(path)));
}

/** Java 8 knows only the short flag. */
const versionFlag = (tool: string): string => (basename(tool).startsWith("java") ? "-version" : "--version");

function toolsFor(language: Language, source: Source): string[] {
  return language.needs.map((names) => {
    let cause = `${names[0]} is not installed, or not on PATH`;
    for (const name of names) {
      const path = findExecutable(name);
      // macOS and Windows come with stubs under the names of real tools, which only say how to install them.
      if (path && askTool(path, versionFlag(path)) !== undefined) return path;
      if (path) cause = `${printable(path)} does not work, and may be only a stub`;
    }
    throw new NotInstalledError(
      `cannot build ${printable(source.name)}: ${cause}`,
      `Install ${language.name === "Java" ? "a JDK" : names[0]} to test programs in ${language.name}.`,
    );
  });
}

/** A tool that needs files which the sandbox hides must not pass for a fault of the program's. */
async function checkWorksInSandbox(job: Job): Promise<void> {
  const [tool] = job.tools;
  if (!job.sandbox || (await runTool(job, { command: [tool, versionFlag(tool)] })).status === 0) return;
  throw new NotInstalledError(
    `${printable(tool)} does not work in the sandbox`,
    `If it only starts another tool, put that one first on PATH. ${SANDBOX_HINT}`,
  );
}

/** For these, a compiler's own message shows only stray bytes. */
function encodingError(language: Language, text: string): CompileError | undefined {
  if (/^(\xff\xfe|\xfe\xff|.?\0.\0)/s.test(text))
    return { compilerMessage: "The file is saved as UTF-16, which the judge cannot compile. Save it as UTF-8." };
  if (language.name !== "Java" || !text.startsWith("\xef\xbb\xbf")) return undefined;
  return {
    compilerMessage: "The file starts with a byte order mark, which Java refuses. Save it as UTF-8 without BOM.",
  };
}

export async function fromSource(language: Language, order: Order): Promise<Candidate | CompileError> {
  checkReadable(order.path);
  const tools = toolsFor(language, order);
  const toolchain = language.locate?.(tools) ?? { tools };
  const installed = order.sandbox ? toolchain.tools.flatMap(installationOf) : [];
  const job = { ...order, ...toolchain, visible: [order.folder, ...installed, ...(toolchain.libraries ?? [])] };
  const [built, text] = [await language.build(job), headOf(job.path, MOST_TEXT)];
  if ("launch" in built) return { ...built, text, timeRule: language.timeRule };
  await checkWorksInSandbox(job);
  return encodingError(language, text) ?? built;
}
