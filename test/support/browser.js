// Finds Chromium, or installs it. It never gives up silently.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "./files.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function findBrowser() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function installBrowser() {
  const run = (command, ...args) =>
    spawnSync(command, args, { stdio: ["ignore", 2, 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  if (process.getuid?.() === 0) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "chromium");
  }
  if (!findBrowser()) run(process.execPath, join(ROOT, "node_modules/playwright-core/cli.js"), "install", "chromium");
  return findBrowser();
}

export function launchBrowser() {
  const executablePath = findBrowser() ?? installBrowser();
  if (!executablePath) throw new Error("No Chromium was found or could be installed. Set CHROMIUM_PATH to one.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
