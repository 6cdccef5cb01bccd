import { type CommandUnknownOpts, Option } from "commander";
import { counted, shortenedRoute } from "../../common/wording.js";
import { framesOf } from "../../draw/frames.js";
import { drawSheet } from "../../draw/sheet.js";
import { drawPicture } from "../../draw/svg.js";
import { drawBoardText, type TextOptions, textLegend } from "../../draw/text.js";
import { type Board, withTitle } from "../../puzzle/board.js";
import { playOut, startingFrom, statusOf } from "../../puzzle/playthrough.js";
import { isLost, startOf } from "../../puzzle/rules.js";
import { describeSolution } from "../../search/solution.js";
import { solveBoard } from "../../search/solver.js";
import { asciiOption, fromOption, newCommand, puzzleOption } from "../flags.js";
import { type PickOptions, pickBoard } from "../io/boards.js";
import { exitAfter } from "../io/errors.js";
import { describeLoss, noteUnplayed, readMoves } from "../io/given-moves.js";
import { note, print, terminalStyle } from "../io/output.js";

interface Options extends PickOptions {
  readonly after?: string;
  readonly ascii?: boolean;
  readonly steps?: boolean;
  readonly svg?: boolean;
  readonly solution?: boolean;
}

/** A position, the way to it and the way on. */
interface Scene {
  /** With the balls where the moves of --after left them. */
  readonly position: Board;
  readonly played: string;
  /** The shortest route from there; empty if there is none, or none is wanted. */
  readonly route: string;
  /** The same in words. */
  readonly lines: string[];
}

const MOST_STEPS = 1000;
/** Of one maze, over all the steps: 444 steps at size 30, and 24 at size 128. */
const MOST_CELLS = 400_000;
const LONGEST_SPELT_MOVES = 24;

function sceneAfter(board: Board, moves: string, wantsRoute: boolean): Scene {
  const ending = playOut(board, moves);
  noteUnplayed(moves, ending);
  const played = moves.slice(0, ending.played);
  const position = withTitle(startingFrom(board, ending.state), board.title);
  const scene = { position, played, route: "" };
  const status = statusOf(board, ending.state);
  if (status === "lost") return { ...scene, lines: [describeLoss(board, moves, ending)] };
  const count = counted(played.length, "move");
  if (status === "won" && played !== "") return { ...scene, lines: [`Won in ${count}`] };
  const lines = played === "" ? [] : [`After ${played.length <= LONGEST_SPELT_MOVES ? `${count}: ${played}` : count}`];
  if (!wantsRoute) return { ...scene, lines };
  const solution = solveBoard(position);
  const outlook = describeSolution(solution);
  lines.push(played === "" ? outlook : outlook.replace(":", " from there:"));
  return { ...scene, route: solution.solvable ? solution.moves : "", lines };
}

function printSteps(board: Board, moves: string, style: TextOptions): void {
  for (const frame of framesOf(board, moves, Math.min(MOST_STEPS, MOST_CELLS / board.size ** 2))) {
    if ("leftOut" in frame)
      print(`\n... ${counted(frame.leftOut, "move")} left out; --after MOVES draws any position ...\n`);
    else
      print(
        `\nMove ${frame.move} of ${moves.length}: ${frame.letter}\n${drawBoardText(startingFrom(board, frame.after), style)}`,
      );
  }
}

function printText(board: Board, { position, played, route, lines }: Scene, options: Options): void {
  if (options.solution) note("--solution draws routes in an --svg picture. In the terminal, --steps draws each move.");
  const style = terminalStyle(options.ascii);
  const legend = textLegend(style, isLost(position, startOf(position)));
  const shortened = shortenedRoute(route);
  // The steps begin at the start, with the moves of --after.
  print(
    `${[drawBoardText(options.steps ? board : position, style), legend, ...lines].join("\n")}\n${shortened && `${shortened}\n`}`,
  );
  if (shortened !== route && played === "") note("doublemaze --moves prints the whole route.");
  if (options.steps) printSteps(board, played + route, style);
}

async function run(file: string | undefined, options: Options): Promise<number> {
  const moves = await readMoves(options.after ?? "", file ?? "-");
  const board = await pickBoard(file ?? "-", options);
  const scene = sceneAfter(board, moves, Boolean(!options.svg || options.steps || options.solution));
  if (!options.svg) printText(board, scene, options);
  else if (options.steps) print(drawSheet(board, scene.played + scene.route, scene.lines));
  else print(drawPicture(scene.position, scene.route, scene.lines));
  return 0;
}

export const command: CommandUnknownOpts = newCommand(
  "show",
  "draw a puzzle and its answer, in the terminal or as SVG",
  [
    "sample.inp --steps",
    "sample.inp --after RRU",
    "sample.inp --svg --solution > sample.svg",
    "sample.inp --svg --steps > handout.svg",
  ],
)
  .argument("[FILE]")
  .addOption(puzzleOption())
  .option("--after <moves>", "draw the position after these moves")
  .option("--steps", "draw each move of the solution; with --svg, as one sheet of frames")
  .addOption(asciiOption())
  .addOption(new Option("--svg", "print a standalone picture").conflicts("ascii"))
  .option("--solution", "draw the two routes in the picture")
  .addOption(fromOption())
  .action((file, options) => exitAfter(run(file, options)));
