import { existsSync } from "node:fs";
import { parseMoves } from "../../formats/moves.js";
import { type Board, cellOf } from "../../puzzle/board.js";
import { describeFalls, startingFrom, statesAlong, statusOf } from "../../puzzle/play.js";
import type { State } from "../../puzzle/rules.js";
import { counted, printable } from "../../puzzle/words.js";
import { outcomeOf } from "../../search/solver.js";
import { type PickOptions, pickBoard } from "../io/boards.js";
import { fail } from "../io/failure.js";
import { note, print, settleStatus } from "../io/output.js";

function verdictOn(board: Board, moves: string, states: State[]): string {
  const played = states.length - 1;
  const last = states[played];
  const status = statusOf(board, last);
  if (status === "lost")
    return `Lost on move ${played} (${moves[played - 1]}): ${describeFalls(board, states[played - 1], last)}.`;
  if (status === "won") {
    const best = outcomeOf(board);
    return `Won in ${counted(played, "move")}${played === best ? ", the best possible" : `; the best is ${best}`}.`;
  }
  const remaining = outcomeOf(startingFrom(board, last));
  const places = `the left ball is at ${cellOf(board.size, last.left)} and the right ball at ${cellOf(board.size, last.right)}`;
  const outlook =
    remaining < 0
      ? "No win remains from there"
      : `${counted(remaining, "move")} ${remaining === 1 ? "remains" : "remain"} at best`;
  return `Not won after ${counted(played, "move")}: ${places}. ${outlook}.`;
}

export async function run(written: string, file: string | undefined, options: PickOptions): Promise<number> {
  if (/[./]/.test(written) && existsSync(written))
    fail(`${printable(written)} is a file`, "Give the moves first, then the file.");
  const moves = parseMoves(written);
  const board = await pickBoard(file ?? "-", options);
  const states = statesAlong(board, moves);
  const status = statusOf(board, states[states.length - 1]) === "won" ? 0 : 1;
  settleStatus(status);
  print(`${verdictOn(board, moves, states)}\n`);
  const unplayed = moves.length - (states.length - 1);
  if (unplayed > 0) note(`The game ended with ${counted(unplayed, "move")} not played.`);
  return status;
}
