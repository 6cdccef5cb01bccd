import { Option } from "commander";
import { ENGINE_NAMES } from "../../search/solver.js";
import { type Define, fromOption, jobsOption, toOption } from "./options.js";

export function defineSolving(define: Define): void {
  define(
    "solve [FILE...]",
    "print the least number of moves for each puzzle, or OOPS",
    () => import("../commands/solve.js"),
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
    () => import("../commands/check.js"),
    ["--strict tests/*.inp"],
  )
    .option("--strict", "also enforce the judge's exact layout and promises")
    .addOption(fromOption());

  define("convert [FILE...]", "write the puzzles in another format", () => import("../commands/convert.js"), [
    "--to json sample.inp",
    "--to judge < messy.txt",
    "--to code --unique --sort length first.txt second.txt > pack.txt",
  ])
    .addOption(toOption().makeOptionMandatory())
    .addOption(new Option("--sort <key>", "order the puzzles, shortest solution first").choices(["length"]))
    .option("--unique", "keep the first of puzzles that differ only by turning, mirroring and swapping the mazes")
    .addOption(fromOption());

  define("submission", "make a one-file solution to submit to the judge", () => import("../commands/submission.js"), [
    "--language typescript --output program.ts",
    "--output program.js",
  ])
    .addOption(
      new Option("--language <name>", "typescript runs on Bun, which starts far sooner than Node")
        .choices(["javascript", "typescript"])
        .default("javascript"),
    )
    .option("--output <file>", "write it there (default: print it)")
    .option("--force", "let --output overwrite a file");
}
