// A teacher's own tests: a folder of NAME.inp and NAME.cor pairs.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../common/wording.js";
import { readAll } from "../../formats/reader.js";
import type { Board } from "../../puzzle/board.js";
import { JUDGE_MAX_SIZE } from "../../puzzle/constants.js";
import { checkReadable } from "../build/candidate.js";
import { largestSize, rightOutput, type Test, withPlainLineEnds, workIn } from "../run/trial.js";
import { CannotTestError } from "../run/workspace.js";

const LARGEST_FILE_MB = 64;
const HINT = "Name a folder of NAME.inp and NAME.cor pairs, such as generate --suite writes.";

function readWhole(path: string): Buffer {
  checkReadable(path);
  if (statSync(path).size <= LARGEST_FILE_MB << 20) return readFileSync(path);
  throw new CannotTestError(`${printable(path)} is larger than ${LARGEST_FILE_MB} MB`, "Split it into several tests.");
}

/** None, if the input has any error. */
function puzzlesIn(input: Uint8Array): Board[] {
  const boards: Board[] = [];
  let isSound = true;
  readAll(input, {
    board: (board) => boards.push(board),
    problem: ({ severity }) => {
      isSound &&= severity !== "error";
    },
  });
  return isSound ? boards : [];
}

function testNames(folder: string): string[] {
  let files: string[];
  try {
    files = readdirSync(folder).filter((file) => /^[^.].*\.(inp|cor)$/.test(file));
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === "EACCES" ? "permission denied" : "there is no such folder";
    throw new CannotTestError(`cannot read ${printable(folder)}: ${cause}`, HINT);
  }
  if (files.length === 0) throw new CannotTestError(`${printable(folder)} holds no tests`, HINT);
  const names = [...new Set(files.map((file) => file.slice(0, -".inp".length)))];
  const missing = names.flatMap((name) => [`${name}.inp`, `${name}.cor`]).find((file) => !files.includes(file));
  if (missing) throw new CannotTestError(`${printable(join(folder, missing))} is missing`, HINT);
  return names.sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** Programs get each input byte for byte, and the .cor file has the last word. `warn` hears where it looks wrong. */
export function testsInFolder(folder: string, warn: (text: string) => void): Test[] {
  return testNames(folder).map((name) => {
    const path = join(folder, name);
    const input = readWhole(`${path}.inp`);
    const written = readWhole(`${path}.cor`);
    // Windows tools save UTF-16, or add a byte order mark, which the decoder drops. Some leave out the last line end.
    const text = new TextDecoder(written[0] === 0xff ? "utf-16le" : "utf-8").decode(written);
    const expected = withPlainLineEnds(text).replace(/(?<=[^\n])$/, "\n");
    const boards = puzzlesIn(input);
    if (boards.length === 0)
      warn(`${printable(path)}.inp holds no puzzles, or has errors. doublemaze check lists them.`);
    else if (largestSize(boards) <= JUDGE_MAX_SIZE && rightOutput(boards) !== expected)
      warn(`${printable(path)}.cor differs from doublemaze's answers. Submissions are held to it all the same.`);
    return { name, boards, input, expected, ...workIn(boards) };
  });
}
