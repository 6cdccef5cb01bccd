import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./files.js";

/** Packs the project, and installs the tarball in an empty folder. */
export function installTarball(project) {
  execFileSync("npm", ["pack", "--silent", "--pack-destination", project], { cwd: ROOT });
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
  execFileSync("npm", ["install", "--silent", "--prefer-offline", `./${tarball}`], { cwd: project });
}
