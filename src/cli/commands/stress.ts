import type { CommandUnknownOpts } from "commander";
import { printable } from "../../common/wording.js";
import { freshSeed } from "../../generate/random.js";
import { fromCommand } from "../../judge/compile/command.js";
import { findExecutable, isScript, whyUnstartable } from "../../judge/compile/executable.js";
import type { CompileError } from "../../judge/compile/job.js";
import { fromSource, languageOf } from "../../judge/compile/languages.js";
import { examine, type StressResult } from "../../judge/find/examine.js";
import { testsInFolder } from "../../judge/inputs/test-folder.js";
import { resultAsJson } from "../../judge/report/json.js";
import { describeOutcome } from "../../judge/report/text.js";
import type { BuiltProgram } from "../../judge/run/program.js";
import type { Trial } from "../../judge/run/trial.js";
import { freshFolder } from "../../judge/run/workspace.js";
import {
  asciiOption,
  LANGUAGES,
  memoryOption,
  newCommand,
  seedOption,
  testsOption,
  timeoutOption,
  wholeNumber,
} from "../flags.js";
import { exitAfter, fail } from "../io/errors.js";
import { note, print, settleStatus, terminalStyle } from "../io/output.js";
import { checkFree, saveFiles } from "../io/save.js";
import { supervised } from "../io/supervised.js";

interface Options {
  readonly tests?: string;
  readonly count?: number;
  readonly timeout?: number;
  readonly memory?: number;
  readonly seed?: number;
  readonly save?: string;
  readonly force?: boolean;
  readonly json?: boolean;
  readonly ascii?: boolean;
}

const SAVED = ["inp", "cor", "out", "err"].map((ending) => `counterexample.${ending}`);

function refuseArgument(source: string, extra: string): never {
  return fail(
    `${printable(extra)} is one argument too many: stress takes ${printable(source)} alone`,
    languageOf(extra)
      ? "Test one program at a time, or several with doublemaze grade."
      : "It makes its own puzzles. To use yours, put them in a folder with their answers, and add --tests DIR.",
  );
}

/** A file in a language that we know is source, unless it is a script that runs by itself. */
async function prepare(command: string[], memoryMb: number | undefined): Promise<BuiltProgram | CompileError> {
  const [name, extra] = command;
  const language = languageOf(name);
  const path = findExecutable(name);
  // After --, the user means the script itself, and is told if it cannot start.
  const runsItself = path && isScript(path) && (process.argv.includes("--") || !whyUnstartable(name));
  if (!language || runsItself) {
    // In "node sol.js" the file still tells the language.
    const timeRule = command.map(languageOf).findLast(Boolean)?.timeRule;
    return { ...fromCommand(command, memoryMb), timeRule };
  }
  if (extra !== undefined) refuseArgument(name, extra);
  return fromSource(language, { path: name, name, folder: freshFolder(), memoryMb });
}

function saveTrial(folder: string, { input, expected, run }: Trial, force: boolean | undefined): void {
  const contents = [input, expected, run.stdout, run.stderr];
  saveFiles(folder, Object.fromEntries(SAVED.map((name, index) => [name, contents[index]])), force);
  note(`Saved counterexample.inp, .cor, .out and .err in ${printable(folder)}.`);
}

async function run(command: string[], options: Options): Promise<number> {
  const { count, timeout, seed = freshSeed(), save, force } = options;
  if (command[0] === "") fail("the program to test is empty", "Name it, as in doublemaze stress sol.cpp.");
  if (save !== undefined) checkFree(save, SAVED, force);
  const outcome = await supervised(async (progress): Promise<StressResult | CompileError> => {
    const tests = options.tests === undefined ? undefined : testsInFolder(options.tests, note);
    const built = await prepare(command, options.memory);
    if (!("launch" in built)) return built;
    if (options.seed === undefined) note(`seed: ${seed}`);
    return examine(built, { tests, seed, count, timeout, onProgress: (text) => progress.update(() => text) });
  });
  const isBuilt = "passed" in outcome;
  const status = isBuilt && !outcome.failure ? 0 : 1;
  settleStatus(status);
  // Saving comes first, as a closed pipe ends the process; and the report is printed even if saving fails.
  try {
    if (isBuilt && outcome.failure && save !== undefined) saveTrial(save, outcome.failure.trial, force);
  } finally {
    print(options.json ? resultAsJson(outcome, seed) : describeOutcome(outcome, terminalStyle(options.ascii)));
  }
  return status;
}

export const command: CommandUnknownOpts = newCommand(
  "stress",
  "test a program, and say why it is wrong; exit 1 if it is",
  ["sol.cpp", "--save bug sol.py", "--json --seed 1 -- ./a.out"],
)
  .argument("<COMMAND...>")
  .usage("[options] SOURCE | -- COMMAND [ARG...]")
  .option("--count <n>", "how many random puzzles join the test suite (default: 3000, as time allows)", wholeNumber(0))
  .addOption(timeoutOption())
  .addOption(memoryOption())
  .addOption(seedOption())
  .option("--save <dir>", "write counterexample.inp, .cor, .out and .err there")
  .option("--force", "let --save overwrite files")
  .option("--json", "print one JSON object with the verdict, diagnosis and counterexample")
  .addOption(asciiOption())
  .addOption(testsOption())
  .addHelpText(
    "after",
    `\nA SOURCE is one file in ${LANGUAGES}.\nThe program runs with your own rights: only grade has a sandbox.`,
  )
  .action((words, options) => exitAfter(run(words, options)));
