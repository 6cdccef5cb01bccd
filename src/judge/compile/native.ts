// Builds C and C++.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { printable } from "../../common/wording.js";
import { BrokenToolError } from "../run/errors.js";
import type { Launch, Run } from "../run/runner.js";
import { SANITIZER_ENV, SANITIZER_FLAGS } from "../run/sanitizer.js";
import { freshFolder } from "../run/workspace.js";
import { type Built, complaintOf, copied, type Job, JUDGE_MEMORY_MB, launchOf, runTool } from "./job.js";

const JUDGE_FLAGS = ["-D_JUDGE_", "-DNDEBUG", "-O2"];
/** Where the compiler lists the files that a program includes, other than the system's. */
const INCLUDED_LIST = "included.d";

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

/** The judge's compiler has bits/stdc++.h, which includes the whole library. Apple's has not, so we supply one. */
const WHOLE_LIBRARY = `algorithm any array atomic bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits
  clocale cmath complex csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque
  exception forward_list fstream functional initializer_list iomanip ios iostream istream iterator limits list locale map
  memory mutex new numeric optional ostream queue random ratio regex set sstream stack stdexcept streambuf string
  string_view thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant vector`
  .split(/\s+/)
  .map((header) => `#if __has_include(<${header}>)\n#include <${header}>\n#endif\n`)
  .join("");

let cppSupport: Promise<string> | undefined;

/** Makes a folder with what every C++ build needs. */
async function buildCppSupport(job: Job): Promise<string> {
  const [compiler] = job.tools;
  const folder = freshFolder();
  mkdirSync(join(folder, "bits"));
  writeFileSync(join(folder, "bits/stdc++.h"), WHOLE_LIBRARY);
  writeFileSync(join(folder, "streams.cc"), STREAM_SETUP);
  const run = await runTool({ ...job, folder }, { command: [compiler, "-c", "streams.cc", "-o", "streams.o"] });
  if (run.status === 0) return folder;
  const [complaint] = complaintOf(run).compilerMessage.split("\n");
  throw new BrokenToolError(`${printable(compiler)} does not work: ${printable(complaint)}`, "Install it again.");
}

function refusalOfIncludes(folder: string): string | undefined {
  const list = join(folder, INCLUDED_LIST);
  // A rule for make: the target, the source, then what that includes, with a backslash before a space in a name.
  const [, , included] = (existsSync(list) ? readFileSync(list, "utf8") : "").match(/(?:\\ |\\(?=\S)|[^\s\\])+/g) ?? [];
  return (
    included && `it includes ${printable(basename(included.replaceAll("\\ ", " ")))}, and the judge takes only one file`
  );
}

export async function buildNative(job: Job, isCpp: boolean): Promise<Built> {
  const { folder, tools, memoryMb = JUDGE_MEMORY_MB } = job;
  const alias = copied(job, isCpp ? "program.cc" : "program.c");
  if (isCpp) {
    cppSupport ??= buildCppSupport(job);
    cpSync(await cppSupport, join(folder, "support"), { recursive: true });
  }
  // -idirafter is searched last, so a compiler's own header wins.
  const libraries = isCpp ? [join("support", "streams.o"), "-idirafter", "support"] : ["-lm"];
  // Windows fixes the size of the stack when it links.
  const stack = process.platform === "win32" ? [`-Wl,--stack,${memoryMb * 2 ** 20}`] : [];
  // Without a cap, the errors of one template can push the first and useful one out of what is kept.
  const common = [...JUDGE_FLAGS, "-w", "-fmax-errors=5", "-iquote", dirname(resolve(job.path))];
  const compile = (flags: string[], output: string, source = alias[0]): Promise<Run> =>
    runTool(job, {
      command: [tools[0], ...common, ...flags, source, ...libraries, ...stack, "-o", basename(output)],
      alias,
    });
  const [plain, checked, wide] = ["plain.exe", "checked.exe", "wide.exe"].map((name) => join(folder, name));
  const listIncludes = ["-MMD", "-MT", "program", "-MF", INCLUDED_LIST];
  let standard = isCpp ? ["-std=c++17"] : [];
  const first = await compile([...standard, ...listIncludes], plain);
  if (first.status !== 0) {
    // The judge offers both standards, and a global named `size` or `data` compiles only under the older.
    standard = ["-std=c++11"];
    if (!isCpp || first.stoppedFor || (await compile([...standard, ...listIncludes], plain)).status !== 0)
      return complaintOf(first);
  }
  const launch = { ...launchOf(job, [plain]), alias, addressMb: memoryMb, stackMb: memoryMb, residentMb: memoryMb };
  const buildSanitized = async (): Promise<Launch | undefined> =>
    (await compile([...standard, ...SANITIZER_FLAGS], checked)).status === 0
      ? { ...launchOf(job, [checked]), alias, env: SANITIZER_ENV, stackMb: 4 * JUDGE_MEMORY_MB, residentMb: undefined }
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
    refusal: refusalOfIncludes(folder),
    remark:
      first.status === 0 ? undefined : "It compiles as C++11 but not as C++17: choose that compiler on the judge.",
  };
}
