// A teacher's own tests: a folder of inputs, each with its answers in a file of the same name.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, parse } from "node:path";
import { printable } from "../../common/wording.js";
import { decoded } from "../../formats/decode.js";
import type { Problem } from "../../formats/problem.js";
import { readAll } from "../../formats/reader.js";
import type { Board } from "../../puzzle/board.js";
import { JUDGE_MAX_SIZE } from "../../puzzle/constants.js";
import { checkReadable } from "../compile/command.js";
import { CannotTestError } from "../run/errors.js";
import { hasSameWords, largestSize, rightOutput, stateCountsIn, type Test, withPlainLineEnds } from "../run/trial.js";

const LARGEST_FILE_MB = 64;
/** What a strict check finds in an input whose puzzles can still be read. */
const READABLE = ["not-judge-layout", "broken-promise", "stray-wall", "skipped-text"];
const HINT = "Name a folder of .inp and .cor pairs, as generate --suite writes, or of .in files with .ans or .out.";

interface Layout {
  readonly input: string;
  /** In order of preference. The first is never anything but answers, so it is an error without its input. */
  readonly answers: readonly string[];
}

const JUTGE: Layout = { input: ".inp", answers: [".cor"] };
const CONTEST: Layout = { input: ".in", answers: [".ans", ".out"] };

type Pair = [name: string, input: string, answers: string];

function readWhole(path: string): Buffer {
  checkReadable(path);
  if (statSync(path).size <= LARGEST_FILE_MB << 20) return readFileSync(path);
  throw new CannotTestError(`${printable(path)} is larger than ${LARGEST_FILE_MB} MB`, "Split it into several tests.");
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((file) => !file.startsWith("."));
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === "EACCES" ? "permission denied" : "there is no such folder";
    throw new CannotTestError(`cannot read ${printable(folder)}: ${cause}`, HINT);
  }
}

function pairsIn(folder: string, warn: (text: string) => void): Pair[] {
  const files = filesIn(folder);
  const pairsAs = ({ input, answers }: Layout, onMissing: (text: string) => void): Pair[] => {
    const names = files.filter((file) => [input, answers[0]].includes(extname(file))).map((file) => parse(file).name);
    return [...new Set(names)].flatMap((name): Pair[] => {
      const ending = answers.find((each) => files.includes(name + each));
      if (ending && files.includes(name + input)) return [[name, name + input, name + ending]];
      onMissing(`${printable(join(folder, name))}${ending ? input : answers.join(" or ")} is missing`);
      return [];
    });
  };
  const refuse = (text: string): never => {
    throw new CannotTestError(text, HINT);
  };
  const jutge = pairsAs(JUTGE, refuse);
  // Beside Jutge's pairs, a lone .in file may be anything.
  const contest = pairsAs(CONTEST, jutge.length > 0 ? (text) => warn(`${text}, so that test is left out.`) : refuse);
  const pairs = [...jutge, ...contest.filter(([name]) => !jutge.some(([taken]) => taken === name))];
  if (pairs.length === 0) refuse(`${printable(folder)} holds no tests`);
  const { compare } = new Intl.Collator("en", { numeric: true });
  return pairs.sort(([first], [second]) => compare(first, second));
}

/** Its puzzles, or none if it has an error, and what the teacher should know of it. */
function readInput(input: Uint8Array): [boards: Board[], warning: string | undefined] {
  const [boards, problems]: [Board[], Problem[]] = [[], []];
  const keep = (found: Problem): unknown => problems.some(({ code }) => code === found.code) || problems.push(found);
  readAll(input, { board: (board) => boards.push(board), problem: keep }, { strict: true });
  if (boards.length === 0 || problems.some(({ code }) => !READABLE.includes(code)))
    return [[], "holds no puzzles, or has errors. doublemaze check lists them."];
  const departure = problems.find(({ code }) => code === "not-judge-layout");
  const mend = "so right programs may fail it. doublemaze convert --to judge writes that layout.";
  return [boards, departure && `is not in the judge's layout (line ${departure.line}: ${departure.message}), ${mend}`];
}

/** Programs get each input byte for byte, and the file of answers has the last word. `warn` hears where either looks wrong. */
export function testsInFolder(folder: string, warn: (text: string) => void): Test[] {
  return pairsIn(folder, warn).map(([name, ...files]) => {
    const [inputPath, answersPath] = files.map((file) => join(folder, file));
    const input = readWhole(inputPath);
    // Some editors leave out the last line end.
    const expected = withPlainLineEnds(decoded(readWhole(answersPath))).replace(/(?<=[^\n])$/, "\n");
    const [boards, warning] = readInput(input);
    if (warning) warn(`${printable(inputPath)} ${warning}`);
    const right = boards.length > 0 && largestSize(boards) <= JUDGE_MAX_SIZE ? rightOutput(boards) : expected;
    const how = hasSameWords(right, expected) ? " in spaces, empty lines or letter case" : "";
    if (right !== expected)
      warn(`${printable(answersPath)} differs from doublemaze's answers${how}. Programs are held to it all the same.`);
    return { name, boards, input, expected, ...stateCountsIn(boards) };
  });
}
