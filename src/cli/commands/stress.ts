import { constants } from "node:os";
import { freshSeed } from "../../generate/random.js";
import { printable } from "../../puzzle/words.js";
import { Program } from "../../stress/program.js";
import { describeResult, resultAsJson } from "../../stress/report.js";
import { stress } from "../../stress/stress.js";
import { fail } from "../io/failure.js";
import { note, print, settleStatus } from "../io/output.js";
import { Progress } from "../io/progress.js";
import { checkFree, saveFiles } from "../io/save.js";
import { terminalStyle } from "../io/terminal.js";

interface Options {
  readonly count?: number;
  readonly timeout?: number;
  readonly seed?: number;
  readonly save?: string;
  readonly force?: boolean;
  readonly json?: boolean;
  readonly ascii?: boolean;
}

const SAVED = ["counterexample.inp", "counterexample.cor"];

function explainStartError(file: string, error: NodeJS.ErrnoException): never {
  if (!error.syscall?.startsWith("spawn")) throw error;
  const cannot = `cannot start ${printable(file)}`;
  if (/\.(c|cc|cpp|java|rs)$/.test(file)) fail(`${cannot}: it is source code`, "Compile it, and name the program.");
  if (error.code === "ENOENT") {
    const hint = file.includes(" ")
      ? "No shell is used, so leave out the quotes."
      : "A program in this folder needs ./ before it.";
    fail(`${cannot}: not found`, hint);
  }
  return fail(
    `${cannot}: it is not a program that can be run (${error.code})`,
    "Compile it first, or name its interpreter, as in python3 sol.py.",
  );
}

export async function run(command: string[], options: Options): Promise<number> {
  const { count = 3000, timeout, seed = freshSeed(), save, force } = options;
  if (command[0] === "") fail("the command to test is empty", "Name it after --, as in doublemaze stress -- ./a.out.");
  if (save !== undefined) checkFree(save, SAVED, force);
  if (options.seed === undefined) note(`seed: ${seed}`);
  const program = new Program(command);
  const progress = new Progress();
  process.on("exit", () => {
    program.dispose();
    progress.end();
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  const onProgress = (text: string): void => progress.update(() => text);
  const result = await stress(program, { seed, count, timeout, onProgress }).catch((error) =>
    explainStartError(command[0], error),
  );
  const status = result.failure ? 1 : 0;
  settleStatus(status);
  // Neither a closed pipe nor a full disk may cost the other its copy of the result.
  try {
    if (result.failure && save !== undefined) {
      const { input, expected } = result.failure.trial;
      saveFiles(save, { [SAVED[0]]: input, [SAVED[1]]: expected }, force);
      note(`Saved ${SAVED.join(" and ")} in ${printable(save)}.`);
    }
  } finally {
    print(options.json ? resultAsJson(result, seed) : describeResult(result, terminalStyle(options.ascii)));
  }
  return status;
}
