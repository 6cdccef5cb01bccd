// The packed tarball on the Windows builds of Node and Python, under Wine.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { moodle, zipOf } from "../support/classes.js";
import { doublemaze, workload } from "../support/command.js";
import { read, SAMPLE, scratchFolder } from "../support/files.js";
import { fromSuite, writeTests, written } from "../support/judging.js";
import { installTarball } from "../support/tarball.js";
import { startWindows } from "../support/wine.js";

const scratch = scratchFolder();
const project = join(scratch, "pràctica 1");
const write = (name, text) => written(project, name, text);
const saved = (name) => readFileSync(join(project, name), "utf8");
const [PYTHON, JAVASCRIPT] = [read("test/programs/student.py"), read("test/programs/student.cjs")];
const SOLVED = { status: 0, stdout: "12\n4\n", stderr: "" };
let windows;

beforeAll(() => {
  mkdirSync(project);
  installTarball(project);
  windows = startWindows(scratch, project);
  write("sample.inp", SAMPLE);
  writeTests(join(project, "sample"), fromSuite(13));
  writeTests(join(project, "edges"), fromSuite(2, 4));
});
afterAll(() => windows?.stop());

describe("solving", () => {
  test.each([
    "doublemaze sample.inp",
    "doublemaze sample\\*.INP",
    "doublemaze < sample.inp",
    "type sample.inp | doublemaze",
  ])("%s", async (line) => {
    expect(await windows.run(line)).toEqual(SOLVED);
  });

  test("with threads gives the routes that Linux gives", async () => {
    const path = write("many.inp", workload("labyrinth", 1, 100).repeat(10));
    expect(await windows.run("doublemaze --moves --jobs 2 many.inp")).toEqual(doublemaze(["--moves", path]));
  });

  test("a missing file is refused", async () => {
    const refusal = { status: 2, stdout: "", stderr: expect.stringContaining("cannot read no\\such.inp") };
    expect(await windows.run("doublemaze no\\such.inp")).toEqual(refusal);
  });
});

test("generate makes the puzzles that Linux makes, and writes a suite over an old one", async () => {
  expect(await windows.run("doublemaze generate --seed 1")).toEqual(doublemaze(["generate", "--seed", "1"]));
  write("suite/01-empty-lists.cor", "old");
  expect(await windows.run("doublemaze generate --suite suite --seed 1 --force")).toMatchObject({ status: 0 });
  expect(saved("suite/01-empty-lists.cor")).toBe(doublemaze([], saved("suite/01-empty-lists.inp")).stdout);
});

test("submission writes a program that solves", async () => {
  await windows.run("doublemaze submission --language javascript --output program.cjs");
  expect(await windows.run("node program.cjs < sample.inp")).toEqual(SOLVED);
});

describe.concurrent("stress", () => {
  const stress = async (flags, name, text) => {
    write(name, text);
    // Time on the clock grows on a busy machine, so the limit is wide unless `flags` sets another.
    return windows.run(`doublemaze stress --seed 1 --timeout 30 ${flags} ${name}`);
  };

  test.each([
    ["right.py", PYTHON, /^Accepted: right on all 22 puzzles.\nMemory is not measured here, .* 128 MB went unchecked/],
    ["right.js", JAVASCRIPT, /^Accepted: right on all 22 puzzles.\nIts slowest test/],
  ])("accepts %s", async (name, text, report) => {
    expect(await stress("--tests sample --count 20", name, text)).toEqual({
      status: 0,
      stdout: expect.stringMatching(report),
      stderr: "",
    });
  });

  test("does not call a program slow for the time that it takes to start", async () => {
    const { stdout } = await stress("--tests sample --count 0", "late.py", `import time\ntime.sleep(1)\n${PYTHON}`);
    expect(stdout).toMatch(/ s on the clock, with the program's start.\n.*speed was not judged.\n$/);
  });

  const [runtimeError, invalid] = [{ verdict: "runtime-error" }, { verdict: "invalid-character" }];
  const crashed = (place) => ({ ...runtimeError, counterexample: { stderr: expect.stringContaining(place) } });
  const tooMany = { verdict: "wrong-answer", diagnosis: "one-too-many" };
  test.each([
    ["wrong.py", PYTHON.replace("{start: 0}", "{start: 1}"), tooMany],
    ["wrong.js", JAVASCRIPT.replace("[start, 0]", "[start, 1]"), tooMany],
    ["crash.py", "print(1 // 0)", crashed('File "crash.py", line 1')],
    ["crash.js", "null.field", crashed("crash.js:1")],
    ["arrow.py", 'print("→")', { ...invalid, counterexample: { output: "→\r\n" } }],
    ["syntax.py", "print(→)", { verdict: "compile-error", compilerMessage: expect.stringContaining("'→'") }],
  ])("fails %s", async (name, text, result) => {
    const { status, stdout } = await stress("--json --tests edges --count 0", name, text);
    expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 1, ...result });
  });

  test("names a crash", async () => {
    const { stdout } = await stress("--tests sample", "null.py", "import faulthandler\nfaulthandler._read_null()");
    expect(stdout).toMatch(/^Runtime error: your program crashed on an access to memory that is not its own/);
  });

  // Wine's taskkill does not know /T, so these return only if the program itself is ended too.
  test.each([
    ["hang.py", "while True: pass"],
    ["hang.js", "for (;;);"],
  ])("stops %s, and saves its input", async (name, text) => {
    const { status, stdout } = await stress(`--tests sample --timeout 0.5 --save ${name}-bug`, name, text);
    expect([status, stdout]).toEqual([1, expect.stringContaining("Verdict: time limit.")]);
    expect(saved(`${name}-bug/counterexample.inp`)).toMatch(/^SIZE: /);
  });
});

test("grade marks a zip, but only once it is told to do without the sandbox", async () => {
  const files = { "a.py": PYTHON, "b.js": JAVASCRIPT, "c.py": "def f()" };
  const entries = Object.entries(files).map(([name, text], at) => [
    `${moodle(`Student Ñ${at}`, at + 1)}/${name}`,
    text,
  ]);
  write("class.zip", zipOf(Object.fromEntries(entries)));
  const grade = (flags) => windows.run(`doublemaze grade class.zip --tests edges ${flags}`);
  expect(await grade("")).toMatchObject({ status: 2, stderr: expect.stringContaining("--sandbox off") });
  const { status, stdout } = await grade("--sandbox off --timeout 30 --feedback reports --xlsx marks.xlsx");
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^Submission .* Seconds .*\n.* 2\/2 .*\n.* 2\/2 .*\n.* 0\/2 /),
  ]);
  expect(saved("reports/Student Ñ0_1.txt")).toContain("Passed 2 of 2 tests");
  expect(saved("marks.xlsx")).toMatch(/^PK/);
});

test("stress and grade have left no temporary folder", async () => {
  const { stdout } = await windows.run("dir %TEMP%");
  expect(stdout).toContain("Temp");
  expect(stdout).not.toContain("doublemaze-stress");
});

test("play serves the game", async () => {
  const { printed } = windows.start("doublemaze play sample.inp --port 0 --no-open");
  await expect.poll(printed, { timeout: 60_000 }).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n/);
  expect(await (await fetch(printed().trim())).text()).toContain('"name":"sample"');
});
