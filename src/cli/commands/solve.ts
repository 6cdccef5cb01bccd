import { type CommandUnknownOpts, Option } from "commander";
import { ENGINE_NAMES } from "../../search/solver.js";
import { solveFiles } from "../batch/solve-files.js";
import { fromOption, jobsOption, newCommand } from "../flags.js";
import { exitAfter } from "../io/errors.js";

export const command: CommandUnknownOpts = newCommand(
  "solve",
  "print the least number of moves for each puzzle, or OOPS",
  ["sample.inp", "--moves first.inp second.inp", "--json --jobs 1 levels.json"],
)
  .argument("[FILE...]")
  .option("--moves", "print the first shortest route too, in the order D, L, R, U")
  .option("--json", "print a JSON object a puzzle, with its length and moves or a reason")
  .addOption(fromOption())
  .addOption(
    new Option("--engine <name>", "auto uses simd where WebAssembly can be had").choices(ENGINE_NAMES).default("auto"),
  )
  .addOption(jobsOption())
  .action((files, options) => exitAfter(solveFiles(files, options)));
