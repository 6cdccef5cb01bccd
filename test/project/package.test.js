// Packs the project, and uses the tarball from an empty project, as a user would.
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { build, preview } from "vite";
import { beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../support/browser.js";
import { node, startDoublemaze, workload } from "../support/command.js";
import { ROOT, read, SAMPLE, scratchFolder } from "../support/files.js";
import { findBun, findNode, findNode18 } from "../support/runtimes.js";
import { installTarball } from "../support/tarball.js";

const project = scratchFolder();
const installed = join(project, "node_modules/doublemaze");
const bin = join(project, "node_modules/.bin/doublemaze");
const write = (name, text) => writeFileSync(join(project, name), text);
const run = (args, input) => node(args, input, { cwd: project });
const APP = `import { parse, solve, stringify } from "doublemaze";
  const [puzzle] = parse(${JSON.stringify(SAMPLE)});
  // The trailing comma takes JSON through its full parser.
  console.log(solve(parse(stringify(puzzle, "json").replace(/}$/m, ",}"))[0]).moves);`;
/** The oldest Node of each line that `engines` allows, and the newest. Only CI installs them all. */
const NODES = process.env.CI ? [...JSON.parse(read("package.json")).engines.node.match(/[\d.]+/g), "latest"] : [];

beforeAll(() => installTarball(project));

test("the tarball holds only what runs or is linked to, and publint is clean", async () => {
  expect(readdirSync(installed).sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "README.md",
    "dist",
    "docs",
    "examples",
    "package.json",
  ]);
  expect(readdirSync(join(installed, "dist")).sort()).toEqual([
    "cli.cjs",
    "index.js",
    "library",
    "program.cjs",
    "readers.cjs",
    "submission.cjs",
    "submission.ts.txt",
    "types",
    "web",
    "worker.cjs",
  ]);
  expect((await publint({ pkgDir: installed, pack: false })).messages).toEqual([]);
});

test("the command solves, and prints a judge file that does", () => {
  expect(execFileSync(bin, { input: SAMPLE, encoding: "utf8" })).toBe("12\n4\n");
  write("program.cjs", run([bin, "submission"]).stdout);
  expect(run(["program.cjs"], SAMPLE).stdout).toBe("12\n4\n");
});

test.each(["this", ...NODES])("the command and the library work on %s Node", (version) => {
  const program = version === "this" ? process.execPath : findNode(version);
  const gives = (args, input, stdout) =>
    expect(spawnSync(program, args, { cwd: project, input, encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout,
      stderr: "",
    });
  gives([bin, join(installed, "examples/sample.i*")], "", "12\n4\n");
  gives([bin, "--engine", "portable", "--moves"], SAMPLE, "12 RRLULLLRRDLU\n4 DDRR\n");
  const batch = workload("labyrinth", 1, 200).repeat(10);
  gives([bin, "--jobs", "2"], batch, run([bin, "--jobs", "1"], batch).stdout);
  gives([bin, "generate", "--seed", "1"], "", run([bin, "generate", "--seed", "1"]).stdout);
  gives(["--input-type=module"], APP, "RRLULLLRRDLU\n");
});

test("an old Node solves if it can, and is told which Node is needed before anything else is done", () => {
  const runWith = (program, ...args) => spawnSync(program, args, { cwd: project, input: SAMPLE, encoding: "utf8" });
  const refusal = {
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/needs Node [\d.+, ]+ or later.*\n.*nodejs\.org.*\n$/),
  };
  expect(runWith(findNode18(), bin)).toMatchObject({ status: 0, stdout: "12\n4\n", stderr: "" });
  for (const command of ["stress", "grade"]) expect(runWith(findNode18(), bin, command, "a.py")).toMatchObject(refusal);
  expect(runWith(findNode("12"), bin)).toMatchObject(refusal);
  for (const version of ["12", "18"])
    expect(runWith(findNode(version), join(ROOT, "scripts/prepare.mjs"))).toMatchObject(refusal);
});

test("a linked package bundles with no warning", () => {
  const stdin = { contents: 'export * from "./dist/index.js";', resolveDir: ROOT };
  expect(buildSync({ stdin, bundle: true, format: "esm", write: false }).warnings).toEqual([]);
});

test("an app that imports the library can be bundled for Node", () => {
  write("app.js", APP);
  buildSync({
    absWorkingDir: project,
    entryPoints: ["app.js"],
    outfile: "by-esbuild.cjs",
    bundle: true,
    platform: "node",
  });
  execFileSync(findBun(), ["build", "--target=node", "app.js", "--outfile", "by-bun.mjs"], { cwd: project });
  for (const name of ["by-esbuild.cjs", "by-bun.mjs"]) expect(run([name]).stdout).toBe("RRLULLLRRDLU\n");
});

test.each([
  ["move", 8000],
  ["DoublemazeError", 400],
  ["ParseError", 800],
  ["NotFoundError", 800],
])("%s alone bundles to under %i bytes", (name, most) => {
  const stdin = { contents: `export { ${name} } from "doublemaze";`, resolveDir: project };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  expect(outputFiles[0].contents.length).toBeLessThan(most);
});

test("threads start", () => {
  write("spy.cjs", 'process.on("worker", (worker) => worker.once("message", () => console.error("answered")));');
  const { stdout, stderr } = run(["-r", "./spy.cjs", bin, "--jobs", "2"], workload("labyrinth", 1, 300).repeat(10));
  expect([stdout.split("\n").length, stderr]).toEqual([3001, "answered\n"]);
});

test("play serves the game", async () => {
  const { child, until } = startDoublemaze(["play", "--port", "0", "--no-open"], bin);
  const address = (await until(/\n/)).trim();
  const script = /src="(.*\.js)"/.exec(await (await fetch(address)).text())[1];
  expect(await (await fetch(new URL(script, address))).text()).toContain("Solved in");
  child.kill();
});

test("a TypeScript program imports the library with its types", () => {
  write(
    "use.ts",
    `import { parse, solve, type Solution } from "doublemaze";
    const solution: Solution = solve(parse(${JSON.stringify(SAMPLE)})[0]);
    // @ts-expect-error: only a solvable one has moves
    solution.moves;
    if (solution.solvable) console.log(solution.moves);`,
  );
  expect(
    run([join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "use.ts"]),
  ).toMatchObject({ status: 0, stdout: "" });
  expect(run(["use.js"]).stdout).toBe("RRLULLLRRDLU\n");
});

test("the docs' programs compile under the defaults of tsc --init, and the README's first command works", () => {
  const folder = join(project, "newcomer");
  mkdirSync(folder);
  const programs = [...(read("README.md") + read("docs/library.md")).matchAll(/^```[jt]s\n(.*?)^```/gms)];
  for (const [index, [, code]] of programs.entries()) write(`newcomer/example-${index}.ts`, code);
  const tsc = (...args) => node([join(ROOT, "node_modules/typescript/bin/tsc"), ...args], "", { cwd: folder });
  tsc("--init");
  expect([programs.length, tsc()]).toMatchObject([8, { status: 0, stdout: "" }]);
  const [, command, output] = /```console\n\$ (.*)\n([^`$]*)/.exec(read("README.md"));
  expect(execSync(command.replace("doublemaze", "npx doublemaze"), { cwd: folder, encoding: "utf8" })).toBe(output);
});

test("with --module commonjs too", () => {
  write(
    "old.cts",
    'import type { Puzzle } from "doublemaze"; export const sizeOf = (one: Puzzle): number => one.size;',
  );
  expect(
    run([join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--module", "commonjs", "--noEmit", "old.cts"]),
  ).toMatchObject({ status: 0, stdout: "" });
});

test("a Vite page bundles the library with no configuration, and plays the level of docs/library.md", async () => {
  write("index.html", '<script type="module" src="./page.ts"></script>');
  write(
    "page.ts",
    `${/```ts\n([^`]*)/.exec(read("docs/library.md"))[1]}
    import { solve } from "doublemaze";
    document.title = solve(parse(${JSON.stringify(SAMPLE)})[0], { engine: "simd" }).moves;`,
  );
  await build({ root: project, logLevel: "error" });
  const server = await preview({ root: project, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    expect(await page.title()).toBe("RRLULLLRRDLU");
    const start = await page.innerHTML("body");
    for (const key of ["Down", "Down", "Right", "Right"]) await page.keyboard.press(`Arrow${key}`);
    expect(await page.title()).toBe("won");
    expect(await page.innerHTML("body")).not.toBe(start);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});
