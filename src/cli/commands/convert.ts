import { createHash } from "node:crypto";
import { type CommandUnknownOpts, Option } from "commander";
import { counted } from "../../common/wording.js";
import { createPrinter } from "../../formats/printer.js";
import type { Format } from "../../formats/reporter.js";
import type { Board } from "../../puzzle/board.js";
import { canonicalForm } from "../../puzzle/reshape.js";
import { outcomeOf } from "../../search/solver.js";
import { fromOption, newCommand, toOption } from "../flags.js";
import { boardsIn } from "../io/boards.js";
import { exitAfter } from "../io/errors.js";
import { note, print } from "../io/output.js";
import { expandPatterns } from "../io/source.js";

interface Options {
  readonly from?: Format;
  readonly to: Format;
  readonly sort?: "length";
  readonly unique?: boolean;
}

async function* boardsInAll(files: string[], from: Format | undefined): AsyncGenerator<Board> {
  for (const path of files.length > 0 ? expandPatterns(files) : ["-"]) yield* boardsIn(path, from);
}

async function* withoutRepeats(boards: AsyncIterable<Board>): AsyncGenerator<Board> {
  const seen = new Set<string>();
  let repeats = 0;
  for await (const board of boards) {
    const digest = createHash("sha256").update(canonicalForm(board)).digest("base64");
    if (seen.has(digest)) repeats++;
    else yield board;
    seen.add(digest);
  }
  if (repeats > 0) note(`Left out ${counted(repeats, "repeated puzzle")}.`);
}

/** Puzzles with no solution come last, and puzzles of one length keep their order. */
async function* byLength(boards: AsyncIterable<Board>): AsyncGenerator<Board> {
  const solved: { board: Board; length: number }[] = [];
  for await (const board of boards) {
    const outcome = outcomeOf(board);
    solved.push({ board, length: outcome < 0 ? Number.MAX_SAFE_INTEGER : outcome });
  }
  for (const { board } of solved.sort((a, b) => a.length - b.length)) yield board;
}

async function run(files: string[], { from, to, sort, unique }: Options): Promise<number> {
  let boards = boardsInAll(files, from);
  if (unique) boards = withoutRepeats(boards);
  if (sort) boards = byLength(boards);
  const printer = createPrinter(to);
  let titles = 0;
  for await (const board of boards) {
    if (board.title) titles++;
    print(printer.add(board));
  }
  print(printer.end());
  if (titles > 0 && (to === "judge" || to === "icpc"))
    note(`Left out ${counted(titles, "title")}, as only the json and code formats hold titles.`);
  return 0;
}

export const command: CommandUnknownOpts = newCommand("convert", "write the puzzles in another format", [
  "--to json sample.inp",
  "--to judge < messy.txt",
  "--to code --unique --sort length first.txt second.txt > pack.txt",
])
  .argument("[FILE...]")
  .addOption(toOption().makeOptionMandatory())
  .addOption(new Option("--sort <key>", "order the puzzles, shortest solution first").choices(["length"]))
  .option("--unique", "keep the first of puzzles that differ only by turning, mirroring and swapping the mazes")
  .addOption(fromOption())
  .action((files, options) => exitAfter(run(files, options)));
