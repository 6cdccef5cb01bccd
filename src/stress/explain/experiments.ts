// Causes that are proved by running the program again with one thing changed.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { counted, printable } from "../../common/wording.js";
import { outcomeOf } from "../../search/solver.js";
import { anchored } from "../build/candidate.js";
import { headOf } from "../build/executable.js";
import { statesOfShortestRoute, withRouteOf } from "../find/simpler.js";
import { type Launch, MOST_OUTPUT, MOST_RESIDENT_MB } from "../run/runner.js";
import { type SanitizerFinding, sanitizerFinding } from "../run/sanitizer.js";
import type { Tester } from "../run/tester.js";
import { answersOf, firstWrong, hasSameWords, type Test, type Trial, testOf, wordsOf } from "../run/trial.js";
import { freshFolder, removeFolder } from "../run/workspace.js";
import type { Cause } from "./misreadings.js";

/** `probe` has some dozens of small puzzles. */
export type Experiment = (tester: Tester, failure: Trial, probe: Test) => Promise<Cause | undefined>;

/** Tries a changed test or launch, without waiting long for a program that hangs. */
function retry(tester: Tester, failure: Trial, test: Test, launch?: Launch, folder?: string): Promise<Trial> {
  const seconds = failure.verdict === "time-limit" ? tester.shortLimitFor(test) : tester.limitFor(test);
  return tester.try(test, { launch: launch ?? tester.candidate.launch, seconds, folder });
}

const isRight = ({ verdict }: Trial): boolean => verdict === "accepted";

/** After a time limit, a run that only just makes it may have made it by luck. */
function isCured(failure: Trial, changed: Trial): boolean {
  return isRight(changed) && (failure.verdict !== "time-limit" || changed.run.cpuSeconds < failure.limitSeconds / 4);
}

export const mixedStreams: Experiment = async (tester, failure) => {
  const { synchronised } = tester.candidate;
  if (!synchronised || !isCured(failure, await retry(tester, failure, failure, synchronised))) return undefined;
  return {
    name: "mixed-streams",
    belief: "Your program mixes cout with printf, or cin with scanf: it is right only while the two are kept in step.",
    remedy: "The judge turns sync_with_stdio off before main, so each has a buffer of its own. Use one of the two.",
  };
};

export const endOfInput: Experiment = async (tester, failure) => {
  const { input, run, expected } = failure;
  const [right, theirs] = [wordsOf(expected), wordsOf(run.stdout)];
  const surplus = theirs.slice(right.length, right.length + 3);
  const goesOn =
    right.every((word, index) => word === theirs[index]) &&
    (/EOFError|NoSuchElementException/.test(run.stderr) ||
      (right.length > 3 && surplus.length > 0 && surplus.every((word) => /^(-?\d+|OOPS)$/.test(word))));
  const bytes = Buffer.from(input);
  const cut = { ...failure, input: bytes.subarray(0, -1) };
  const without = bytes.subarray(-2).toString() === "\n\n" ? await retry(tester, failure, cut) : undefined;
  const mindsEmptyLine = without && isCured(failure, without);
  if (!goesOn && !mindsEmptyLine) return undefined;
  return {
    name: "end-of-input",
    belief: mindsEmptyLine
      ? "Your program takes the empty line that ends the input for the start of another puzzle."
      : "Your program answers every puzzle, and then reads on past the end of the input.",
    remedy:
      "Stop when reading the next SIZE fails. In C++ that is while (cin >> word >> size), with no eof() or peek().",
  };
};

export const fileInPlaceOfStreams: Experiment = async (tester, failure, probe) => {
  const { launch, text } = tester.candidate;
  const cause = (does: string): Cause => ({
    name: "file-io",
    belief: `Your program ${printable(does)}.`,
    remedy: "The judge uses standard input and standard output only. It defines _JUDGE_, and not ONLINE_JUDGE.",
  });
  const lost = /(?:FileNotFound|NoSuchFile|ENOENT).*?(?:'(.+)'|Exception: (\S+))/.exec(failure.run.stderr);
  const lostName = lost?.[1] ?? lost?.[2];
  if (lostName && text.includes(basename(lostName)))
    return cause(`opens the file ${lostName.slice(0, 80)}, which the judge does not have`);
  const quotedNames = text.match(/(?<=["'`\0])[\w./\\: -]{1,80}\.(?:txt|inp?|dat|out|cor)(?=["'`\0])/gi) ?? [];
  // Only names inside the new folder: nothing of the user's is written over.
  const names = [...new Set(quotedNames.map((name) => name.replaceAll("\\\\", "\\")))]
    .filter((name) => !isAbsolute(name) && !name.includes(".."))
    .slice(0, 20);
  if (names.length === 0 && failure.run.stdout !== "") return undefined;
  for (const given of names.length > 0 ? [[], names] : [[]]) {
    const folder = freshFolder();
    try {
      for (const name of given) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), probe.input);
      }
      const test = given.length > 0 ? { ...probe, input: "" } : probe;
      const { run } = await retry(tester, failure, test, { ...launch, command: anchored(launch.command) }, folder);
      const isPrinted = hasSameWords(run.stdout, probe.expected);
      const written = readdirSync(folder).find((name) =>
        hasSameWords(headOf(join(folder, name), MOST_OUTPUT), probe.expected),
      );
      const deeds = [
        given.length > 0 &&
          (isPrinted || written) &&
          `reads its puzzles from ${given.find((name) => name !== written)}`,
        !isPrinted && written && `writes its answers to ${written}`,
      ].filter(Boolean);
      if (deeds.length > 0) return cause(deeds.join(", and "));
    } catch {
      // What looked like a name is none that this system allows.
    } finally {
      removeFolder(folder);
    }
  }
  return undefined;
};

export const firstOnly: Experiment = async (tester, failure, probe) => {
  if (failure.boards.length < 2 || wordsOf(failure.run.stdout).length !== 1) return undefined;
  // Puzzles with different answers, so that a program that always prints the same does not fit.
  const right = wordsOf(probe.expected);
  for (const answer of [...new Set(right)].slice(0, 3)) {
    const { run } = await retry(tester, failure, testOf([probe.boards[right.indexOf(answer)], ...probe.boards]));
    if (!hasSameWords(run.stdout, answer)) return undefined;
  }
  return {
    name: "first-only",
    belief: "Your program answers only the first puzzle of its input.",
    remedy: "An input holds any number of puzzles. Read and answer them until it ends.",
  };
};

/** The first value that no longer fits, in 8 and 16 bits, with a sign and without. */
const OVERFLOWS = [2 ** 7, 2 ** 8, 2 ** 15, 2 ** 16];
/** A program may start counting at 1, or keep a value to mean "not seen". */
const RESERVED_VALUES = 3;
const OVERFLOW_REMEDY = "Answers can pass 65,535 at size 30. Keep distances in an int of 32 bits.";

/** Cuts the failing route to just below and just above each limit: only an overflow passes one and fails the other. */
export const overflow: Experiment = async (tester, failure) => {
  const isRightBelow = (limit: number): boolean =>
    tester.history.every((trial) => {
      const right = wordsOf(trial.expected);
      return answersOf(trial)?.every((answer, at) => answer === right[at] || !(Number(right[at]) < limit)) ?? true;
    });
  const longest = failure.boards.reduce((best, board) => (outcomeOf(board) > outcomeOf(best) ? board : best));
  const board = answersOf(failure) ? failure.boards[firstWrong(failure)] : longest;
  const states = statesOfShortestRoute(board);
  for (const limit of OVERFLOWS.filter((each) => each - RESERVED_VALUES < states.length - 1)) {
    const [below] = withRouteOf(limit - RESERVED_VALUES, board, states);
    const [above = board] = withRouteOf(limit + 1, board, states);
    if (!below || !isRightBelow(limit - RESERVED_VALUES)) continue;
    if (!isRight(await retry(tester, failure, testOf([below])))) return undefined;
    if (isRight(await retry(tester, failure, testOf([above])))) continue;
    return {
      name: "overflow",
      belief: `Your program goes wrong once a route passes about ${counted(limit - 1, "move")}: its distances overflow ${limit > 256 ? 16 : 8} bits.`,
      remedy: OVERFLOW_REMEDY,
    };
  }
  return undefined;
};

/** For a search that goes on past the flags, and so overflows however short the route is cut. */
export const narrowIntegers: Experiment = async (tester, failure) => {
  const launch = await tester.candidate.widened?.();
  if (!launch || !isCured(failure, await retry(tester, failure, failure, launch))) return undefined;
  const belief = "A number in your program overflows 16 bits: it is right once every short is made an int.";
  return { name: "overflow", belief, remedy: OVERFLOW_REMEDY };
};

export function causeOfFinding({ kind, what, line }: SanitizerFinding, { alias }: Launch): Cause {
  const where = line ? ` at ${printable(alias?.[1] ?? "")}:${line}` : "";
  if (kind === "stack-overflow")
    return {
      name: kind,
      belief: `Your program's stack overflows${where}.`,
      remedy: "Look for a recursion without end.",
    };
  const does = kind === "out-of-bounds" ? "goes out of bounds" : "does what the language leaves undefined";
  return {
    name: kind,
    belief: `Your program ${does}${where}: ${printable(what.slice(0, 120))}.`,
    remedy:
      kind === "out-of-bounds"
        ? "That can be harmless here and fatal on the judge. Sizes reach 30, and walls are numbered up to SIZE+1."
        : "That can be harmless here and fatal on the judge.",
  };
}

export const sanitizers: Experiment = async (tester, failure) => {
  const launch = await tester.candidate.sanitized?.();
  if (!launch) return undefined;
  const seconds = failure.verdict === "time-limit" ? tester.shortLimitFor(failure) : 3 * tester.limitFor(failure);
  const finding = sanitizerFinding((await tester.try(failure, { launch, seconds })).run, launch);
  // Sanitizers need more stack, so an overflow of it explains only a crash.
  if (finding?.kind === "stack-overflow" && failure.run.signal !== "SIGSEGV") return undefined;
  return finding && causeOfFinding(finding, launch);
};

export const outOfMemory: Experiment = async (tester, failure) => {
  const { launch } = tester.candidate;
  if (failure.verdict !== "runtime-error") return undefined;
  const roomy = { ...launch, addressMb: undefined, residentMb: undefined, stackMb: MOST_RESIDENT_MB / 2 };
  const isShort =
    failure.run.stoppedFor === "memory" ||
    /bad_alloc|MemoryError|heap out of memory/.test(failure.run.stderr) ||
    (launch.addressMb !== undefined && isRight(await retry(tester, failure, failure, roomy)));
  if (!isShort) return undefined;
  return {
    name: "out-of-memory",
    belief: `Your program needs more memory than ${launch.residentMb ? `the ${launch.residentMb} MB that ` : ""}it is allowed.`,
    remedy:
      "There are at most 810,000 states. Look for a huge array, states queued twice, or memory never freed. --memory MB changes the limit.",
  };
};
