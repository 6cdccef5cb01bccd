// Builds everything into dist/: the kernel, the library with its types, the command, the judge file and the game.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deflateRawSync } from "node:zlib";
import asc from "assemblyscript/asc";
import { build } from "esbuild";
import { buildPage } from "./build-page.mjs";
import { buildSubmissions } from "./build-submission.mjs";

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
  const { error } = await asc.main(["src/search/kernel/exports.ts", ...flags.split(" ")], {
    readFile,
    writeFile,
    stderr: process.stderr,
  });
  if (error) throw error;
  const constant = (name, bytes) => `export const ${name}: string = "${Buffer.from(bytes).toString("base64")}";\n`;
  // The file to submit has a limit on its size, and Node's zlib at hand.
  const deflated = deflateRawSync(binary, { level: 9 });
  writeFileSync(
    "src/search/kernel.generated.ts",
    constant("KERNEL_BASE64", binary) + constant("KERNEL_DEFLATED_BASE64", deflated),
  );
}

// minifySyntax also writes constants into the code. V8 cannot fold them itself, as a bundle turns them into variables.
function bundle(entry, outfile, options) {
  return build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    packages: "external",
    minifySyntax: true,
    target: "node20",
    ...options,
  });
}

// CommonJS starts sooner than ESM, and `import()` becomes a lazy `require`.
const forNode = { platform: "node", format: "cjs", supported: { "dynamic-import": false } };

/** A small program that starts the command's bundle with the functions of src/cli/launch.ts. */
function launcher(outfile, code, options) {
  const contents = `import { compileCommand, loadCommand } from "./src/cli/launch.ts";\n${code}`;
  return bundle("", outfile, { ...forNode, ...options, entryPoints: [], stdin: { contents, resolveDir: "." } });
}

/** V8 compiles a function when it first runs, so the bytecode is taken after solving the sample. */
async function buildBytecode() {
  const code = `const script = compileCommand();
    process.on("exit", () => require("node:fs").writeFileSync("dist/command.bytecode", script.createCachedData()));
    loadCommand(script).runCommand(["examples/sample.inp"]);`;
  await launcher("dist/warm-up.cjs", code);
  execFileSync(process.execPath, ["dist/warm-up.cjs"]);
  rmSync("dist/warm-up.cjs");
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
  bundle("src/cli/main.ts", "dist/command.cjs", { ...forNode, define: { VERSION: JSON.stringify(version) } }),
  launcher("dist/cli.cjs", "loadCommand().runCommand(process.argv.slice(2));", {
    banner: { js: "#!/usr/bin/env node" },
  }),
  launcher("dist/worker.cjs", "loadCommand().runWorker();"),
]);
await buildBytecode();
await buildSubmissions(version);
await buildPage();
chmodSync("dist/cli.cjs", 0o755);
buildTypes();
