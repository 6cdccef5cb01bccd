import type { CommandUnknownOpts } from "commander";
import { counted } from "../../common/wording.js";
import { type Board, cellOf } from "../../puzzle/board.js";
import { type Ending, playOut, startingFrom, statusOf } from "../../puzzle/playthrough.js";
import { outcomeOf } from "../../search/solver.js";
import { fromOption, newCommand, puzzleOption } from "../flags.js";
import { type PickOptions, pickBoard } from "../io/boards.js";
import { exitAfter } from "../io/errors.js";
import { describeLoss, noteUnplayed, readMoves } from "../io/given-moves.js";
import { print, settleStatus } from "../io/output.js";

function verdictOn(board: Board, moves: string, ending: Ending): string {
  const { played, state } = ending;
  const status = statusOf(board, state);
  if (status === "lost") return `${describeLoss(board, moves, ending)}.`;
  if (status === "won") {
    const best = outcomeOf(board);
    return `Won in ${counted(played, "move")}${played === best ? ", the best possible" : `; the best is ${best}`}.`;
  }
  const remaining = outcomeOf(startingFrom(board, state));
  const places = `the left ball is at ${cellOf(board.size, state.left)} and the right ball at ${cellOf(board.size, state.right)}`;
  const outlook =
    remaining < 0
      ? "No win remains from there"
      : `${counted(remaining, "move")} ${remaining === 1 ? "remains" : "remain"} at best`;
  return `Not won after ${counted(played, "move")}: ${places}. ${outlook}.`;
}

async function run(written: string, file: string | undefined, options: PickOptions): Promise<number> {
  const moves = await readMoves(written, file ?? "-");
  const board = await pickBoard(file ?? "-", options);
  const ending = playOut(board, moves);
  const status = statusOf(board, ending.state) === "won" ? 0 : 1;
  settleStatus(status);
  print(`${verdictOn(board, moves, ending)}\n`);
  noteUnplayed(moves, ending);
  return status;
}

export const command: CommandUnknownOpts = newCommand(
  "replay",
  "play letters, words or arrows; exit 0 only for a win",
  ["RRLULLLRRDLU sample.inp", '"down down right right" sample.inp --puzzle 2', "- puzzle.inp < route.txt"],
)
  .argument("<MOVES>")
  .argument("[FILE]")
  .addOption(puzzleOption())
  .addOption(fromOption())
  .action((moves, file, options) => exitAfter(run(moves, file, options)));
