// Builds the kernel and then dist/, each only if its sources or its output have changed since it was last built.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const RECORDS = "node_modules/.cache/doublemaze";
const TOOLS = ["package.json", "package-lock.json", "tsconfig.json", "tsconfig.types.json", "scripts"];
const { version, engines } = JSON.parse(readFileSync("package.json", "utf8"));

const KERNEL_SOURCES = ["src/search/kernel", "src/search/outcome.ts", "src/search/plans.ts", "src/puzzle/constants.ts"];
const KERNEL = "src/search/kernel.generated.ts";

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

/** The output is recorded too, so that a damaged or missing one is built again. */
async function buildIfStale(inputs, output, build) {
  const record = join(RECORDS, basename(output));
  const sources = fingerprint([...TOOLS, ...inputs]);
  if (existsSync(record) && readFileSync(record, "utf8") === sources + fingerprint([output])) return;
  rmSync(output, { recursive: true, force: true });
  await build();
  writeFileSync(record, sources + fingerprint([output]));
}

mkdirSync(RECORDS, { recursive: true });
await buildIfStale(KERNEL_SOURCES, KERNEL, async () => (await import("./build-kernel.mjs")).buildKernel());
await buildIfStale(["src", "web"], "dist", async () => {
  mkdirSync("dist");
  await Promise.all([
    import("./build-library.mjs").then(({ buildLibrary }) => buildLibrary()),
    import("./build-command.mjs").then(({ buildCommand }) => buildCommand(version, engines.node)),
    import("./build-submission.mjs").then(({ buildSubmissions }) => buildSubmissions(version)),
    import("./build-page.mjs").then(({ buildPage }) => buildPage()),
  ]);
});
