// The shortcut for a puzzle laid out as the judge lays it out, give or take letter case, spaces and CRLF.
import { boardOf, emptyGrid, type Grid, OBSTACLES } from "../../puzzle/board.js";
import { MAX_SIZE } from "../../puzzle/constants.js";
import { hasPiecesOnFloor, NUMBER, type Scanned, Scanner, UP_TO_4096_TIMES } from "../scanner.js";

/** The end of one line and the label of the next. */
const nextLine = (label: string): RegExp => new RegExp(String.raw` *\r?\n[ \t]*${label}: *`, "iy");
const SIZE = new RegExp(`size: *${NUMBER}`, "iy");
const LEFT_MAZE = nextLine("left maze");
const RIGHT_MAZE = nextLine("right maze");
/** In the order of OBSTACLES. */
const LISTS = ["hole", "h_wall", "v_wall"].map(nextLine);
const BALL = nextLine("ball");
const FLAG = nextLine("flag");
const PAIR = new RegExp(`${NUMBER},${NUMBER}`, "y");
const PAIRS = new RegExp(`(?:${PAIR.source} *)${UP_TO_4096_TIMES}`, "y");
const LAST_LINE_END = / *\r?\n/y;

export const LINES_PER_PUZZLE = 13;

function scanGrid(scanner: Scanner, size: number): Grid | undefined {
  const grid = emptyGrid(size);
  if (!OBSTACLES.every((obstacle, list) => scanner.match(LISTS[list]) && scanner.list(PAIRS, grid, obstacle)))
    return undefined;
  grid.ball = scanner.match(BALL) ? scanner.cell(PAIR, grid) : 0;
  grid.flag = scanner.match(FLAG) ? scanner.cell(PAIR, grid) : 0;
  return hasPiecesOnFloor(grid) ? grid : undefined;
}

/** Reads from the start of a line to the end of the puzzle's last. */
export function scanJudge(text: string, start: number): Scanned | undefined {
  const scanner = new Scanner(text, start);
  const size = scanner.number(SIZE);
  const left = size > 0 && size <= MAX_SIZE && scanner.match(LEFT_MAZE) && scanGrid(scanner, size);
  const right = left && scanner.match(RIGHT_MAZE) && scanGrid(scanner, size);
  return right && scanner.match(LAST_LINE_END) ? { board: boardOf(left, right), end: scanner.at } : undefined;
}
