import { Option } from "commander";
import { DIFFICULTIES, STYLES } from "../../generate/kinds.js";
import { MAX_SIZE } from "../../puzzle/constants.js";
import { type Define, density, jobsOption, seconds, seedOption, toOption, wholeNumber } from "./options.js";

export function defineGenerating(define: Define): void {
  const toOrder = ["count", "style", "walls", "holes", "minMoves", "maxMoves", "unsolvable", "difficulty"];
  define(
    "generate",
    "make puzzles: to order, for play, the hardest, or a test suite",
    () => import("../commands/generate.js"),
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
