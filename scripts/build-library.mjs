// Builds the library and its types.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";

const importsOf = (file) =>
  [...readFileSync(file, "utf8").matchAll(/"(\..*)\.js"/g)].map(([, path]) => join(dirname(file), path));

/**
 * Each module that the index names is an entry too, which splits the code by what needs it. An app's bundler drops an
 * unused file whole, where in one large file it would have to keep every table and pattern.
 */
async function buildCode() {
  const { outputFiles } = await build({
    entryPoints: ["src/index", ...new Set(importsOf("src/index.ts"))].map((path) => `${path}.ts`),
    outdir: "dist",
    chunkNames: "library/[hash]",
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "node20",
    minifySyntax: true,
    // jsonc-parser goes inside, from its ESM build: Node cannot load that one, and bundlers break its other.
    platform: "neutral",
    mainFields: ["module"],
    external: ["pure-rand"],
  });
  mkdirSync("dist/library");
  const isWanted = ({ path }) => path === resolve("dist/index.js") || dirname(path) === resolve("dist/library");
  // No chunk has side effects, so an import that names nothing would only make an app's bundler warn.
  for (const { path, text } of outputFiles.filter(isWanted)) writeFileSync(path, text.replace(/^import ".*";\n/gm, ""));
  copyFileSync("node_modules/jsonc-parser/LICENSE.md", "dist/library/jsonc-parser-licence.md");
}

/** Keeps only the declarations that the public ones lead to. */
async function buildTypes() {
  const args = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"];
  const [status] = await once(spawn(process.execPath, args, { stdio: "inherit" }), "exit");
  if (status !== 0) throw new Error("The library's types do not compile.");
  const needed = new Set([join("dist/types/index.d.ts")]);
  for (const file of needed) for (const path of importsOf(file)) needed.add(`${path}.d.ts`);
  for (const name of readdirSync("dist/types", { recursive: true })) {
    if (name.endsWith(".d.ts") && !needed.has(join("dist/types", name))) rmSync(join("dist/types", name));
  }
}

export async function buildLibrary() {
  await Promise.all([buildCode(), buildTypes()]);
}
