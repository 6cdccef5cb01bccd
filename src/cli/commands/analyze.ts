import type { CommandUnknownOpts } from "commander";
import { DoublemazeError } from "../../common/error.js";
import { printable, printableTitle } from "../../common/wording.js";
import type { Format } from "../../formats/reporter.js";
import { printableJson } from "../../formats/titles.js";
import { type Figures, figuresForJson, figuresIn } from "../../generate/figures.js";
import { DistanceTable } from "../../search/state-distances.js";
import { fromOption, newCommand } from "../flags.js";
import { boardsIn } from "../io/boards.js";
import { CommandError, exitAfter } from "../io/errors.js";
import { note, print, settleStatus } from "../io/output.js";
import { expandPatterns } from "../io/source.js";

interface Options {
  readonly json?: boolean;
  readonly from?: Format;
}

interface Place {
  readonly file: string;
  /** Its number in the file, from 1. */
  readonly puzzle: number;
  readonly title: string | undefined;
  readonly size: number;
}

const MOST_DIGITS = 10;

/** A long count becomes such as 1.23e+456, which `sort -g` reads. */
function shortCount(count: bigint): string {
  const digits = String(count);
  return digits.length <= MOST_DIGITS ? digits : `${digits[0]}.${digits.slice(1, 3)}e+${digits.length - 1}`;
}

// The widths are fixed, so that each row can go out as its puzzle arrives. No cell is empty or holds a space,
// so that `sort -k` finds the columns; the file's name and any title, which may hold one, follow them all.
const COLUMNS: [heading: string, width: number, cell: (row: Figures & Place) => string | number | null][] = [
  ["length", 7, (row) => row.length ?? "OOPS"],
  ["routes", 11, (row) => shortCount(row.routeCount)],
  ["positions", 9, (row) => row.positions],
  ["winnable", 8, (row) => row.winnablePositions],
  ["one-ball", 8, (row) => row.oneBallMoves],
  ["excess", 7, (row) => row.excess],
  ["dead-ends", 9, (row) => row.deadEnds],
  ["difficulty", 10, (row) => row.difficulty],
  ["size", 4, (row) => row.size],
  ["puzzle", 6, (row) => row.puzzle],
];
const HEADINGS = `${COLUMNS.map(([heading, width]) => heading.padStart(width)).join(" ")} file\n`;

function rowOf(row: Figures & Place): string {
  const cells = COLUMNS.map(([, width, cell]) => String(cell(row) ?? "-").padStart(width));
  return `${cells.join(" ")} ${printable(row.file)}${row.title ? `: ${printableTitle(row.title)}` : ""}\n`;
}

/** Goes on past a puzzle that is too large, and past a file that cannot be read, so that one does not hide a pack. */
async function run(files: string[], { json, from }: Options): Promise<number> {
  let status = 0;
  let headings = HEADINGS;
  const complain = (message: string): void => {
    note(message);
    status = 2;
    settleStatus(status);
  };
  const report = (place: Place, figures: Figures): void => {
    print(
      json
        ? `${printableJson({ ...place, ...figuresForJson(figures) })}\n`
        : headings + rowOf({ ...place, ...figures }),
    );
    headings = "";
  };
  for (const path of files.length > 0 ? expandPatterns(files) : ["-"]) {
    const file = path === "-" ? "<stdin>" : path;
    let puzzle = 0;
    try {
      for await (const board of boardsIn(path, from)) {
        puzzle++;
        try {
          report({ file, puzzle, title: board.title, size: board.size }, figuresIn(new DistanceTable(board)));
        } catch (error) {
          if (!(error instanceof DoublemazeError)) throw error;
          complain(`doublemaze: ${printable(file)}: puzzle ${puzzle}: ${error.message}\n  ${error.hint}`);
        }
      }
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      complain(error.message);
    }
  }
  return status;
}

export const command: CommandUnknownOpts = newCommand(
  "analyze",
  "measure puzzles of up to size 64, a row each: routes, positions and difficulty",
  ["sample.inp", "pack.inp | sort -n", "--json levels/*.inp"],
)
  .argument("[FILE...]")
  .option("--json", "print a JSON object a puzzle")
  .addOption(fromOption())
  .action((files, options) => exitAfter(run(files, options)));
