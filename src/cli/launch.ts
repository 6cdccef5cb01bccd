// Runs the command's bundle from the bytecode that the build kept, which saves a third of what a small input costs
// beyond Node's own start. Another version of Node turns the bytecode down, and compiles the bundle as usual.
import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import type * as entries from "./main.js";
import { shippedPath } from "./runtime.js";

/** `bytecode` is left out only by the build, which makes it. */
export function compileCommand(bytecode?: Buffer): Script {
  const filename = shippedPath("command.cjs");
  const source = `(function (module, require, __dirname) {${readFileSync(filename)}\n})`;
  return new Script(source, { filename, cachedData: bytecode });
}

export function loadCommand(script = compileCommand(readFileSync(shippedPath("command.bytecode")))): typeof entries {
  const loaded = { exports: {} as typeof entries };
  script.runInThisContext()(loaded, require, __dirname);
  return loaded.exports;
}
