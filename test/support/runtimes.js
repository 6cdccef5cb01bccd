// Bun, other Nodes and the Windows builds. Each is installed under node_modules/.cache when a test first asks for it.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CACHE = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));
const BUN_VERSION = "1.5.0";

const runs = (program) => spawnSync(program, ["--version"]).status === 0;
const fromNpm =
  (spec, ...flags) =>
  (folder) => ["npm", "install", "--silent", ...flags, "--prefix", folder, spec];
const fromConda =
  (...specs) =>
  (folder) => ["micromamba", "create", "-q", "-y", "-p", folder, "-c", "conda-forge", ...specs];

/**
 * The first of `programsIn(folder)` that works, after trying each installer in turn if there is none.
 * The folder gets its name only when it is complete, so two test files may ask at once.
 */
function installed(name, installers, programsIn, works = runs) {
  const folder = join(CACHE, name);
  for (const installer of installers) {
    if (existsSync(folder)) break;
    mkdirSync(CACHE, { recursive: true });
    const staging = mkdtempSync(`${folder}-`);
    const [command, ...args] = installer(join(staging, name));
    spawnSync(command, args, { stdio: ["ignore", 2, 2] });
    try {
      if (programsIn(join(staging, name)).some(works)) renameSync(join(staging, name), folder);
    } catch (error) {
      if (!existsSync(folder)) throw error;
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  }
  const program = programsIn(folder).find(works);
  if (!program) throw new Error(`${name} could not be installed in ${CACHE}.`);
  return program;
}

export function findBun() {
  // Each platform's program is in a package of its own, where it stays since no install script runs.
  return installed(`bun-${BUN_VERSION}`, [fromNpm(`bun@${BUN_VERSION}`, "--ignore-scripts")], (folder) => {
    const platforms = join(folder, "node_modules/@oven");
    const name = process.platform === "win32" ? "bun.exe" : "bun";
    return existsSync(platforms) ? readdirSync(platforms).map((each) => join(platforms, each, "bin", name)) : [];
  });
}

/** `version` is like "20.19.0" or "18". "latest" is the newest at the time when it is first installed. */
export function findNode(version) {
  const installers = [
    fromNpm(`node@${version}`, "--ignore-scripts=false"),
    fromConda(version === "latest" ? "nodejs" : `nodejs=${version}`),
  ];
  return installed(`node-${version}`, installers, (folder) =>
    ["node_modules/node/bin/node", "bin/node"].map((path) => join(folder, path)),
  );
}

/** The folder with node.exe and python.exe. */
export function findWindowsBuilds() {
  const installer = fromConda("--platform", "win-64", "nodejs=20", "python=3.11");
  return dirname(installed("windows", [installer], (folder) => [join(folder, "node.exe")], existsSync));
}

export const findNode18 = () => process.env.NODE18_PATH ?? findNode("18");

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
