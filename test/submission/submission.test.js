// The file to submit, on the judge's own runtimes.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { doublemaze, KERNEL_SPY, node, workload } from "../support/command.js";
import { ROOT, read, SAMPLE, scratchFolder } from "../support/files.js";
import { capped, compileWithBun, findNode18 } from "../support/runtimes.js";

const scratch = scratchFolder();
const [script, source] = [join(scratch, "program.js"), join(scratch, "program.ts")];
const done = (stdout) => ({ status: 0, stdout, stderr: "" });
const isLinux = process.platform === "linux";
const commands = {};

function run([program, ...args], input, env = {}) {
  const options = { input, encoding: "utf8", env: { PATH: process.env.PATH, ...env } };
  const { status, stdout, stderr } = spawnSync(program, args, options);
  return { status, stdout, stderr };
}

beforeAll(() => {
  doublemaze(["submission", "--output", script]);
  doublemaze(["submission", "--output", source]);
  commands.Bun = [compileWithBun(source, scratch)];
  commands["Node 18"] = [findNode18(), script];
  commands["Node 18 under the cap"] = capped(...commands["Node 18"]);
});

test("both files are small, stand alone and say what they are", () => {
  for (const text of [readFileSync(script, "utf8"), readFileSync(source, "utf8")]) {
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(64_000);
    expect(text).not.toMatch(/(require\(|from ?)"(?!node:)/);
    expect(text).toMatch(/^\/\/ Doublemaze .*Jordi Petit.*\n.*src\/submission\/one-file\.ts/);
  }
  expect(run([findNode18(), "--version"]).stdout).toMatch(/^v18\./);
  expect(run([findNode18(), "--check", script])).toEqual(done(""));
});

test.each([
  [["--output", "a.TS"], "typescript", /as TypeScript\.\n$/],
  [["--output", "b.cjs"], "javascript", /as JavaScript\.\n$/],
  [["--output", "c.txt"], "javascript", /as JavaScript\.\n$/],
  [["--output", "d.txt", "--language", "typescript"], "typescript", /as TypeScript\.\n$/],
])("%j writes %s", (args, language, words) => {
  expect(doublemaze(["submission", ...args], "", { cwd: scratch }).stderr).toMatch(words);
  expect(readFileSync(join(scratch, args[1]), "utf8")).toBe(doublemaze(["submission", "--language", language]).stdout);
});

test.each([["program.cpp"], ["Main.java"], ["e.ts", "--language", "javascript"]])(
  "--output %s is refused",
  (...args) => {
    const { status, stderr } = doublemaze(["submission", "--output", ...args], "", { cwd: scratch });
    expect([status, stderr, existsSync(join(scratch, args[0]))]).toEqual([
      2,
      expect.stringContaining("cannot end in"),
      false,
    ]);
  },
);

describe.each(["Bun", "Node 18", ...(isLinux ? ["Node 18 under the cap"] : [])])("on %s", (runtime) => {
  const inShell = (line, input) => run(["sh", "-c", line, "sh", ...commands[runtime]], input);

  test("it answers as the command does, across chunks and from clean to lenient text and back", () => {
    const families = ["holes", "rooms", "winding", "shuttle", "hopeless"].map((family) => workload(family, 1, 3));
    const input = `${workload("tiny", 1, 3000)}/*\n${SAMPLE}*/ A title\n${SAMPLE.toLowerCase()}${families.join("")}${read("examples/long.inp")}`;
    const answers = done(doublemaze([], input).stdout);
    expect(answers.stdout.split("\n")).toHaveLength(3000 + 2 + 15 + 5 + 1);
    expect(run(commands[runtime], input)).toEqual(answers);
    writeFileSync(join(scratch, "input"), input);
    expect(inShell(`"$@" < '${join(scratch, "input")}'`)).toEqual(answers);
  });

  test("it reads every form of the judge's format", () => {
    for (const name of readdirSync(join(ROOT, "test/forms/accept")).filter((file) => file.endsWith(".inp")))
      expect(run(commands[runtime], readFileSync(join(ROOT, "test/forms/accept", name))), name).toEqual(
        done("12\n4\n"),
      );
  });

  test("an error is placed, after the answers before it", () => {
    const stderr = expect.stringContaining("<stdin>:28:7: error: puzzle 3");
    expect(run(commands[runtime], `${SAMPLE}SIZE: 0\n`)).toEqual({ status: 2, stdout: "12\n4\n", stderr });
  });

  test.runIf(isLinux)("a folder, a full disk and a closed pipe give no stack trace", () => {
    const refusal = (words) => ({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(`^${words}.*\n(  Give.*\n)?$`),
    });
    expect(inShell('"$@" < /')).toEqual(refusal("cannot read the input"));
    expect(inShell('"$@" > /dev/full', SAMPLE)).toEqual(refusal("cannot write the answers"));
    expect(inShell('"$@" | true', SAMPLE.repeat(5000))).toEqual(done(""));
  });
});

test("the kernel does the work where it can be had, and is done without where it cannot", () => {
  const spy = join(scratch, "spy.cjs");
  // The kernel reads up to the title itself, and is handed the two boards after it.
  expect(run([findNode18(), "-r", KERNEL_SPY, script], `${SAMPLE}A title\n${SAMPLE}`)).toEqual({
    ...done("12\n4\n12\n4\n"),
    stderr: `${SAMPLE.length} 2\n`,
  });
  if (isLinux) {
    // A failed attempt would cost a good part of the time allowed.
    writeFileSync(spy, 'WebAssembly.Module = function () { console.error("tried"); };');
    expect(run(capped(findNode18(), "-r", spy, script), SAMPLE)).toEqual(done("12\n4\n"));
  }
  writeFileSync(spy, "delete globalThis.WebAssembly;");
  expect(run([findNode18(), "-r", spy, script], SAMPLE)).toEqual(done("12\n4\n"));
  expect(run(commands.Bun, SAMPLE, { BUN_JSC_useWasmSIMD: "0" })).toEqual(done("12\n4\n"));
});

test("program.js runs in a package of modules too, such as this one", () => {
  const folder = join(scratch, "modules");
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "program.js"), doublemaze(["submission"]).stdout);
  expect(node([join(folder, "program.js")], SAMPLE)).toEqual(done("12\n4\n"));
});

test("--output overwrites only with --force", () => {
  const path = join(scratch, "mine.js");
  writeFileSync(path, "mine");
  expect(doublemaze(["submission", "--output", path])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(readFileSync(path, "utf8")).toBe("mine");
  expect(doublemaze(["submission", "--output", path, "--force"])).toMatchObject({ status: 0, stdout: "" });
  expect(readFileSync(path, "utf8")).toBe(readFileSync(script, "utf8"));
});
