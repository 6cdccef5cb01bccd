// What the judge adds to a C++ program, and what its compiler has that others lack.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../common/wording.js";
import { BrokenToolError } from "../run/errors.js";
import { freshFolder } from "../run/workspace.js";
import { complaintOf, type Job, runTool } from "./job.js";

export const ADDED_HEADERS = ["<cstdlib>", "<exception>", "<iostream>", "<signal.h>"];

/** To the same effect as the judge's own text. The variable undoes it, to learn whether it is why a program fails. */
const ADDED_TEXT = `${ADDED_HEADERS.map((header) => `#include ${header}\n`).join("")}
static struct DoublemazeStreams {
  DoublemazeStreams() {
    if (std::getenv("DOUBLEMAZE_SYNCHRONISED")) return;
    std::ios_base::sync_with_stdio(false);
    std::cin.tie(0);
  }
} doublemazeStreams;
`;

/** The judge's compiler has bits/stdc++.h, which includes the whole library. Apple's has not, so we supply one. */
const LIBRARY = `algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono cinttypes climits
  clocale cmath complex condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar
  cwctype deque exception forward_list fstream functional future initializer_list iomanip ios iostream istream iterator
  limits list locale map memory mutex new numeric optional ostream queue random ranges ratio regex set span sstream stack
  stdexcept streambuf string string_view thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility
  valarray variant vector`.split(/\s+/);

/** What a C compiler stops at, and quotes, when it is given C++. */
export const CPP_LINE = new RegExp(`include *<(${LIBRARY.join("|")}|bits/stdc\\+\\+\\.h)>|using namespace `);

async function buildSupport(job: Job): Promise<string> {
  const [compiler] = job.tools;
  const folder = freshFolder();
  mkdirSync(join(folder, "bits"));
  const includes = LIBRARY.map((header) => `#if __has_include(<${header}>)\n#include <${header}>\n#endif\n`);
  writeFileSync(join(folder, "bits/stdc++.h"), includes.join(""));
  writeFileSync(join(folder, "added.cc"), ADDED_TEXT);
  const run = await runTool({ ...job, folder }, { command: [compiler, "-c", "added.cc", "-o", "added.o"] });
  if (run.status === 0) return folder;
  const [complaint] = complaintOf(run).compilerMessage.split("\n");
  throw new BrokenToolError(`${printable(compiler)} does not work: ${printable(complaint)}`, "Install it again.");
}

let support: Promise<string> | undefined;

/** A folder with added.cc, added.o and bits/stdc++.h. */
export const cppSupport = (job: Job): Promise<string> => (support ??= buildSupport(job));
