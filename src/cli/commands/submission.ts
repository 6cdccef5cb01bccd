import { readFileSync } from "node:fs";
import { printable } from "../../common/wording.js";
import { fail } from "../io/errors.js";
import { note, print } from "../io/output.js";
import { saveFile } from "../io/save.js";
import { shippedPath } from "../runtime.js";

interface Options {
  readonly language: "javascript" | "typescript";
  readonly output?: string;
  readonly force?: boolean;
}

const FILES = { javascript: "submission.cjs", typescript: "submission.ts.txt" };

export async function run({ language, output, force }: Options): Promise<number> {
  if (force && output === undefined) fail("--force goes with --output", "Leave it out, or add --output FILE.");
  const source = readFileSync(shippedPath(FILES[language]), "utf8");
  if (output === undefined || output === "-") print(source);
  else {
    saveFile(output, source, force);
    note(`Wrote ${printable(output)}. Submit it as ${language === "typescript" ? "TypeScript" : "JavaScript"}.`);
  }
  return 0;
}
