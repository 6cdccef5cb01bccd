// The command starts here. The build puts program.ts, with every other command, in a bundle that solving never reads.
import { type SolveOptions, solveFiles } from "./batch/solve-files.js";
import { exitAfter, exitWith } from "./io/errors.js";
import { NODE_RANGES, requireNode } from "./node-version.js";

/**
 * Reads the commonest calls, as the option parser takes longer to load than the sample to solve.
 * Undefined for anything else, and for any bare word, which may be a command.
 */
function readPlainSolve(args: string[]): { files: string[]; options: SolveOptions } | undefined {
  const files: string[] = [];
  const options: SolveOptions = {};
  for (let index = args[0] === "solve" ? 1 : 0; index < args.length; index++) {
    const arg = args[index];
    if (arg === "--moves") options.moves = true;
    else if (arg === "--json") options.json = true;
    else if (arg === "--jobs" && /^[1-9]\d?$/.test(args[index + 1])) options.jobs = Number(args[++index]);
    else if (/^(-.|[a-z]*$)/.test(arg)) return undefined;
    else files.push(arg);
  }
  return { files, options };
}

async function main(args: string[]): Promise<void> {
  requireNode(NODE_RANGES.toSolve, "this program");
  const plain = readPlainSolve(args);
  if (plain) exitAfter(solveFiles(plain.files, plain.options));
  else (await import("./program.js")).runProgram(args);
}

main(process.argv.slice(2)).catch(exitWith);
