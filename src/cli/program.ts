// Parses the command line and runs the command that it names.
import { Command, CommanderError, type CommandUnknownOpts } from "commander";
import { printable } from "../common/wording.js";
import { exitWith } from "./io/errors.js";
import { note, print } from "./io/output.js";
import { NODE_RANGES, requireNode } from "./node-version.js";
import { COMMAND_NAMES } from "./suggestions.js";

type CommandName = (typeof COMMAND_NAMES)[number];

const COMMANDS: Record<CommandName, () => Promise<{ command: CommandUnknownOpts }>> = {
  solve: () => import("./commands/solve.js"),
  check: () => import("./commands/check.js"),
  convert: () => import("./commands/convert.js"),
  submission: () => import("./commands/submission.js"),
  replay: () => import("./commands/replay.js"),
  show: () => import("./commands/show.js"),
  analyze: () => import("./commands/analyze.js"),
  generate: () => import("./commands/generate.js"),
  stress: () => import("./commands/stress.js"),
  grade: () => import("./commands/grade.js"),
  play: () => import("./commands/play.js"),
};

/** Set by the build. */
declare const VERSION: string;

const EPILOGUE = `
Without a command, doublemaze solves. A FILE of - or none is standard input.

Examples:
  doublemaze sample.inp             the least number of moves, or OOPS
  doublemaze --moves sample.inp     with the route
  doublemaze stress sol.cpp         why is my program wrong?
  doublemaze play                   the game, in a browser
  doublemaze solve --help           --json, --engine, --jobs and more

Exit status: 0 done, 1 a negative verdict, 2 unusable input or arguments.
The puzzle is Jutge.org problem P62313, by Jordi Petit.`;

/** A command's code is loaded only if the call could run it, or could list it in the help. */
function commandsFor(args: string[]): CommandName[] {
  const mayListAll = args.some((arg) => /^(help|-h|--help)$/.test(arg));
  return COMMAND_NAMES.filter((name) => mayListAll || name === "solve" || args.includes(name));
}

async function parseAndRun(args: string[]): Promise<void> {
  const program = new Command("doublemaze")
    .description("Two balls, two mazes, one key: solve, make, test and play Doublemaze puzzles.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      writeOut: print,
      writeErr: (text) => note(text.trimEnd().split("\n").map(printable).join("\n")),
    })
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText("after", EPILOGUE)
    .hook("preAction", (_, command) => {
      if (/^(stress|grade)$/.test(command.name())) requireNode(NODE_RANGES.toTestPrograms, command.name());
    });
  for (const name of commandsFor(args)) {
    const { command } = await COMMANDS[name]();
    program.addCommand(command.copyInheritedSettings(program), { isDefault: name === "solve" });
  }
  program.parse(args, { from: "user" });
}

/** The command that runs ends the process. */
export function runProgram(args: string[]): void {
  parseAndRun(args).catch((error) => {
    // The parser has printed its own message.
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
    exitWith(error);
  });
}
