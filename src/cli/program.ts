// Every command's arguments and help. A command's own code loads only when it runs.
import { Command, CommanderError, Option } from "commander";
import { printable } from "../puzzle/words.js";
import { ENGINE_NAMES } from "../search/solver.js";
import { note, print } from "./io/output.js";
import { asciiOption, fromOption, jobsOption, puzzleOption, toOption } from "./options.js";

/** Set by the build. */
declare const VERSION: string;

type Runner = { run(...args: never[]): Promise<number> };
type Define = (usage: string, summary: string, load: () => Promise<Runner>, examples: string[]) => Command;

const EPILOGUE = `
Without a command, doublemaze solves. A FILE of - or none is standard input.

Examples:
  doublemaze < sample.inp           the least number of moves, or OOPS
  doublemaze --moves sample.inp     with the route
  doublemaze stress -- ./a.out      why is my program wrong?
  doublemaze play                   the game, in a browser
  doublemaze generate --help        the options of one command

Exit status: 0 done, 1 a negative verdict, 2 unusable input or arguments.
The puzzle is Jutge.org problem P62313, by Jordi Petit.`;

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

function defineOtherCommands(define: Define): void {
  define("submission", "print a one-file solution to submit to the judge", () => import("./commands/submission.js"), [
    "> program.js",
  ]);
}

export async function runProgram(args: string[]): Promise<number> {
  let status = 0;
  const program = new Command("doublemaze")
    .description("Two balls, two mazes, one key: solve, make, test and play Doublemaze puzzles.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      writeOut: print,
      writeErr: (text) => note(text.trimEnd().split("\n").map(printable).join("\n")),
    })
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText("after", EPILOGUE);
  const define: Define = (usage, summary, load, examples) => {
    const [name] = usage.split(" ");
    return program
      .command(usage, { isDefault: name === "solve" })
      .description(summary)
      .addHelpText("after", `\nExamples:\n${examples.map((example) => `  doublemaze ${name} ${example}`).join("\n")}`)
      .action(async (...values: unknown[]) => {
        status = await (await load()).run(...(values as never[]));
      });
  };
  defineReadingCommands(define);
  defineOtherCommands(define);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : 2;
  }
  return status;
}
