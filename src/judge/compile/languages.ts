// Builds a source file as the judge would, in a folder of its own.
import { extname } from "node:path";
import type { BuiltProgram, TimeRule } from "../run/program.js";
import { checkReadable, MOST_TEXT } from "./command.js";
import { headOf } from "./executable.js";
import { buildJava } from "./java.js";
import type { BuildOutcome, BuildRequest, CompileError, Job, Toolchain } from "./job.js";
import { buildNative } from "./native.js";
import { buildJavaScript, buildPython, buildTypeScript } from "./scripts.js";
import { findJava, findPython, findTool } from "./tools.js";

interface Language {
  readonly endings: RegExp;
  readonly findTools: () => Toolchain;
  readonly build: (job: Job) => Promise<BuildOutcome>;
  readonly timeRule?: TimeRule;
}

const anyOf = (names: string[]) => (): Toolchain => ({ tools: [findTool(names)] });

const LANGUAGES: readonly Language[] = [
  { endings: /^\.c$/, findTools: anyOf(["gcc", "clang"]), build: (job) => buildNative(job, false) },
  { endings: /^\.c(c|pp|xx|\+\+)?$/i, findTools: anyOf(["g++", "clang++"]), build: (job) => buildNative(job, true) },
  { endings: /^\.py$/i, findTools: findPython, build: buildPython },
  { endings: /^\.java$/i, findTools: findJava, build: buildJava, timeRule: "java" },
  { endings: /^\.[cm]?js$/i, findTools: anyOf([process.execPath]), build: buildJavaScript, timeRule: "javascript" },
  { endings: /^\.ts$/i, findTools: anyOf(["bun"]), build: buildTypeScript },
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ endings }) => endings.test(extname(path)));
}

/** For these, a compiler's own message shows only stray bytes. */
function encodingError({ build }: Language, text: string): string | undefined {
  if (build === buildJava && text.startsWith("\xef\xbb\xbf"))
    return "The file starts with a byte order mark, which Java refuses. Save it as UTF-8 without BOM.";
  const isUtf16 = /^(\xff\xfe|\xfe\xff|.?\0.\0)/s.test(text);
  return isUtf16 ? "The file is saved as UTF-16, which the judge cannot compile. Save it as UTF-8." : undefined;
}

export async function fromSource(language: Language, request: BuildRequest): Promise<BuiltProgram | CompileError> {
  checkReadable(request.path);
  const job = { ...request, ...language.findTools() };
  const [built, text] = [await language.build(job), headOf(job.path, MOST_TEXT)];
  if ("launch" in built) return { ...built, text, timeRule: language.timeRule };
  return { compilerMessage: encodingError(language, text) ?? built.compilerMessage };
}
