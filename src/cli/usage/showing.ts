import { Option } from "commander";
import { asciiOption, fromOption, puzzleOption } from "../options.js";
import type { Define } from "./define.js";

export function defineShowing(define: Define): void {
  define(
    "replay <MOVES> [FILE]",
    "play letters, words or arrows; exit 0 only for a win",
    () => import("../commands/replay.js"),
    ["RRLULLLRRDLU sample.inp", '"down down right right" sample.inp --puzzle 2', "- puzzle.inp < route.txt"],
  )
    .addOption(puzzleOption())
    .addOption(fromOption());

  define(
    "show [FILE]",
    "draw a puzzle and its answer, in the terminal or as SVG",
    () => import("../commands/show.js"),
    [
      "sample.inp --steps",
      "sample.inp --after RRU",
      "sample.inp --svg --solution > sample.svg",
      "sample.inp --svg --steps > handout.svg",
    ],
  )
    .addOption(puzzleOption())
    .option("--after <moves>", "draw the position after these moves")
    .option("--steps", "draw each move of the solution; with --svg, as one sheet of frames")
    .addOption(asciiOption())
    .addOption(new Option("--svg", "print a standalone picture").conflicts("ascii"))
    .option("--solution", "draw the two routes in the picture")
    .addOption(fromOption());

  define(
    "analyze [FILE...]",
    "measure puzzles of up to size 64, a row each: routes, positions and difficulty",
    () => import("../commands/analyze.js"),
    ["sample.inp", "pack.inp | sort -n", "--json levels/*.inp"],
  )
    .option("--json", "print a JSON object a puzzle")
    .addOption(fromOption());
}
