// Every command's arguments and help. A command's own code loads only when it runs.
import { type Command, Option } from "commander";
import { DIFFICULTIES, STYLES } from "../generate/kinds.js";
import { MAX_SIZE } from "../puzzle/constants.js";
import { ENGINE_NAMES } from "../search/solver.js";
import {
  asciiOption,
  density,
  fromOption,
  jobsOption,
  puzzleOption,
  seconds,
  seedOption,
  toOption,
  wholeNumber,
} from "./options.js";

type Runner = { run(...args: never[]): Promise<number> };
export type Define = (usage: string, summary: string, load: () => Promise<Runner>, examples: string[]) => Command;

function defineReadingCommands(define: Define): void {
  define(
    "solve [FILE...]",
    "print the least number of moves for each puzzle, or OOPS",
    () => import("./commands/solve.js"),
    ["< sample.inp", "--moves first.inp second.inp", "--json --jobs 1 levels.json"],
  )
    .option("--moves", "print the first shortest route too, in the order D, L, R, U")
    .option("--json", "print a JSON object a puzzle, with its length and moves or a reason")
    .addOption(fromOption())
    .addOption(
      new Option("--engine <name>", "auto uses simd where WebAssembly can be had")
        .choices(ENGINE_NAMES)
        .default("auto"),
    )
    .addOption(jobsOption());

  define(
    "check [FILE...]",
    "list every problem in the files; exit 1 if there is any",
    () => import("./commands/check.js"),
    ["--strict tests/*.inp"],
  )
    .option("--strict", "also enforce the judge's exact layout and promises")
    .addOption(fromOption());

  define("convert [FILE]", "write the puzzles in another format", () => import("./commands/convert.js"), [
    "--to json sample.inp",
    "--to judge < messy.txt",
  ])
    .addOption(toOption().makeOptionMandatory())
    .addOption(fromOption());

  define(
    "replay <MOVES> [FILE]",
    "play letters, words or arrows; exit 0 only for a win",
    () => import("./commands/replay.js"),
    ["RRLULLLRRDLU sample.inp", '"down down right right" sample.inp --puzzle 2'],
  )
    .addOption(puzzleOption())
    .addOption(fromOption());

  define("show [FILE]", "draw a puzzle and its answer, in the terminal or as SVG", () => import("./commands/show.js"), [
    "sample.inp --steps",
    "sample.inp --svg --solution > sample.svg",
  ])
    .addOption(puzzleOption())
    .option("--steps", "draw each move of the solution")
    .addOption(asciiOption())
    .addOption(new Option("--svg", "print a standalone picture").conflicts(["steps", "ascii"]))
    .option("--solution", "draw the two routes in the picture")
    .addOption(fromOption());
}

function defineGenerate(define: Define): void {
  const toOrder = ["count", "style", "walls", "holes", "minMoves", "maxMoves", "unsolvable", "difficulty"];
  define(
    "generate",
    "make puzzles: to order, for play, the hardest, or a test suite",
    () => import("./commands/generate.js"),
    [
      "--size 7 --min-moves 40 --max-moves 45 --count 10",
      "--difficulty hard --to code",
      "--hardest --size 6 --time 10",
      "--suite tests",
    ],
  )
    .option("--size <n>", "cells along a side (default: 6)", wholeNumber(1, MAX_SIZE))
    .option("--count <n>", "how many puzzles (default: 1)", wholeNumber(1))
    .addOption(new Option("--style <name>", "how the walls lie (default: scatter)").choices(STYLES))
    .option("--walls <share>", "wall density from 0 to 1 (default: 0.25; labyrinth: 1)", density)
    .option("--holes <share>", "hole density from 0 to 1 (default: 0.08; labyrinth: 0)", density)
    .option("--min-moves <n>", "the shortest solution takes at least this many moves", wholeNumber(0))
    .option("--max-moves <n>", "and at most this many", wholeNumber(0))
    .option("--unsolvable", "each ball can reach its flag alone, but never together")
    .addOption(new Option("--difficulty <name>", "a graded level for play, without clutter").choices(DIFFICULTIES))
    .addOption(new Option("--hardest", "search for the longest solution").conflicts(toOrder))
    .option("--time <seconds>", "how long --hardest searches (default: 10)", seconds)
    .addOption(
      new Option("--effort <n>", "a repeatable bound instead; 1 is about a second on one core")
        .argParser(wholeNumber(1))
        .conflicts("time"),
    )
    .addOption(
      new Option("--suite <dir>", "write a test suite of .inp and .cor files").conflicts([
        ...toOrder,
        "size",
        "hardest",
        "to",
      ]),
    )
    .option("--force", "let --suite overwrite files")
    .addOption(seedOption())
    .addOption(toOption())
    .addOption(jobsOption())
    .addHelpText(
      "after",
      "\nA request that 200 million states of search (seconds) cannot meet ends with exit 1 and the best found.",
    );
}

function defineStress(define: Define): void {
  define(
    "stress <COMMAND...>",
    "test a program, and say why it is wrong; exit 1 if it is",
    () => import("./commands/stress.js"),
    ["-- ./a.out", "--save bug -- python3 sol.py", "--json --seed 1 -- java Main"],
  )
    .usage("[options] -- COMMAND [ARG...]")
    .option("--count <n>", "how many random puzzles follow the test suite (default: 3000)", wholeNumber(0))
    .option("--timeout <seconds>", "for each run of the program (default: 3 to 10, by the input)", seconds)
    .addOption(seedOption())
    .option("--save <dir>", "write counterexample.inp and counterexample.cor there")
    .option("--force", "let --save overwrite files")
    .option("--json", "print one JSON object with the verdict, diagnosis and counterexample")
    .addOption(asciiOption());
}

export function defineCommands(define: Define): void {
  defineReadingCommands(define);
  defineGenerate(define);
  defineStress(define);
  define("play [FILE]", "serve the game and its editor, and open the browser", () => import("./commands/play.js"), [
    "",
    "levels.inp --port 0 --no-open",
  ])
    .option("--port <n>", "the port on 127.0.0.1; 0 picks a free one (default: 6231)", wholeNumber(0, 65_535))
    .option("--no-open", "do not open the browser")
    .addOption(fromOption());
  define("submission", "print a one-file solution to submit to the judge", () => import("./commands/submission.js"), [
    "> program.js",
  ]);
}
