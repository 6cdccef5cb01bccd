// The public form of a puzzle, plain data, and its checked way to and from a board.

import { type ErrorInfo, errorInfo, refuse } from "../common/error.js";
import {
  type Board,
  boardOf,
  type Cell,
  cellOf,
  emptyGrid,
  extentOf,
  type Grid,
  type Obstacle,
  type Side,
  tileAt,
  withTitle,
} from "./board.js";
import { addObstacle, checkCell, checkPiece, checkSize, PIECES, unknownField } from "./checks.js";
import { HOLE, MAX_SIZE, MAX_TITLE_LENGTH, WALL_ABOVE, WALL_LEFT } from "./constants.js";

/** A maze as a program may write it: empty lists can be left out. A cell is `[column, row]`. */
export interface MazeDraft<C extends readonly number[] = readonly number[]> {
  readonly holes?: readonly C[];
  /** Walls above their cell. Row `size + 1` names the bottom edge. */
  readonly hWalls?: readonly C[];
  /** Walls left of their cell. Column `size + 1` names the right edge. */
  readonly vWalls?: readonly C[];
  readonly ball: C;
  readonly flag: C;
}

export interface PuzzleDraft {
  /** Any text of up to 200 characters. */
  readonly title?: string | undefined;
  readonly size: number;
  readonly left: MazeDraft;
  readonly right: MazeDraft;
}

export type Maze = Required<MazeDraft<Cell>>;

/** A checked puzzle. Its lists run row by row, without repeats. */
export interface Puzzle extends PuzzleDraft {
  readonly left: Maze;
  readonly right: Maze;
}

export type Path = (string | number)[];
type Report = (found: ErrorInfo, path: Path) => void;

const LISTS = [
  ["holes", HOLE],
  ["hWalls", WALL_ABOVE],
  ["vWalls", WALL_LEFT],
] as const;
const MAZE_FIELDS = [...LISTS.map(([name]) => name), ...PIECES];
const PUZZLE_FIELDS = ["version", "title", "size", "left", "right"];
/** For one object. More reports would say nothing new, and placing each in a text takes a search. */
const MOST_UNKNOWN_FIELDS = 5;
export const NOT_A_CELL = errorInfo("broken-pair", "a cell is two whole numbers", "Write it as [column, row].");

export function isCell(value: unknown): value is Cell {
  return Array.isArray(value) && value.length === 2 && Number.isInteger(value[0]) && Number.isInteger(value[1]);
}

function fieldsOf(value: unknown, names: string[], path: Path, report: Report): Record<string, unknown> | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    const what = path.length === 0 ? "the puzzle" : `the ${path[0]} maze`;
    const hint = `Give an object with ${names.filter((name) => name !== "version" && name !== "title").join(", ")}.`;
    if (value === undefined) report(errorInfo("missing-field", `${what} is missing`, hint), path);
    else
      report(errorInfo("bad-syntax", `${what} is ${Array.isArray(value) ? "a list, " : ""}not an object`, hint), path);
    return undefined;
  }
  const unknown = Object.keys(value).filter((name) => !names.includes(name));
  for (const name of unknown.slice(0, MOST_UNKNOWN_FIELDS)) report(unknownField(name, names), [...path, name]);
  return value as Record<string, unknown>;
}

function buildGrid(value: unknown, size: number, side: Side, report: Report): Grid {
  const grid = emptyGrid(size);
  const fields = fieldsOf(value, MAZE_FIELDS, [side], report);
  if (!fields) return grid;
  for (const [name, obstacle] of LISTS) {
    const list = fields[name] ?? [];
    if (!Array.isArray(list)) {
      report(errorInfo("bad-syntax", `${name} is not a list`, "Write it as [[1, 2], [3, 4]]."), [side, name]);
      continue;
    }
    for (let index = 0; index < list.length; index++) {
      const cell: unknown = list[index];
      const found = isCell(cell) ? addObstacle(grid, obstacle, cell) : NOT_A_CELL;
      if (found) report(found, [side, name, index]);
    }
  }
  for (const piece of PIECES) {
    const cell = fields[piece];
    let found: ErrorInfo | undefined;
    if (cell === undefined) found = errorInfo("missing-field", `the ${side} maze has no ${piece}`, `Add its ${piece}.`);
    else if (!isCell(cell)) found = NOT_A_CELL;
    else {
      grid[piece] = tileAt(size, ...cell);
      found = checkCell(size, cell) ?? checkPiece(grid, side, piece);
    }
    if (found) report(found, [side, piece]);
  }
  return grid;
}

function checkedTitle(title: unknown, report: Report): string | undefined {
  if (typeof title === "string" && title.length <= MAX_TITLE_LENGTH) return title;
  const message = typeof title === "string" ? "the title is too long" : "the title is not text";
  report(errorInfo("bad-title", message, `Give a string of up to ${MAX_TITLE_LENGTH} characters.`), ["title"]);
  return undefined;
}

/** Reports every error of an unchecked value. The board is sound only if all of them were harmless. */
export function buildBoard(value: unknown, report: Report): Board | undefined {
  const fields = fieldsOf(value, PUZZLE_FIELDS, [], report);
  if (!fields) return undefined;
  const { size } = fields;
  if (typeof size !== "number") {
    const code = size === undefined ? "missing-field" : "bad-size";
    report(errorInfo(code, "the puzzle needs a number for its size", 'Write it as "size": 6.'), ["size"]);
    return undefined;
  }
  const badSize = checkSize(size);
  if (badSize) {
    report(badSize, ["size"]);
    return undefined;
  }
  const board = boardOf(buildGrid(fields.left, size, "left", report), buildGrid(fields.right, size, "right", report));
  return withTitle(board, checkedTitle(fields.title ?? "", report));
}

export function toBoard(puzzle: PuzzleDraft): Board {
  return buildBoard(puzzle, ({ code, message, hint }, path) => {
    if (code !== "stray-wall") refuse(code, `${["puzzle", ...path].join(".")}: ${message}`, hint);
  }) as Board;
}

/** The cells that `listOf` has found, each as `row << 8 | column`. */
const gathered = new Uint16Array((MAX_SIZE + 1) ** 2);

/**
 * The same list as `cellsWith`, made for `parse`, which keeps millions of cells. Gathering them first lets the
 * list be made once, at its final length: a list grown by `push` holds spare slots.
 */
function listOf({ size, tiles }: Grid, obstacle: Obstacle): Cell[] {
  const [columns, rows] = extentOf(size, obstacle);
  let count = 0;
  for (let y = 1; y <= rows; y++) {
    for (let x = 1, tile = tileAt(size, 1, y); x <= columns; x++, tile++) {
      // Written for every tile, and kept only if it has the obstacle: a branch here would be a coin toss.
      gathered[count] = (y << 8) | x;
      count += Number((tiles[tile] & obstacle) !== 0);
    }
  }
  const cells = new Array<Cell>(count);
  for (let index = 0; index < count; index++) cells[index] = [gathered[index] & 0xff, gathered[index] >> 8];
  return cells;
}

function toMaze(grid: Grid): Maze {
  return {
    holes: listOf(grid, HOLE),
    hWalls: listOf(grid, WALL_ABOVE),
    vWalls: listOf(grid, WALL_LEFT),
    ball: cellOf(grid.size, grid.ball),
    flag: cellOf(grid.size, grid.flag),
  };
}

export function toPuzzle(board: Board): Puzzle {
  const puzzle = { size: board.size, left: toMaze(board.left), right: toMaze(board.right) };
  return board.title ? { title: board.title, ...puzzle } : puzzle;
}
