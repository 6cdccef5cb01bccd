// Builds a source file as the judge would, in a folder of its own.
import { isUtf8 } from "node:buffer";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { printable } from "../../common/wording.js";
import { type Launch, type Run, runOnce } from "../run/runner.js";
import { SANITIZER_ENV, SANITIZER_FLAGS } from "../run/sanitizer.js";
import { CannotTestError, freshFolder } from "../run/workspace.js";
import { type Candidate, type CompileError, checkReadable, MOST_TEXT } from "./candidate.js";
import { findExecutable, headOf } from "./executable.js";

interface Job {
  readonly path: string;
  readonly folder: string;
  /** The paths of the language's tools, in the order of `needs`. */
  readonly tools: string[];
  readonly memoryMb: number | undefined;
}

type Built = Omit<Candidate, "text"> | CompileError;

interface Language {
  readonly name: string;
  readonly endings: RegExp;
  /** Each tool that it takes, under every name that will do. */
  readonly needs: string[][];
  readonly build: (job: Job) => Promise<Built>;
}

const JUDGE_MEMORY_MB = 128;
const JUDGE_FLAGS = ["-D_JUDGE_", "-DNDEBUG", "-O2"];
const COMPILE_SECONDS = 60;
const IS_WINDOWS = process.platform === "win32";

/** Linked into every C++ program. The variable undoes it, to learn whether it is why a program fails. */
const STREAM_SETUP = `#include <cstdlib>
#include <iostream>
static struct StreamSetup {
  StreamSetup() {
    if (std::getenv("DOUBLEMAZE_SYNCHRONISED")) return;
    std::ios_base::sync_with_stdio(false);
    std::cin.tie(0);
  }
} streamSetup;
`;

/** The judge takes one file, whatever its name and its neighbours, so a copy is built. */
function copied({ path, folder }: Job, name: string): [copy: string, name: string] {
  copyFileSync(path, join(folder, name));
  return [join(folder, name), path];
}

function runTool(folder: string, launch: Launch): Promise<Run> {
  // With TMPDIR here, a compiler that is killed leaves nothing elsewhere.
  return runOnce({ ...launch, env: { ...launch.env, TMPDIR: folder } }, "", { seconds: COMPILE_SECONDS, folder });
}

function complaintOf({ stoppedFor, stderr, stdout }: Run): CompileError {
  const stopped = stoppedFor ? `The compiler was stopped: it took too much ${stoppedFor}.\n` : "";
  return { compilerMessage: `${stopped}${stderr || stdout}`.trimEnd() || "The compiler failed without a message." };
}

let streamSetup: Promise<string> | undefined;

async function compileStreamSetup(compiler: string): Promise<string> {
  const folder = freshFolder();
  writeFileSync(join(folder, "streams.cc"), STREAM_SETUP);
  const run = await runTool(folder, { command: [compiler, "-c", "streams.cc", "-o", "streams.o"] });
  if (run.status === 0) return join(folder, "streams.o");
  const [complaint] = complaintOf(run).compilerMessage.split("\n");
  throw new CannotTestError(`${printable(compiler)} does not work: ${printable(complaint)}`, "Install it again.");
}

async function buildNative(job: Job, isCpp: boolean): Promise<Built> {
  const { folder, tools, memoryMb = JUDGE_MEMORY_MB } = job;
  const alias = copied(job, isCpp ? "program.cc" : "program.c");
  if (isCpp) streamSetup ??= compileStreamSetup(tools[0]);
  const linked = [isCpp ? String(await streamSetup) : "-lm", ...(IS_WINDOWS ? [`-Wl,--stack,${memoryMb << 20}`] : [])];
  // Without a cap, the errors of one template can push the first and useful one out of what is kept.
  const common = [...JUDGE_FLAGS, "-w", "-fmax-errors=5", "-iquote", dirname(resolve(job.path))];
  const compile = (flags: string[], output: string, source = alias[0]): Promise<Run> =>
    runTool(folder, { command: [tools[0], ...common, ...flags, source, ...linked, "-o", output], alias });
  const [plain, checked, wide] = ["plain.exe", "checked.exe", "wide.exe"].map((name) => join(folder, name));
  let standard = isCpp ? ["-std=c++17"] : [];
  const first = await compile(standard, plain);
  if (first.status !== 0) {
    // The judge offers both standards, and a global named `size` or `data` compiles only under the older.
    standard = ["-std=c++11"];
    if (!isCpp || first.stoppedFor || (await compile(standard, plain)).status !== 0) return complaintOf(first);
  }
  const shared = { isApart: true, alias };
  const launch: Launch = { ...shared, command: [plain], addressMb: memoryMb, stackMb: memoryMb, residentMb: memoryMb };
  const buildSanitized = async (): Promise<Launch | undefined> =>
    (await compile([...standard, ...SANITIZER_FLAGS], checked)).status === 0
      ? { ...shared, command: [checked], env: SANITIZER_ENV, stackMb: 4 * JUDGE_MEMORY_MB }
      : undefined;
  const widened = async (): Promise<Launch | undefined> => {
    const text = readFileSync(alias[0], "latin1");
    const changed = text.replace(/\bshort(\s+int)?\b/g, "int").replace(/(?<=\bu?int)16_t\b/g, "32_t");
    if (changed === text) return undefined;
    const source = join(folder, `wide${extname(alias[0])}`);
    writeFileSync(source, changed, "latin1");
    return (await compile(standard, wide, source)).status === 0 ? { ...launch, command: [wide] } : undefined;
  };
  let sanitized: Promise<Launch | undefined> | undefined;
  return {
    launch,
    isNative: true,
    widened,
    synchronised: isCpp ? { ...launch, env: { DOUBLEMAZE_SYNCHRONISED: "1" } } : undefined,
    sanitized: () => (sanitized ??= buildSanitized()),
    remark:
      first.status === 0 ? undefined : "It compiles as C++11 but not as C++17: choose that compiler on the judge.",
  };
}

/** Also prints the real interpreter, since a version manager's stand-in takes longer to start than Python does. */
const PYTHON_CHECK = `import sys
print(sys.executable)
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`;

async function buildPython(job: Job): Promise<Built> {
  const alias = copied(job, "program.py");
  // In the user's folder, where a version manager picks the user's version. -I keeps its files from being imported.
  const command = [job.tools[0], "-I", "-c", PYTHON_CHECK, alias[0]];
  const run = await runOnce({ command, alias }, "", { seconds: COMPILE_SECONDS });
  if (run.stdout === "") throw new CannotTestError(`${printable(job.tools[0])} does not work`, "Install Python 3.");
  if (run.status !== 0) return complaintOf(run);
  return { launch: { command: [run.stdout.trim(), alias[0]], isApart: true, residentMb: job.memoryMb, alias } };
}

/** The public class, which must name the file, and the full name of the class that has `main`. */
function javaClasses(text: string): { file: string; main: string } {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
  const landmarks =
    /[{}]|\bvoid\s+main\s*\(|\b(public\s+(?:\w+\s+)?)?(?:class|enum|record|interface)\s+([\p{L}\d_$]+)/gu;
  let [depth, current, file, main] = [0, "", "", ""];
  for (const [found, isPublic, name] of code.matchAll(landmarks)) {
    if (found === "{" || found === "}") depth += found === "{" ? 1 : -1;
    else if (name === undefined && depth === 1 && (main === "" || current === "Main")) main = current;
    else if (name !== undefined && depth === 0) [current, file] = [name, isPublic ? name : file];
  }
  const prefix = /^\s*package\s+([\w.]+)\s*;/.exec(code)?.[1].concat(".") ?? "";
  return { file: file || "Main", main: prefix + (main || "Main") };
}

async function buildJava(job: Job): Promise<Built> {
  const { folder, tools, memoryMb } = job;
  const bytes = readFileSync(job.path);
  const [encoding, javaName] = isUtf8(bytes) ? (["utf8", "UTF-8"] as const) : (["latin1", "ISO-8859-1"] as const);
  const { file, main } = javaClasses(bytes.toString(encoding));
  const alias = copied(job, `${file.slice(0, 100)}.java`);
  const run = await runTool(folder, { command: [tools[0], "-encoding", javaName, "-d", folder, alias[0]], alias });
  if (run.status !== 0) return complaintOf(run);
  // A parallel collector would add CPU time for each core of the machine.
  const flags = ["-XX:+UseSerialGC", "-XX:-UsePerfData", `-Xmx${memoryMb ?? 1024}m`, `-Xss${JUDGE_MEMORY_MB}m`];
  return { launch: { command: [tools[1], ...flags, "-cp", folder, main], isApart: true } };
}

async function buildJavaScript(job: Job): Promise<Built> {
  const alias = copied(job, job.path.endsWith(".mjs") ? "program.mjs" : "program.cjs");
  const shared = { env: { NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined }, alias };
  const run = await runTool(job.folder, { ...shared, command: [process.execPath, "--check", alias[0]] });
  // On the judge, even a warning is a compile error.
  if (run.status !== 0 || run.stderr !== "")
    return complaintOf({ ...run, stderr: run.stderr.replace(/^ +at .*node:.*\n|^Node\.js v.*/gm, "") });
  return { launch: { ...shared, command: [process.execPath, alias[0]], isApart: true, residentMb: job.memoryMb } };
}

const LANGUAGES: readonly Language[] = [
  { name: "C", endings: /^\.c$/, needs: [["gcc", "clang"]], build: (job) => buildNative(job, false) },
  {
    name: "C++",
    endings: /^\.c(c|pp|xx|\+\+)?$/i,
    needs: [["g++", "clang++"]],
    build: (job) => buildNative(job, true),
  },
  { name: "Python", endings: /^\.py$/i, needs: [IS_WINDOWS ? ["py", "python"] : ["python3"]], build: buildPython },
  { name: "Java", endings: /^\.java$/i, needs: [["javac"], ["java"]], build: buildJava },
  { name: "JavaScript", endings: /^\.[cm]?js$/i, needs: [], build: buildJavaScript },
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ endings }) => endings.test(extname(path)));
}

/** Throws if one is missing. */
export function toolsFor({ name, needs }: Language, path: string): string[] {
  return needs.map((names) => {
    const found = names.map(findExecutable).find(Boolean);
    if (found) return found;
    throw new CannotTestError(
      `cannot build ${printable(path)}: ${names[0]} is not installed, or not on PATH`,
      `Install it to test programs in ${name}.`,
    );
  });
}

export async function fromSource(
  language: Language,
  path: string,
  memoryMb: number | undefined,
): Promise<Candidate | CompileError> {
  checkReadable(path);
  const text = headOf(path, MOST_TEXT);
  const built = await language.build({ path, folder: freshFolder(), tools: toolsFor(language, path), memoryMb });
  return "launch" in built ? { ...built, text } : built;
}
