// The game in words, for the status line and for screen readers.

import { counted } from "../../src/common/wording.js";
import { KEY_WORDS } from "../../src/formats/moves.js";
import {
  type Board,
  cellOf,
  cellsWith,
  type Grid,
  isOnBoard,
  type Obstacle,
  SIDES,
  type Side,
} from "../../src/puzzle/board.js";
import { HOLE, WALL_ABOVE, WALL_LEFT } from "../../src/puzzle/constants.js";
import { describeFalls } from "../../src/puzzle/playthrough.js";
import { DOWN, hasFallen, isBlocked, type Key, keyOf, LEFT, neighbourOf, RIGHT, UP } from "../../src/puzzle/rules.js";
import { type Game, stateAfter, statusOfGame } from "./game.js";

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const grouped = (count: number): string => count.toLocaleString("en");
export const wordFor = (letter: string): string => KEY_WORDS[keyOf(letter)];

function nameOfNeighbour(grid: Grid, tile: number, key: Key): string {
  const next = neighbourOf(grid.size, tile, key);
  if (isBlocked(grid, tile, key)) return "wall";
  if (!isOnBoard(grid.size, cellOf(grid.size, next))) return "open edge";
  if (hasFallen(grid, next)) return "hole";
  return next === grid.flag ? "flag" : "floor";
}

export function describeSides(grid: Grid, tile: number): string {
  return ([UP, DOWN, LEFT, RIGHT] as const)
    .map((key) => `${KEY_WORDS[key]} ${nameOfNeighbour(grid, tile, key)}`)
    .join(", ");
}

export function describeBall(board: Board, side: Side, tile: number): string {
  const grid = board[side];
  const ball = `${capitalised(side)} ball`;
  if (hasFallen(grid, tile)) return `${ball} has fallen.`;
  return `${ball} at ${cellOf(grid.size, tile)}: ${describeSides(grid, tile)}. Its flag is at ${cellOf(grid.size, grid.flag)}.`;
}

/** Such as "columns 1 to 3, 5". */
function describeColumns(columns: number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const column of columns) {
    const run = runs.at(-1);
    if (run?.[1] === column - 1) run[1] = column;
    else runs.push([column, column]);
  }
  const list = runs.map(([first, last]) => (first === last ? first : `${first} to ${last}`)).join(", ");
  return `${columns.length === 1 ? "column" : "columns"} ${list}`;
}

/** Every wall and hole of a maze, a sentence for each row. */
export function describeRows(grid: Grid): string[] {
  const { size } = grid;
  const [holes, above, left] = ([HOLE, WALL_ABOVE, WALL_LEFT] satisfies Obstacle[]).map((obstacle) =>
    cellsWith(grid, obstacle),
  );
  const phrase = (words: string, cells: typeof holes, row: number): string[] => {
    const columns = cells.filter(([x, y]) => y === row && x <= size).map(([x]) => x);
    return columns.length > 0 ? [`${words} ${describeColumns(columns)}`] : [];
  };
  return Array.from({ length: size }, (_, index) => {
    const row = index + 1;
    const phrases = [
      ...phrase("holes in", holes, row),
      ...phrase("walls above", above, row),
      ...phrase("walls left of", left, row),
      ...(left.some(([x, y]) => y === row && x > size) ? [`a wall right of column ${size}`] : []),
      ...(row === size ? phrase("walls below", above, size + 1) : []),
    ];
    return `Row ${row}: ${phrases.join("; ") || "floor only"}.`;
  });
}

function describeWin(game: Game, shortest: number | undefined): string {
  const solved = `Solved in ${counted(game.moves.length, "move")}`;
  if (shortest === undefined) return `${solved}.`;
  return game.moves.length === shortest
    ? `${solved}, the best possible!`
    : `${solved}. It can be done in ${grouped(shortest)}.`;
}

/** The result of the last thing that the player did. */
export function narrate(game: Game, shortest: number | undefined): string {
  const { board, moves, state: now, lastAction } = game;
  const before = stateAfter(game, Math.max(0, moves.length - 1));
  const status = statusOfGame(game);
  if (status === "won") return describeWin(game, shortest);
  if (status === "lost") return `${capitalised(describeFalls(board, before, now))}.`;
  if (lastAction === "restart") return "Restarted.";
  if (moves === "") return lastAction === "open" ? "" : "Back at the start.";
  if (lastAction !== "move") return `${lastAction === "open" ? "Resumed" : "Back"} at move ${grouped(moves.length)}.`;
  const results = SIDES.map((side) => {
    if (now[side] === before[side]) return `${side} ball blocked`;
    return `${side} ball ${now[side] === board[side].flag ? "on its flag" : `to ${cellOf(board.size, now[side])}`}`;
  });
  return `${capitalised(wordFor(moves[moves.length - 1]))}: ${results.join(", ")}.`;
}
