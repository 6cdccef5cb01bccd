// Parses the command line and runs the command that it names.
import { Command, CommanderError } from "commander";
import { printable } from "../common/wording.js";
import { exitAfter } from "./io/errors.js";
import { note, print } from "./io/output.js";
import { defineGenerating } from "./usage/generating.js";
import { defineJudging } from "./usage/judging.js";
import type { Define } from "./usage/options.js";
import { definePlaying, defineShowing } from "./usage/showing.js";
import { defineSolving } from "./usage/solving.js";

/** Set by the build. */
declare const VERSION: string;

const EPILOGUE = `
Without a command, doublemaze solves. A FILE of - or none is standard input.

Examples:
  doublemaze < sample.inp           the least number of moves, or OOPS
  doublemaze --moves sample.inp     with the route
  doublemaze stress sol.cpp         why is my program wrong?
  doublemaze play                   the game, in a browser
  doublemaze solve --help           --json, --engine, --jobs and more

Exit status: 0 done, 1 a negative verdict, 2 unusable input or arguments.
The puzzle is Jutge.org problem P62313, by Jordi Petit.`;

async function run(args: string[]): Promise<number> {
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
  for (const group of [defineSolving, defineShowing, defineGenerating, defineJudging, definePlaying]) group(define);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : 2;
  }
  return status;
}

export function runProgram(args: string[]): void {
  exitAfter(run(args));
}
