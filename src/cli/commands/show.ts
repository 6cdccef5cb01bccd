import { drawBoardSvg } from "../../draw/svg.js";
import { drawBoardText, textLegend } from "../../draw/text.js";
import { startingFrom, statesAlong } from "../../puzzle/play.js";
import { describeSolution } from "../../search/solution.js";
import { solveBoard } from "../../search/solver.js";
import { type PickOptions, pickBoard } from "../io/boards.js";
import { note, print } from "../io/output.js";
import { terminalStyle } from "../io/terminal.js";

interface Options extends PickOptions {
  readonly ascii?: boolean;
  readonly steps?: boolean;
  readonly svg?: boolean;
  readonly solution?: boolean;
}

export async function run(file: string | undefined, options: Options): Promise<number> {
  const board = await pickBoard(file ?? "-", options);
  if (options.svg) {
    print(drawBoardSvg(board, options.solution ? solveBoard(board) : undefined));
    return 0;
  }
  if (options.solution) note("--solution draws routes in an --svg picture. In the terminal, --steps draws each move.");
  const style = terminalStyle(options.ascii);
  const solution = solveBoard(board);
  const moves = solution.solvable ? solution.moves : "";
  print(
    `${drawBoardText(board, style)}\n${textLegend(style)}\n${describeSolution(solution)}\n${moves && `${moves}\n`}`,
  );
  if (!options.steps) return 0;
  for (const [index, state] of statesAlong(board, moves).slice(1).entries()) {
    print(
      `\nMove ${index + 1} of ${moves.length}: ${moves[index]}\n${drawBoardText(startingFrom(board, state), style)}`,
    );
  }
  return 0;
}
