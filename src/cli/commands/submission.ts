import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { type CommandUnknownOpts, Option } from "commander";
import { printable } from "../../common/wording.js";
import { newCommand } from "../flags.js";
import { exitAfter, fail } from "../io/errors.js";
import { note, print } from "../io/output.js";
import { saveFile } from "../io/save.js";
import { shippedPath } from "../runtime.js";

type Language = "javascript" | "typescript";

interface Options {
  readonly language?: Language;
  readonly output?: string;
  readonly force?: boolean;
}

const FILES = { javascript: "submission.cjs", typescript: "submission.ts.txt" };
const NAMES = { javascript: "JavaScript", typescript: "TypeScript" };

function languageOf(path: string): Language | undefined {
  if (/\.[cm]?ts$/i.test(path)) return "typescript";
  return /\.[cm]?js$/i.test(path) ? "javascript" : undefined;
}

async function run({ language: named, output, force }: Options): Promise<number> {
  if (force && output === undefined) fail("--force goes with --output", "Leave it out, or add --output FILE.");
  const byEnding = languageOf(output ?? "");
  const language = named ?? byEnding ?? "javascript";
  const ending = extname(output ?? "");
  if (byEnding !== language && !/^(\.txt)?$/i.test(ending))
    fail(
      `the file is ${NAMES[language]}, so its name cannot end in ${printable(ending)}`,
      "End it in .js for JavaScript, or in .ts for TypeScript. There is no file in any other language.",
    );
  const source = readFileSync(shippedPath(FILES[language]), "utf8");
  if (output === undefined || output === "-") print(source);
  else {
    saveFile(output, source, force);
    note(`Wrote ${printable(output)}. Submit it as ${NAMES[language]}.`);
  }
  return 0;
}

export const command: CommandUnknownOpts = newCommand("submission", "make a one-file solution to submit to the judge", [
  "--output program.ts",
  "--output program.js",
])
  .addOption(
    new Option(
      "--language <name>",
      "typescript runs on Bun, which starts far sooner than Node (default: by the ending of --output, or javascript)",
    ).choices(["javascript", "typescript"]),
  )
  .option("--output <file>", "write it there (default: print it)")
  .option("--force", "let --output overwrite a file")
  .action((options) => exitAfter(run(options)));
