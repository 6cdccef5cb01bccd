// Lets each command of the README work alone on a fresh clone: installs what is missing, then builds.
// It prints to standard error only, as standard output belongs to the command that follows.
// It keeps to the syntax of Node 12, so that an old Node is told that it is too old.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`Building doublemaze needs Node 20.19 or later, and this is Node ${process.versions.node}.`);
  console.error("Get the LTS version from https://nodejs.org/en/download.");
  process.exit(2);
}

const INSTALLED = "node_modules/.package-lock.json";
const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const hasEveryPackage = Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
  existsSync(`node_modules/${name}`),
);
const isCurrent = () => existsSync(INSTALLED) && statSync(INSTALLED).mtimeMs >= statSync("package-lock.json").mtimeMs;
/** npm runs this after it installs, and has then installed just what it was told to. */
const followsInstall =
  process.env.npm_lifecycle_event === "prepare" && !/^(pack|publish|run)/.test(process.env.npm_command);

function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status || 1);
}

if (followsInstall && !hasEveryPackage)
  console.error("Not built, as the build's tools were left out. npm run build adds them.");
else {
  if (!followsInstall && !(hasEveryPackage && isCurrent()))
    run("npm ci --include=dev --ignore-scripts --dry-run=false");
  run("node scripts/build.mjs");
}
