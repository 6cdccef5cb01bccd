// The game in words, for the status line and for screen readers.
import { KEY_WORDS } from "../../src/formats/moves.js";
import { type Board, cellOf, type Grid, isOnBoard, SIDES, type Side } from "../../src/puzzle/board.js";
import { describeFalls } from "../../src/puzzle/play.js";
import { DOWN, hasFallen, isBlocked, type Key, keyOf, LEFT, neighbourOf, RIGHT, UP } from "../../src/puzzle/rules.js";
import { counted } from "../../src/puzzle/words.js";
import { type Game, stateOf, statusOfGame } from "./game.js";

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const wordFor = (letter: string): string => KEY_WORDS[keyOf(letter)];

function whatLies(grid: Grid, tile: number, key: Key): string {
  const next = neighbourOf(grid.size, tile, key);
  if (isBlocked(grid, tile, key)) return "wall";
  if (!isOnBoard(grid.size, cellOf(grid.size, next))) return "open edge";
  if (hasFallen(grid, next)) return "hole";
  return next === grid.flag ? "flag" : "floor";
}

export function describeSides(grid: Grid, tile: number): string {
  return ([UP, DOWN, LEFT, RIGHT] as const).map((key) => `${KEY_WORDS[key]} ${whatLies(grid, tile, key)}`).join(", ");
}

export function describeBall(board: Board, side: Side, tile: number): string {
  const grid = board[side];
  const ball = `${capitalised(side)} ball`;
  if (hasFallen(grid, tile)) return `${ball} has fallen.`;
  return `${ball} at ${cellOf(grid.size, tile)}: ${describeSides(grid, tile)}. Its flag is at ${cellOf(grid.size, grid.flag)}.`;
}

function describeWin(game: Game, best: number | undefined): string {
  const solved = `Solved in ${counted(game.moves.length, "move")}`;
  if (game.isAssisted) return `${solved}. Restart to do it yourself.`;
  if (best === undefined) return `${solved}.`;
  return game.moves.length === best ? `${solved}, the best possible!` : `${solved}. It can be done in ${best}.`;
}

/** The result of the last thing that the player did. */
export function narrate(game: Game, best: number | undefined): string {
  const { board, moves, states, lastAction } = game;
  const now = stateOf(game);
  const before = states[states.length - 2];
  const status = statusOfGame(game);
  if (status === "won") return describeWin(game, best);
  if (status === "lost") return `${capitalised(describeFalls(board, before, now))}.`;
  if (moves === "") return lastAction === "open" ? "" : "Back at the start.";
  if (lastAction !== "move") return `${lastAction === "open" ? "Resumed" : "Back"} at move ${moves.length}.`;
  const results = SIDES.map((side) => {
    if (now[side] === before[side]) return `${side} ball blocked`;
    return `${side} ball ${now[side] === board[side].flag ? "on its flag" : `to ${cellOf(board.size, now[side])}`}`;
  });
  return `${capitalised(wordFor(moves[moves.length - 1]))}: ${results.join(", ")}.`;
}
