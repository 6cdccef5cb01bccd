// The second build of a C or C++ program, which stops at an index out of bounds, and what its reports mean.
import type { Launch, Run } from "./runner.js";

/** Not all of -fsanitize=undefined: a hash that overflows an int is harmless on the judge. */
export const SANITIZER_FLAGS = [
  "-O1",
  "-g",
  "-fsanitize=address,bounds,return,integer-divide-by-zero",
  "-fno-sanitize-recover=all",
  "-D_GLIBCXX_ASSERTIONS",
];

/** With handle_abort, a failed check in the C++ library prints the calls that led to it. */
export const SANITIZER_ENV = {
  ASAN_OPTIONS: "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:print_legend=0:color=never",
  UBSAN_OPTIONS: "print_stacktrace=1:color=never",
};

export interface SanitizerError {
  readonly kind: "out-of-bounds" | "undefined-behaviour" | "stack-overflow";
  readonly what: string;
  readonly line: number | undefined;
}

const REPORTS: [RegExp, SanitizerError["kind"], string?][] = [
  [/runtime error: (index .* out of bounds.*)/, "out-of-bounds"],
  [/AddressSanitizer: ([\w-]+-buffer-(?:over|under)flow)/, "out-of-bounds"],
  [/AddressSanitizer: container-overflow/, "out-of-bounds", "an index outside a vector, deque or string"],
  [
    /Assertion '__(?:n|pos) <=? (?:this->)?size\(\)' failed/,
    "out-of-bounds",
    "an index outside a vector, array or string",
  ],
  [/Assertion '!(?:this->)?empty\(\)' failed/, "out-of-bounds", "an element of an empty container"],
  [/AddressSanitizer: (stack-overflow)/, "stack-overflow"],
  [/runtime error: (.*)/, "undefined-behaviour"],
  [
    /AddressSanitizer: ([\w-]+-use-after-\w+|\w+-param-overlap|negative-size-param|attempting (?:double-)?free)/,
    "undefined-behaviour",
  ],
  [/AddressSanitizer: (?:SEGV|BUS)/, "undefined-behaviour", "an access to memory that is not the program's"],
];

export function sanitizerErrorIn({ stderr, status }: Run, { alias }: Launch): SanitizerError | undefined {
  for (const [pattern, kind, what] of status === 0 ? [] : REPORTS) {
    const match = pattern.exec(stderr);
    if (!match) continue;
    // The innermost call in the user's own file comes first.
    const [, after = ""] = stderr.slice(stderr.lastIndexOf("\n", match.index) + 1).split(`${alias?.[1]}:`);
    return { kind, what: what ?? match[1], line: Number.parseInt(after, 10) || undefined };
  }
  return undefined;
}
