import type { CommandUnknownOpts } from "commander";
import { counted, printable } from "../../common/wording.js";
import { describeProblem } from "../../formats/problem.js";
import { isProblem } from "../../formats/reader.js";
import type { Format } from "../../formats/reporter.js";
import { fromOption, newCommand } from "../flags.js";
import { itemsIn } from "../io/boards.js";
import { CommandError, exitAfter } from "../io/errors.js";
import { note, print, settleStatus } from "../io/output.js";
import { expandPatterns, openSource } from "../io/source.js";

interface Options {
  readonly from?: Format;
  readonly strict?: boolean;
}

/** Returns the number of problems. A note about skipped text is not one. */
async function checkFile(path: string, { from, strict }: Options): Promise<number> {
  const source = openSource(path);
  let puzzles = 0;
  let problems = 0;
  for await (const item of itemsIn(source, { format: from, strict })) {
    if (!isProblem(item)) puzzles++;
    else if (item.severity === "note") note(describeProblem(source.name, item));
    else {
      problems++;
      settleStatus(1);
      print(`${describeProblem(source.name, item)}\n`);
    }
  }
  print(
    `${printable(source.name)}: ${problems > 0 ? counted(problems, "problem") : `ok, ${counted(puzzles, "puzzle")}`}\n`,
  );
  return problems;
}

async function run(files: string[], options: Options): Promise<number> {
  let status = 0;
  for (const path of files.length > 0 ? expandPatterns(files) : ["-"]) {
    try {
      if ((await checkFile(path, options)) > 0) status = Math.max(status, 1);
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      note(error.message);
      status = 2;
      settleStatus(status);
    }
  }
  return status;
}

export const command: CommandUnknownOpts = newCommand(
  "check",
  "list every problem in the files; exit 1 if there is any",
  ["--strict tests/*.inp"],
)
  .argument("[FILE...]")
  .option("--strict", "also enforce the judge's exact layout and promises")
  .addOption(fromOption())
  .action((files, options) => exitAfter(run(files, options)));
