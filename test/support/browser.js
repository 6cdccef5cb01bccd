// Finds the browsers, or installs them. It never gives up silently.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

function run(command, ...args) {
  spawnSync(command, args, { stdio: ["ignore", 2, 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

function installFromDebian(...packages) {
  if (process.getuid?.() !== 0) return;
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-qq", "-y", "--no-install-recommends", ...packages);
}

/** `programs` maps each program to the Debian packages that it needs. Returns their paths. */
export function debianPrograms(programs) {
  const names = Object.keys(programs);
  if (!names.every((name) => onPath(name))) installFromDebian(...Object.values(programs).flat());
  const missing = names.filter((name) => !onPath(name));
  if (missing.length > 0) throw new Error(`Install ${missing.flatMap((name) => programs[name]).join(" ")} first.`);
  return names.map((name) => onPath(name));
}

function findChromium() {
  return process.env.CHROMIUM_PATH ?? onPath(...CHROMIUM_NAMES) ?? [chromium.executablePath()].find(existsSync);
}

/** Runs once, before any test file, so that none starts a browser that another is still installing. */
export function setup() {
  if (!findChromium()) installFromDebian("chromium", "fonts-dejavu-core");
  if (!findChromium()) run(process.execPath, "node_modules/playwright-core/cli.js", "install", "chromium");
}

export function launchBrowser() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium was found or could be installed. Set CHROMIUM_PATH to one.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
