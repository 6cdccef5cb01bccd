import { readFileSync } from "node:fs";
import { type CommandUnknownOpts, Option } from "commander";
import { printable } from "../../common/wording.js";
import { newCommand } from "../flags.js";
import { exitAfter, fail } from "../io/errors.js";
import { note, print } from "../io/output.js";
import { saveFile } from "../io/save.js";
import { shippedPath } from "../runtime.js";

interface Options {
  readonly language: "javascript" | "typescript";
  readonly output?: string;
  readonly force?: boolean;
}

const FILES = { javascript: "submission.cjs", typescript: "submission.ts.txt" };

async function run({ language, output, force }: Options): Promise<number> {
  if (force && output === undefined) fail("--force goes with --output", "Leave it out, or add --output FILE.");
  const source = readFileSync(shippedPath(FILES[language]), "utf8");
  if (output === undefined || output === "-") print(source);
  else {
    saveFile(output, source, force);
    note(`Wrote ${printable(output)}. Submit it as ${language === "typescript" ? "TypeScript" : "JavaScript"}.`);
  }
  return 0;
}

export const command: CommandUnknownOpts = newCommand("submission", "make a one-file solution to submit to the judge", [
  "--language typescript --output program.ts",
  "--output program.js",
])
  .addOption(
    new Option("--language <name>", "typescript runs on Bun, which starts far sooner than Node")
      .choices(["javascript", "typescript"])
      .default("javascript"),
  )
  .option("--output <file>", "write it there (default: print it)")
  .option("--force", "let --output overwrite a file")
  .action((options) => exitAfter(run(options)));
