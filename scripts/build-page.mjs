// Builds the game into dist/web.
import { readFileSync, writeFileSync } from "node:fs";
import { build as bundle } from "esbuild";
import { build } from "vite";

/** docs/game-reference.md states these as the oldest browsers that work. */
const target = ["chrome111", "firefox114", "safari16.4"];

export async function buildPage() {
  await build({
    root: "web",
    base: "./",
    configFile: false,
    logLevel: "warn",
    build: {
      target,
      outDir: "../dist/web",
      assetsDir: "",
      emptyOutDir: true,
      modulePreload: false,
      license: { fileName: "licences.txt" },
    },
  });
  // Some licences come with CRLF. Git would convert it, and the file would no longer match its hash on a site.
  const licences = "dist/web/licences.txt";
  writeFileSync(licences, readFileSync(licences, "utf8").replace(/\r\n?/g, "\n"));
  // Apart from the rest, as its name must never change.
  await bundle({ entryPoints: ["web/service-worker.ts"], outfile: "dist/web/offline.js", format: "iife", target });
}
