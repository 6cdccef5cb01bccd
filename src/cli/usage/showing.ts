import { Option } from "commander";
import { asciiOption, type Define, fromOption, puzzleOption, wholeNumber } from "./options.js";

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

export function definePlaying(define: Define): void {
  define("play [FILE]", "serve the game and its editor, and open the browser", () => import("../commands/play.js"), [
    "",
    "levels.inp --port 0 --no-open",
    "levels.inp --export site",
  ])
    .option("--port <n>", "the port on 127.0.0.1; 0 picks a free one (default: 6231)", wholeNumber(0, 65_535))
    .option("--no-open", "do not open the browser")
    .option("--export <dir>", "write the site for a static host, where it works offline, and serve nothing")
    .option("--force", "with --export, overwrite files")
    .addOption(fromOption());
}
