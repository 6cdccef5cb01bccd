// Builds C and C++.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { printable } from "../../common/wording.js";
import type { Launch, Run } from "../run/runner.js";
import { SANITIZER_ENV, SANITIZER_FLAGS } from "../run/sanitizer.js";
import { MOST_TEXT } from "./command.js";
import { ADDED_HEADERS, CPP_LINE, cppSupport } from "./cpp-support.js";
import { headOf } from "./executable.js";
import {
  type BuildOutcome,
  complaintOf,
  copied,
  firstErrorIn,
  type Job,
  JUDGE_MEMORY_MB,
  launchOf,
  runTool,
} from "./job.js";

const JUDGE_FLAGS = ["-D_JUDGE_", "-DNDEBUG", "-O2"];
/** Where the compiler lists the files that a program includes, other than the system's. */
const INCLUDED_LIST = "included.d";

/** In the order of trying. A global named `size` or `data` compiles only under C++11. */
const CPP_STANDARDS: { flags: string[]; remark?: string; refusal?: string }[] = [
  { flags: ["-std=c++17"] },
  { flags: ["-std=c++11"], remark: "It compiles as C++11 but not as C++17: choose that compiler on the judge." },
  { flags: ["-std=c++2a"], refusal: "it needs C++20, and the judge has C++17 at most" },
  { flags: ["-std=c++2b"], refusal: "it needs C++23, and the judge has C++17 at most" },
];

const CPP_IN_C = "The file is C++, but its name ends in .c, so it was compiled as C. Rename it to end in .cpp.";
const THREAD_STARTERS = /pthread_create|thrd_create|_M_start_thread/;
const THREAD_REMARK = `It uses a thread, which the judge may refuse: a thread's stack takes the size of the stack limit, \
and that is all the address space there. The judge sets those limits, but we have not seen a thread fail on it.`;
const UNCHECKED_STREAMS = `This C++ library keeps its streams in step with C's, so mixing cout with printf or cin with \
scanf, which fails on the judge, went unchecked.`;

const quotedError = (run: Run): string => printable(firstErrorIn(complaintOf(run)).replace(/^.*?error: /, ""));

function refusalOfIncludes(folder: string): string | undefined {
  const list = join(folder, INCLUDED_LIST);
  // A rule for make: the target, the source, then what that includes, with a backslash before a space in a name.
  const [, , included] = (existsSync(list) ? readFileSync(list, "utf8") : "").match(/(?:\\ |\\(?=\S)|[^\s\\])+/g) ?? [];
  return (
    included && `it includes ${printable(basename(included.replaceAll("\\ ", " ")))}, and the judge takes only one file`
  );
}

/** The judge compiles the file a second time with its own text after it, whose headers can clash with the program. */
async function refusalOfAddedText(job: Job, compiler: string[], source: string): Promise<string | undefined> {
  const command = [...compiler, "-fsyntax-only", "-include", source, join("support", "added.cc")];
  const run = await runTool(job, { command });
  if (run.status === 0 || run.stoppedFor) return undefined;
  return `it does not compile once the judge includes ${ADDED_HEADERS.join(" ")} after it (${quotedError(run)}). \
Include those before any #define, and rename whatever then clashes with them`;
}

export async function buildNative(job: Job, isCpp: boolean): Promise<BuildOutcome> {
  const { folder, tools, memoryMb = JUDGE_MEMORY_MB } = job;
  const alias = copied(job, isCpp ? "program.cc" : "program.c");
  if (isCpp) cpSync(await cppSupport(job), join(folder, "support"), { recursive: true });
  const library = isCpp ? join("support", "added.o") : "-lm";
  // Windows fixes the size of the stack when it links.
  const stack = process.platform === "win32" ? [`-Wl,--stack,${memoryMb * 2 ** 20}`] : [];
  // -idirafter is searched last, so a compiler's own header wins.
  const headers = ["-iquote", dirname(resolve(job.path)), "-idirafter", "support"];
  // Without a cap, the errors of one template can push the first and useful one out of what is kept.
  const compiler = [tools[0], ...JUDGE_FLAGS, "-w", "-fmax-errors=5", ...headers];
  const compile = (flags: string[], output: string, source = alias[0]): Promise<Run> =>
    runTool(job, { command: [...compiler, ...flags, source, library, ...stack, "-o", basename(output)], alias });
  const [plain, checked, wide] = ["plain.exe", "checked.exe", "wide.exe"].map((name) => join(folder, name));
  const standards = isCpp ? CPP_STANDARDS : [{ flags: [] }];
  const failures: Run[] = [];
  for (const { flags } of standards) {
    const run = await compile([...flags, "-MMD", "-MT", "program", "-MF", INCLUDED_LIST], plain);
    if (run.status === 0) break;
    if (failures.push(run) === standards.length || run.stoppedFor)
      return !isCpp && CPP_LINE.test(run.stderr) ? { compilerMessage: CPP_IN_C } : complaintOf(failures[0]);
  }
  const text = readFileSync(alias[0], "latin1");
  const { flags: standard, remark, refusal } = standards[failures.length];
  // The source is asked too, since a library that is linked in whole has these functions whether or not they are used.
  const hasThreads = /thread|async/.test(text) && THREAD_STARTERS.test(headOf(plain, MOST_TEXT));
  // No thread could start within the judge's address space, so such a program is held to resident memory alone.
  const limits = { addressMb: hasThreads ? undefined : memoryMb, stackMb: memoryMb, residentMb: memoryMb };
  const launch = { ...launchOf(job, [plain]), alias, ...limits };
  const buildSanitized = async (): Promise<Launch | undefined> =>
    (await compile([...standard, ...SANITIZER_FLAGS], checked)).status === 0
      ? { ...launchOf(job, [checked]), alias, env: SANITIZER_ENV, stackMb: 4 * JUDGE_MEMORY_MB, residentMb: undefined }
      : undefined;
  const widened = async (): Promise<Launch | undefined> => {
    const changed = text.replace(/\bshort(\s+int)?\b/g, "int").replace(/(?<=\bu?int)16_t\b/g, "32_t");
    if (changed === text) return undefined;
    const source = join(folder, `wide${extname(alias[0])}`);
    writeFileSync(source, changed, "latin1");
    return (await compile(standard, wide, source)).status === 0 ? { ...launch, command: [wide] } : undefined;
  };
  let sanitized: Promise<Launch | undefined> | undefined;
  // Apple's library, libc++, has its names in std::__1, and ignores sync_with_stdio.
  const isAlwaysInStep = isCpp && headOf(join(folder, library), MOST_TEXT).includes("St3__1");
  return {
    launch,
    isNative: true,
    widened,
    synchronised: isCpp ? { ...launch, env: { DOUBLEMAZE_SYNCHRONISED: "1" } } : undefined,
    sanitized: () => (sanitized ??= buildSanitized()),
    refusals: [
      refusal && `${refusal} (${quotedError(failures[0])})`,
      refusalOfIncludes(folder),
      isCpp && (await refusalOfAddedText(job, [...compiler, ...standard], alias[0])),
    ],
    remarks: [remark, hasThreads && THREAD_REMARK],
    unchecked: isAlwaysInStep && UNCHECKED_STREAMS,
  };
}
