// The shortcut for a sound JSON puzzle, with its fields in any order. It builds no tree, so its memory is a board's.
import { boardOf, emptyGrid, type Grid, OBSTACLES } from "../puzzle/board.js";
import { MAX_SIZE } from "../puzzle/constants.js";
import { hasPiecesOnFloor, NUMBER, type Scanned, Scanner, UP_TO_4096_TIMES } from "./scanner.js";

export const JSON_VERSION = 1;

/** Each space in the source stands for any number of them. */
const spaced = (source: string): RegExp => new RegExp(source.replaceAll(" ", " *"), "y");
const VERSION_FIELD = spaced(` "version" : ${JSON_VERSION}(?!\\d)`);
const SIZE_FIELD = spaced(` "size" : ${NUMBER}`);
const PUZZLE_FIELDS = [VERSION_FIELD, SIZE_FIELD, spaced(' "left" : \\{'), spaced(' "right" : \\{')];
const LIST_FIELDS = ["holes", "hWalls", "vWalls"].map((name) => spaced(` "${name}" : \\[`));
/** The lists come first, in the order of OBSTACLES. */
const MAZE_FIELDS = [...LIST_FIELDS, spaced(' "ball" :'), spaced(' "flag" :')];
const CELL_SOURCE = String.raw` \[ ${NUMBER} , ${NUMBER} \]`;
const CELL = spaced(CELL_SOURCE);
const CELLS = spaced(String.raw`(?:${CELL_SOURCE} (?:,(?= \[)|(?=\])))${UP_TO_4096_TIMES}`);
const [COMMA, LIST_END, OBJECT_END] = [" ,", " \\]", " \\}"].map(spaced);
/** The size is needed first, wherever it stands. This looks no farther than over two mazes. */
const UP_TO_SIZE = /\{[^{}]*?(?:\{[^{}]*\}[^{}]*?){0,2}?(?="size")/y;

/** Reads the rest of an object that has only these fields, each at most once. `scanValue` gets a field's index. */
function scanFields(scanner: Scanner, fields: RegExp[], scanValue: (field: number) => boolean): boolean {
  let given = 0;
  do {
    let field = 0;
    while (field < fields.length && (given & (1 << field) || !scanner.match(fields[field]))) field++;
    if (field === fields.length || !scanValue(field)) return false;
    given |= 1 << field;
  } while (scanner.match(COMMA));
  return scanner.match(OBJECT_END);
}

function scanMaze(scanner: Scanner, grid: Grid): boolean {
  return scanFields(scanner, MAZE_FIELDS, (field) => {
    if (field < OBSTACLES.length) return scanner.list(CELLS, grid, OBSTACLES[field]) && scanner.match(LIST_END);
    const tile = scanner.cell(CELL, grid);
    if (field === OBSTACLES.length) grid.ball = tile;
    else grid.flag = tile;
    return tile !== 0;
  });
}

/** Reads the object that opens at `start`, in a text whose only white space is spaces. */
export function scanJson(text: string, start: number): Scanned | undefined {
  const scanner = new Scanner(text, start);
  const size = scanner.match(UP_TO_SIZE) ? scanner.number(SIZE_FIELD) : 0;
  if (size === 0 || size > MAX_SIZE) return undefined;
  const left = emptyGrid(size);
  const right = emptyGrid(size);
  left.ball = left.flag = right.ball = right.flag = 0;
  scanner.at = start + 1;
  // Fields 0 and 1, the version and the size, are matched with their values, so only the mazes need scanning.
  const isWhole = scanFields(
    scanner,
    PUZZLE_FIELDS,
    (field) => field < 2 || scanMaze(scanner, field === 2 ? left : right),
  );
  return isWhole && hasPiecesOnFloor(left) && hasPiecesOnFloor(right)
    ? { board: boardOf(left, right), end: scanner.at }
    : undefined;
}
