// Experiments on how a program reads its input and writes its output.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { printable } from "../../common/wording.js";
import type { Cause } from "../../variants/misreadings.js";
import { withFullPaths } from "../compile/command.js";
import { headOf } from "../compile/executable.js";
import { oneDigitPuzzles, probe, twoDigitPuzzles } from "../inputs/survey.js";
import { MOST_OUTPUT } from "../run/runner.js";
import { hasSameWords, isAccepted, largestSize, type Test, testOf, wordsOf } from "../run/trial.js";
import { freshFolder, removeFolder } from "../run/workspace.js";
import { type Experiment, isCured, retry } from "./experiments.js";

export const mixedStreams: Experiment = async (program, failure) => {
  const { synchronised } = program.built;
  if (!synchronised || !isCured(failure, await retry(program, failure, failure, synchronised))) return undefined;
  return {
    name: "mixed-streams",
    belief: "Your program mixes cout with printf, or cin with scanf: it is right only while the two are kept in step.",
    remedy: "The judge turns sync_with_stdio off before main, so each has a buffer of its own. Use one of the two.",
  };
};

export const endOfInput: Experiment = async (program, failure) => {
  const { input, run, expected } = failure;
  const [right, theirs] = [wordsOf(expected), wordsOf(run.stdout)];
  const surplus = theirs.slice(right.length, right.length + 3);
  const goesOn =
    right.every((word, index) => word === theirs[index]) &&
    (/EOFError|NoSuchElementException/.test(run.stderr) ||
      (right.length > 3 && surplus.length > 0 && surplus.every((word) => /^(-?\d+|OOPS)$/.test(word))));
  const bytes = Buffer.from(input);
  const cut = { ...failure, input: bytes.subarray(0, -1) };
  const without = bytes.subarray(-2).toString() === "\n\n" ? await retry(program, failure, cut) : undefined;
  const failsOnEmptyLine = without && isCured(failure, without);
  if (!goesOn && !failsOnEmptyLine) return undefined;
  return {
    name: "end-of-input",
    belief: failsOnEmptyLine
      ? "Your program takes the empty line that ends the input for the start of another puzzle."
      : "Your program answers every puzzle, and then reads on past the end of the input.",
    remedy:
      "Stop when reading the next SIZE fails. In C++ that is while (cin >> word >> size), with no eof() or peek().",
  };
};

export const usesFiles: Experiment = async (program, failure) => {
  const { launch, text } = program.built;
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
        writeFileSync(join(folder, name), probe().input);
      }
      const test = given.length > 0 ? { ...probe(), input: "" } : probe();
      const { run } = await retry(
        program,
        failure,
        test,
        { ...launch, command: withFullPaths(launch.command) },
        folder,
      );
      const isPrinted = hasSameWords(run.stdout, probe().expected);
      const written = readdirSync(folder).find((name) =>
        hasSameWords(headOf(join(folder, name), MOST_OUTPUT), probe().expected),
      );
      const findings = [
        given.length > 0 &&
          (isPrinted || written) &&
          `reads its puzzles from ${given.find((name) => name !== written)}`,
        !isPrinted && written && `writes its answers to ${written}`,
      ].filter(Boolean);
      if (findings.length > 0) return cause(findings.join(", and "));
    } catch {
      // What looked like a name is none that this system allows.
    } finally {
      removeFolder(folder);
    }
  }
  return undefined;
};

export const firstOnly: Experiment = async (program, failure) => {
  if (failure.boards.length < 2 || wordsOf(failure.run.stdout).length !== 1) return undefined;
  // Puzzles with different answers, so that a program that always prints the same does not fit.
  const right = wordsOf(probe().expected);
  for (const answer of [...new Set(right)].slice(0, 3)) {
    const { run } = await retry(program, failure, testOf([probe().boards[right.indexOf(answer)], ...probe().boards]));
    if (!hasSameWords(run.stdout, answer)) return undefined;
  }
  return {
    name: "first-only",
    belief: "Your program answers only the first puzzle of its input.",
    remedy: "An input holds any number of puzzles. Read and answer them until it ends.",
  };
};

export const countFirst: Experiment = async (program, failure) => {
  const counted = { ...probe(), input: `${probe().boards.length}\n${probe().input}` };
  if (program.earlier.some(isAccepted) || !isAccepted(await retry(program, failure, counted))) return undefined;
  if (isAccepted(await retry(program, failure, probe()))) return undefined;
  return {
    name: "count-first",
    belief: "Your program expects the input to start with the number of puzzles.",
    remedy: "There is no such number. The input starts with SIZE: read and answer puzzles until it ends.",
  };
};

/** Arrays that are too small also fail from some size on. But only a faulty reader fails a small puzzle whose numbers are padded. */
export const oneDigit: Experiment = async (program, failure) => {
  const passes = async (test: Test): Promise<boolean> => isAccepted(await retry(program, failure, test));
  const rewritten = (pattern: RegExp, text: string): Test => ({
    ...probe(),
    input: String(probe().input).replace(pattern, text),
  });
  if (largestSize(failure.boards) < 9 || !(await passes(oneDigitPuzzles())) || (await passes(twoDigitPuzzles())))
    return undefined;
  // One that reads a number's first digit takes 03 for 0. One that reads its last takes a size of 13 for 3.
  const readsOneDigit = !(await passes(rewritten(/\d/g, "0$&"))) || (await passes(rewritten(/SIZE: /g, "$&1")));
  if (!readsOneDigit || !(await passes(probe()))) return undefined;
  return {
    name: "one-digit",
    belief: "Your program fails only once a number has two digits: it reads just one digit of it.",
    remedy: "Sizes reach 30, and coordinates 31. Read each number whole, not a character at a fixed place.",
  };
};
