// Builds dist/. A step runs only if one of its inputs or outputs has changed since it last ran.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const RECORDS = "node_modules/.cache/doublemaze";
const TOOLS = ["package.json", "package-lock.json", "tsconfig.json"];
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

const KERNEL = {
  name: "kernel",
  inputs: [
    "src/search/kernel",
    "src/search/outcome.ts",
    "src/search/plans.ts",
    "src/puzzle/constants.ts",
    "scripts/build-kernel.mjs",
  ],
  outputs: ["src/search/kernel.generated.ts"],
  run: async () => (await import("./build-kernel.mjs")).buildKernel(),
};
const AFTER_KERNEL = [
  {
    name: "library",
    inputs: ["src", "tsconfig.types.json", "scripts"],
    outputs: ["dist/index.js", "dist/library", "dist/types"],
    run: async () => (await import("./build-library.mjs")).buildLibrary(),
  },
  {
    name: "command",
    inputs: ["src", "scripts"],
    outputs: ["dist/cli.cjs", "dist/program.cjs", "dist/worker.cjs"],
    run: async () => (await import("./build-command.mjs")).buildCommand(version),
  },
  {
    name: "submission",
    inputs: ["src", "scripts"],
    outputs: ["dist/submission.cjs", "dist/submission.ts.txt"],
    run: async () => (await import("./build-submission.mjs")).buildSubmissions(version),
  },
  {
    name: "page",
    inputs: ["src", "web", "scripts"],
    outputs: ["dist/web"],
    run: async () => (await import("./build-page.mjs")).buildPage(),
  },
];

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** The outputs are recorded too, so that a damaged or missing one is built again. */
async function runIfStale({ name, inputs, outputs, run }) {
  const record = join(RECORDS, name);
  const sources = fingerprint([...TOOLS, ...inputs]);
  if (existsSync(record) && readFileSync(record, "utf8") === sources + fingerprint(outputs)) return;
  for (const output of outputs) rmSync(output, { recursive: true, force: true });
  await run();
  writeFileSync(record, sources + fingerprint(outputs));
}

for (const folder of [RECORDS, "dist"]) mkdirSync(folder, { recursive: true });
// What an older build left would otherwise be packed.
const wanted = AFTER_KERNEL.flatMap(({ outputs }) => outputs);
for (const name of readdirSync("dist"))
  if (!wanted.includes(`dist/${name}`)) rmSync(`dist/${name}`, { recursive: true });
await runIfStale(KERNEL);
await Promise.all(AFTER_KERNEL.map(runIfStale));
