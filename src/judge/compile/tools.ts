// Finds a language's compiler or interpreter on this machine.
import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { printable } from "../../common/wording.js";
import { NotInstalledError } from "../run/errors.js";
import { findExecutable } from "./executable.js";
import { COMPILE_SECONDS, type Toolchain } from "./job.js";

const PYTHON_NAMES = process.platform === "win32" ? ["py", "python", "python3"] : ["python3"];
const PYTHON_PLACES = `import json, site, sys
print(json.dumps([sys.executable, site.getuserbase(), site.getusersitepackages(), sys.base_prefix + "/lib"]))`;
const knownAnswers = new Map<string, string | undefined>();

/** What a tool says of itself in the user's folder, where a version manager picks the version. Nothing if it fails. */
function ask(tool: string, ...args: string[]): string | undefined {
  const key = JSON.stringify([tool, args]);
  if (knownAnswers.has(key)) return knownAnswers.get(key);
  const { status, stdout, stderr } = spawnSync(tool, args, { timeout: 1000 * COMPILE_SECONDS, encoding: "utf8" });
  return knownAnswers.set(key, status === 0 ? stdout || stderr : undefined).get(key);
}

/** Java 8 knows only the short flag. */
export const versionFlag = (tool: string): string => (basename(tool).startsWith("java") ? "-version" : "--version");

/** The first of these names that works. macOS and Windows come with stubs, which only say how to install the tool. */
export function findTool(names: readonly string[], hint = `Install ${names[0]}.`): string {
  const paths = names.flatMap((name) => findExecutable(name) ?? []);
  const working = paths.find((path) => ask(path, versionFlag(path)) !== undefined);
  if (working) return working;
  if (paths.length === 0) throw new NotInstalledError(`${names[0]} is not installed, or not on PATH`, hint);
  throw new NotInstalledError(`${printable(paths[0])} does not work, and may be only a stub`, hint);
}

/** Looks behind a version manager's stand-in, which needs the user's home and variables. */
export function findPython(): Toolchain {
  const python = findTool(PYTHON_NAMES, "Install Python 3.");
  // -I keeps the files of the user's folder from being imported.
  const places = /^\[.*\]/m.exec(ask(python, "-I", "-c", PYTHON_PLACES) ?? "");
  if (!places) throw new NotInstalledError(`${printable(python)} does not work`, "Install Python 3.");
  const [interpreter, PYTHONUSERBASE, ...libraries]: string[] = JSON.parse(places[0]);
  return { tools: [interpreter], libraries, env: { PYTHONUSERBASE } };
}

/** The same for javac and java. */
export function findJava(): Toolchain {
  const found = ["javac", "java"].map((name) => findTool([name], "Install a JDK."));
  const home = /^ *java\.home = (.*)/m.exec(ask(found[1], "-XshowSettings:properties", "-version") ?? "")?.[1];
  return { tools: found.map((tool) => (home && findExecutable(join(home, "bin", basename(tool)))) || tool) };
}
