// The judge's two runtimes: Bun from its package, and a Node 18, which is installed if need be.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));
const NODE_18_FOLDER = join(MODULES, ".cache/node-18");

/** Each platform's program is in a package of its own. Bun's install script, if it is allowed to run, moves it. */
export function findBun() {
  const name = process.platform === "win32" ? "bun.exe" : "bun";
  const unmoved = readdirSync(join(MODULES, "@oven")).map((platform) => join(MODULES, "@oven", platform, "bin", name));
  const programs = [...unmoved, join(MODULES, "bun/bin/bun.exe")];
  const working = programs.find((program) => spawnSync(program, ["--version"]).status === 0);
  if (!working) throw new Error("The bun package has no program that runs here.");
  return working;
}

const INSTALLERS = [
  ["micromamba", "create", "-q", "-y", "-p", NODE_18_FOLDER, "-c", "conda-forge", "nodejs=18"],
  ["npm", "install", "--silent", "--ignore-scripts=false", "--prefix", NODE_18_FOLDER, "node@18"],
];

export function findNode18() {
  const places = ["bin/node", "node_modules/node/bin/node"].map((path) => join(NODE_18_FOLDER, path));
  const find = () => process.env.NODE18_PATH ?? places.find((path) => existsSync(path));
  for (const [command, ...args] of INSTALLERS) if (!find()) spawnSync(command, args, { stdio: ["ignore", 2, 2] });
  if (!find()) throw new Error("No Node 18 could be installed. Set NODE18_PATH to one.");
  return find();
}

/** A command under the cap on addresses that the judge's driver asks for, where WebAssembly gets no memory. */
export const capped = (...command) => ["sh", "-c", 'ulimit -v 2097152; exec "$@"', "sh", ...command];

/** Builds a TypeScript submission as the judge does, and returns the executable. */
export function compileWithBun(source, folder) {
  const { status, stderr } = spawnSync(findBun(), ["build", "--compile", source, "--outfile", "program"], {
    cwd: folder,
  });
  if (status !== 0) throw new Error(`Bun refused it: ${stderr}`);
  return join(folder, "program");
}
