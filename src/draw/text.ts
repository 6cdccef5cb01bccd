// A puzzle as terminal text.
import { printableTitle } from "../common/wording.js";
import { type Board, type Grid, hasObstacle, SIDES, type Side, tileAt } from "../puzzle/board.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../puzzle/constants.js";

export interface TextOptions {
  /** Use ASCII characters only. */
  readonly ascii?: boolean | undefined;
  /** Add ANSI colours. */
  readonly color?: boolean | undefined;
  /** Columns available. The mazes stack, and then split, to fit. */
  readonly width?: number | undefined;
}

// Corners are indexed by the walls that meet there: 1 up, 2 down, 4 left, 8 right.
const UNICODE = {
  corners: "·╹╻┃╸┛┓┫╺┗┏┣━┻┳╋",
  across: "━━━",
  upright: "┃",
  hole: "░░░",
  ball: "●",
  flag: "⚑",
  fallen: "×",
};
const ASCII = {
  corners: ".+++++++++++++++",
  across: "---",
  upright: "|",
  hole: "###",
  ball: "o",
  flag: "F",
  fallen: "X",
};
const ANSI = { left: "1;33", right: "1;36", faint: "2" };
const CELL_WIDTH = 4;
const GAP = "    ";

type Glyphs = typeof UNICODE;
type Paint = (text: string, colour: keyof typeof ANSI) => string;

interface Pen {
  readonly glyphs: Glyphs;
  readonly paint: Paint;
  readonly margin: number;
}

function corner(grid: Grid, x: number, y: number, { glyphs, paint }: Pen): string {
  const has = (column: number, row: number, obstacle: number): number =>
    Number(hasObstacle(grid, tileAt(grid.size, column, row), obstacle));
  const walls =
    has(x, y - 1, WALL_LEFT) + 2 * has(x, y, WALL_LEFT) + 4 * has(x - 1, y, WALL_ABOVE) + 8 * has(x, y, WALL_ABOVE);
  return walls === 0 ? paint(glyphs.corners[0], "faint") : glyphs.corners[walls];
}

function cell(grid: Grid, side: Side, tile: number, { glyphs, paint }: Pen): string {
  if (hasObstacle(grid, tile, HOLE)) {
    const shade = paint(glyphs.hole[0], "faint");
    return shade + (tile === grid.ball ? paint(glyphs.fallen, side) : shade) + shade;
  }
  const pieces = (tile === grid.ball ? glyphs.ball : "") + (tile === grid.flag ? glyphs.flag : "");
  return pieces === "" ? "   " : paint(` ${pieces}`.padEnd(3), side);
}

/** Columns `first` to `last` of a maze, under their numbers, as lines of one width. */
function band(grid: Grid, side: Side, first: number, last: number, pen: Pen): string[] {
  const { size } = grid;
  const columns = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const indent = " ".repeat(pen.margin);
  // A ball that left the board is drawn in the gap that it left by.
  const gap = (x: number, y: number): string =>
    grid.ball === tileAt(size, x, y) ? pen.paint(pen.glyphs.fallen, side) : " ";
  const upright = (x: number, y: number): string => {
    if (hasObstacle(grid, tileAt(size, x, y), WALL_LEFT)) return pen.glyphs.upright;
    return x === 1 || x > size ? gap(x === 1 ? 0 : x, y) : " ";
  };
  const across = (x: number, y: number): string => {
    if (hasObstacle(grid, tileAt(size, x, y), WALL_ABOVE)) return pen.glyphs.across;
    return y === 1 || y > size ? ` ${gap(x, y === 1 ? 0 : y)} ` : "   ";
  };
  const lines = [
    pen.paint(`${indent} ${columns.map((x) => String(x).padStart(2).padEnd(CELL_WIDTH)).join("")}`, "faint"),
  ];
  for (let y = 1; y <= size + 1; y++) {
    const walls = columns.map((x) => corner(grid, x, y, pen) + across(x, y));
    lines.push(indent + walls.join("") + corner(grid, last + 1, y, pen));
    if (y > size) break;
    const cells = columns.map((x) => upright(x, y) + cell(grid, side, tileAt(size, x, y), pen));
    lines.push(pen.paint(`${y} `.padStart(pen.margin), "faint") + cells.join("") + upright(last + 1, y));
  }
  return lines;
}

export function drawBoardText(
  board: Board,
  { ascii, color, width = Number.POSITIVE_INFINITY }: TextOptions = {},
): string {
  const { size } = board;
  const paint: Paint = (text, colour) => (color ? `\x1b[${ANSI[colour]}m${text}\x1b[0m` : text);
  const pen: Pen = { glyphs: ascii ? ASCII : UNICODE, paint, margin: String(size).length + 1 };
  const mazeWidth = pen.margin + size * CELL_WIDTH + 1;
  const perBand = Math.max(1, Math.floor((width - pen.margin - 1) / CELL_WIDTH));
  const [left, right] = SIDES.map((side) => {
    const lines = [paint((" ".repeat(pen.margin) + side.toUpperCase()).padEnd(Math.min(width, mazeWidth)), side)];
    for (let first = 1; first <= size; first += perBand) {
      lines.push(...band(board[side], side, first, Math.min(size, first + perBand - 1), pen));
    }
    return lines;
  });
  const fitsBeside = 2 * mazeWidth + GAP.length <= width;
  const lines = fitsBeside ? left.map((line, index) => line + GAP + right[index]) : [...left, "", ...right];
  if (board.title) lines.unshift(printableTitle(board.title));
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

export function textLegend({ ascii, width = Number.POSITIVE_INFINITY }: TextOptions, showsFall = false): string {
  const { ball, flag, hole, across, fallen } = ascii ? ASCII : UNICODE;
  const entries = [`${ball} ball`, `${flag} flag`, `${hole} hole`, `${across} wall`, "an edge with no wall is open"];
  if (showsFall) entries.splice(1, 0, `${fallen} fallen`);
  return entries.join(entries.join("   ").length <= width ? "   " : "\n");
}
