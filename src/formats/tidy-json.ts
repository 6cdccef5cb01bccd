// The shortcut for a sound JSON puzzle, with its fields in any order. It builds no tree, so its memory is a board's.
import { boardOf, emptyGrid, type Grid, MARKS, type Mark } from "../puzzle/board.js";
import { HOLE } from "../puzzle/constants.js";
import { hasPiecesOnFloor, type Scanned, Scanner } from "./scanner.js";

export const JSON_VERSION = 1;

const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST, COMMA] = Array.from("{}[],", (mark) => mark.charCodeAt(0));
const fieldsNamed = (...names: string[]): RegExp[] => names.map((name) => new RegExp(` *"${name}" *:`, "y"));
const PUZZLE_FIELDS = fieldsNamed("version", "size", "left", "right");
/** The lists come first, in the order of MARKS. */
const MAZE_FIELDS = fieldsNamed("holes", "hWalls", "vWalls", "ball", "flag");
/** The size is needed first, wherever it stands. This looks no farther than over two mazes. */
const UP_TO_SIZE = /\{[^{}]*?(?:\{[^{}]*\}[^{}]*?){0,2}?"size" *:/y;

/** Reads an object whose fields are among those named, each at most once. `scanValue` gets a field's index. */
function scanObject(scanner: Scanner, fields: RegExp[], scanValue: (field: number) => boolean): boolean {
  if (!scanner.take(OPEN_OBJECT)) return false;
  let given = 0;
  do {
    let field = 0;
    while (field < fields.length && (given & (1 << field) || !scanner.match(fields[field]))) field++;
    if (field === fields.length || !scanValue(field)) return false;
    given |= 1 << field;
  } while (scanner.take(COMMA));
  return scanner.take(CLOSE_OBJECT);
}

function scanCell(scanner: Scanner, size: number, mark: Mark): number {
  const tile = scanner.take(OPEN_LIST) ? scanner.tile(size, mark) : 0;
  return scanner.take(CLOSE_LIST) ? tile : 0;
}

function scanList(scanner: Scanner, grid: Grid, mark: Mark): boolean {
  if (!scanner.take(OPEN_LIST)) return false;
  if (scanner.take(CLOSE_LIST)) return true;
  do {
    const tile = scanCell(scanner, grid.size, mark);
    if (tile === 0) return false;
    grid.tiles[tile] |= mark;
  } while (scanner.take(COMMA));
  return scanner.take(CLOSE_LIST);
}

function scanMaze(scanner: Scanner, grid: Grid): boolean {
  return scanObject(scanner, MAZE_FIELDS, (field) => {
    if (field < MARKS.length) return scanList(scanner, grid, MARKS[field]);
    const tile = scanCell(scanner, grid.size, HOLE);
    grid[field === MARKS.length ? "ball" : "flag"] = tile;
    return tile !== 0;
  });
}

/** Reads the object that opens at `start`, in a text whose only white space is spaces. */
export function scanJson(text: string, start: number): Scanned | undefined {
  const scanner = new Scanner(text, start);
  const size = scanner.match(UP_TO_SIZE) ? scanner.number() : 0;
  if (size === 0) return undefined;
  const [left, right] = [emptyGrid(size), emptyGrid(size)];
  left.ball = left.flag = right.ball = right.flag = 0;
  scanner.at = start;
  const isWhole = scanObject(scanner, PUZZLE_FIELDS, (field) =>
    field < 2
      ? scanner.number() === (field === 0 ? JSON_VERSION : size)
      : scanMaze(scanner, field === 2 ? left : right),
  );
  return isWhole && hasPiecesOnFloor(left) && hasPiecesOnFloor(right)
    ? { board: boardOf(left, right), end: scanner.at }
    : undefined;
}
