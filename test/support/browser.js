// Finds the browsers, or installs them. It never gives up silently.
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";
import { installFromDebian, runInstaller } from "./debian.js";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const onPath = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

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
  if (!findChromium()) runInstaller(process.execPath, "node_modules/playwright-core/cli.js", "install", "chromium");
}

export function launchBrowser() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium was found or could be installed. Set CHROMIUM_PATH to one.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
