import { Option } from "commander";
import { asciiOption, fromOption, puzzleOption } from "../options.js";
import type { Define } from "./define.js";

export function defineShowing(define: Define): void {
  define(
    "replay <MOVES> [FILE]",
    "play letters, words or arrows; exit 0 only for a win",
    () => import("../commands/replay.js"),
    ["RRLULLLRRDLU sample.inp", '"down down right right" sample.inp --puzzle 2'],
  )
    .addOption(puzzleOption())
    .addOption(fromOption());

  define(
    "show [FILE]",
    "draw a puzzle and its answer, in the terminal or as SVG",
    () => import("../commands/show.js"),
    ["sample.inp --steps", "sample.inp --svg --solution > sample.svg"],
  )
    .addOption(puzzleOption())
    .option("--steps", "draw each move of the solution")
    .addOption(asciiOption())
    .addOption(new Option("--svg", "print a standalone picture").conflicts(["steps", "ascii"]))
    .option("--solution", "draw the two routes in the picture")
    .addOption(fromOption());
}
