// Lets each command of the README work alone on a fresh clone: installs what is missing, then builds.
// It prints to standard error only, as standard output belongs to the command that follows.
import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

const INSTALLED = "node_modules/.package-lock.json";
const isInstalled = existsSync(INSTALLED) && statSync(INSTALLED).mtimeMs >= statSync("package-lock.json").mtimeMs;
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

if (!isInstalled) run("npm ci --include=dev --ignore-scripts");
run("node scripts/build.mjs");
