// Builds everything into dist/: the kernel, the library with its types, the command, the judge file and the game.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import asc from "assemblyscript/asc";
import { build } from "esbuild";
import { buildPage } from "./build-page.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

async function buildKernel() {
  let binary;
  const flags = "-O3 --noAssert --runtime stub --enable simd --use abort= -o kernel.wasm";
  // The files that both engines share import as TypeScript does, with ".js".
  const readFile = (name) => {
    const path = name.replace(".js.ts", ".ts");
    return existsSync(path) ? readFileSync(path, "utf8") : null;
  };
  const writeFile = (_name, contents) => {
    binary = contents;
  };
  const { error } = await asc.main(["src/search/kernel/index.ts", ...flags.split(" ")], {
    readFile,
    writeFile,
    stderr: process.stderr,
  });
  if (error) throw error;
  const base64 = Buffer.from(binary).toString("base64");
  writeFileSync("src/search/kernel.generated.ts", `export const KERNEL_BASE64: string = "${base64}";\n`);
}

function bundle(entry, outfile, options) {
  return build({ entryPoints: [entry], outfile, bundle: true, packages: "external", target: "node20", ...options });
}

// CommonJS starts sooner than ESM, and `import()` becomes a lazy `require`.
const forNode = { platform: "node", format: "cjs", supported: { "dynamic-import": false } };

const JUDGE_BANNER = `// Doublemaze (Jutge.org P62313, by Jordi Petit), solved by doublemaze ${version}. MIT licence.
// A lenient reader, then A* backward from the flags, on bit planes.`;

/** Without its comments and with tabs, the bundle fits the judge's limit and keeps its names and layout. */
async function buildJudgeFile() {
  const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } };
  const { outputFiles } = await bundle("src/judge/main.ts", "", {
    ...forNode,
    target: "node18",
    supported: { "regexp-unicode-property-escapes": true },
    tsconfigRaw,
    write: false,
  });
  const code = outputFiles[0].text
    .replace(/^ *\/\*\*[\s\S]*?\*\/\n|^ +\/\/.*\n|\/\* @__PURE__ \*\/ /gm, "")
    .replace(/^\/\/ src\/.*\/(.*)\.ts$/gm, "// $1")
    .replace(/\breturn void 0;/g, "return;")
    .replace(/\(0, (import_node_fs\d*\.\w+)\)/g, "$1")
    .replaceAll("import_node_", "")
    .replace(/^( {2})+/gm, (indent) => "\t".repeat(indent.length / 2));
  writeFileSync("dist/submission.cjs", `${JUDGE_BANNER}\n"use strict";\n${code}`);
}

/** Keeps only the declarations that the public ones lead to. */
function buildTypes() {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
  const needed = new Set([join("dist/types/index.d.ts")]);
  for (const file of needed) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/"(\..*)\.js"/g))
      needed.add(join(dirname(file), `${path}.d.ts`));
  }
  for (const name of readdirSync("dist/types", { recursive: true })) {
    if (name.endsWith(".d.ts") && !needed.has(join("dist/types", name))) rmSync(join("dist/types", name));
  }
}

rmSync("dist", { recursive: true, force: true });
await buildKernel();
await Promise.all([
  bundle("src/index.ts", "dist/index.js", { platform: "neutral", format: "esm" }),
  bundle("src/cli/main.ts", "dist/cli.cjs", {
    ...forNode,
    banner: { js: "#!/usr/bin/env node" },
    define: { VERSION: JSON.stringify(version) },
  }),
  bundle("src/cli/threads/worker.ts", "dist/worker.cjs", forNode),
]);
await buildJudgeFile();
await buildPage();
chmodSync("dist/cli.cjs", 0o755);
buildTypes();
