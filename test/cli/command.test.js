import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "../../src/index.ts";
import { CLI, doublemaze, KERNEL_SPY, node, startDoublemaze, workload } from "../support/command.js";
import { read, SAMPLE, scratchFolder } from "../support/files.js";

const scratch = scratchFolder();
const done = (stdout) => ({ status: 0, stdout, stderr: "" });
const STUCK = "SIZE: 2 LEFT MAZE: ball: 1,1 flag: 2,1 RIGHT MAZE: ball: 1,1 flag: 1,2\n";
const HOME = "SIZE: 1 LEFT MAZE: ball: 1,1 flag: 1,1 RIGHT MAZE: ball: 1,1 flag: 1,1\n";

describe("solve", () => {
  test.each([[[]], [["-"]], [["solve", "--engine", "simd"]], [["--engine", "portable"]], [["--jobs", "1"]]])(
    "with %j",
    (args) => {
      expect(doublemaze(args, SAMPLE)).toEqual(done("12\n4\n"));
    },
  );

  test("reads files in turn", () => {
    expect(doublemaze(["examples/sample.inp", "examples/long.inp"])).toEqual(
      done(`12\n4\n${read("examples/long.cor")}`),
    );
  });

  test("expands a pattern that the shell has left, as those of Windows do", () => {
    expect(doublemaze(["examples/*.inp"])).toEqual(done(`${read("examples/long.cor")}12\n4\n`));
    expect(doublemaze(["check", "examples/s?mple.i*"])).toEqual(done("examples/sample.inp: ok, 2 puzzles\n"));
    writeFileSync(join(scratch, "week (1) [a].inp"), SAMPLE);
    expect(doublemaze([join(scratch, "week (1) [a].*")])).toEqual(done("12\n4\n"));
    expect(doublemaze(["examples/*.none"]).stderr).toContain("cannot read examples/*.none");
  });

  test("keeps a Windows separator that stands before a bracket", () => {
    mkdirSync(join(scratch, "(old)"));
    writeFileSync(join(scratch, "(old)", "a.inp"), SAMPLE);
    writeFileSync(join(scratch, "windows.cjs"), 'require("node:path").sep = "\\\\";');
    expect(node(["-r", "./windows.cjs", CLI, ".\\(old)\\*.inp"], "", { cwd: scratch })).toEqual(done("12\n4\n"));
  });

  test("leaves clean text to the kernel's reader, and hands it the boards of any other", () => {
    const boardsHandedOver = (input) => node(["-r", KERNEL_SPY, CLI], input).stderr.replace(/^\d+ /, "");
    expect([SAMPLE, SAMPLE.toLowerCase(), STUCK].map(boardsHandedOver)).toEqual(["0\n", "0\n", "1\n"]);
  });

  test("prints routes and JSON", () => {
    expect(doublemaze(["--moves"], SAMPLE + STUCK + HOME)).toEqual(done("12 RRLULLLRRDLU\n4 DDRR\nOOPS\n0\n"));
    expect(doublemaze(["--json"], STUCK)).toEqual(done('{"solvable":false,"reason":"never-together"}\n'));
    const maze = { ball: [1, 1], flag: [9, 9] };
    const cornered = stringify({
      size: 9,
      left: maze,
      right: {
        ...maze,
        holes: [
          [1, 2],
          [2, 1],
        ],
      },
    });
    expect(JSON.parse(doublemaze(["--json"], cornered).stdout).reason).toBe("right-unreachable");
  });

  test("answers icpc input as that judge does", () => {
    const icpc = doublemaze(["convert", "--to", "icpc"], SAMPLE.split("\n\n")[0]).stdout;
    expect(doublemaze([], icpc)).toEqual(done("RRLULLLRRDLU\n"));
  });

  test("prints nothing for nothing", () => {
    expect(doublemaze([], "")).toEqual(done(""));
  });

  test("prints the answers before an error, then the error", () => {
    const { status, stdout, stderr } = doublemaze(["test/forms/refuse/cut-short.inp"]);
    expect([status, stdout]).toEqual([2, "12\n"]);
    expect(stderr).toMatch(/^test\/forms\/refuse\/cut-short.inp:26:14: error: puzzle 2: the right maze has no flag/);
  });

  test.each([[["missing.inp"]], [["examples"]], [["--jobs", "0"]], [["--engine", "x"]], [["--nope"]], [["convert"]]])(
    "refuses %j",
    (args) => {
      const { status, stdout, stderr } = doublemaze(args);
      expect([status, stdout]).toEqual([2, ""]);
      expect(stderr).toMatch(/^(doublemaze|error): /);
    },
  );

  test.each([
    [["stres", "sol.cpp"], "Did you mean doublemaze stress?"],
    [["sol.cpp"], "run: doublemaze stress sol.cpp"],
    [["bench/baseline.cpp"], "run: doublemaze stress bench/baseline.cpp"],
  ])("suggests stress for %j", (args, hint) => {
    expect(doublemaze(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(hint) });
  });

  test("answers each puzzle as it arrives, and stops at an error without waiting", async () => {
    const { child, until, ended } = startDoublemaze([]);
    child.stdin.write(SAMPLE.slice(0, 100));
    await new Promise((resolve) => setTimeout(resolve, 300));
    child.stdin.write(SAMPLE.slice(100, SAMPLE.indexOf("\nSIZE")));
    await until(/^12\n$/);
    child.stdin.write(SAMPLE);
    await until(/^12\n12\n4\n$/);
    child.stdin.write("SIZE: 129\n");
    expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining("<stdin>:41:7") });
  });

  test.each(["check", "analyze"])("%s keeps status 2 for a missing file when its reader goes away", async (command) => {
    const { child, ended } = startDoublemaze([command, "missing.inp", "-"]);
    child.stdout.destroy();
    child.stdin.end(`${SAMPLE}SIZE: 0\n`);
    expect((await ended).status).toBe(2);
  });

  test("ends quietly on a closed pipe", async () => {
    const { child, until, ended } = startDoublemaze([]);
    child.stdin.write(SAMPLE);
    await until(/12/);
    child.stdout.destroy();
    child.stdin.write(SAMPLE);
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });

  test("falls back without WebAssembly, unless told not to", () => {
    const preload = join(scratch, "no-wasm.cjs");
    writeFileSync(preload, "delete globalThis.WebAssembly;");
    expect(node(["-r", preload, CLI], SAMPLE)).toEqual(done("12\n4\n"));
    expect(node(["-r", preload, CLI, "--engine", "simd"], SAMPLE).status).toBe(2);
  });

  test.runIf(process.platform === "linux")("works under the judge's cap on addresses", () => {
    const capped = spawnSync("sh", ["-c", 'ulimit -v 2097152; exec "$0" "$1"', process.execPath, CLI], {
      input: SAMPLE,
      encoding: "utf8",
    });
    expect(capped).toMatchObject(done("12\n4\n"));
  });
});

describe("threads", () => {
  const batch = workload("labyrinth", 1, 700);
  const file = join(scratch, "batch.inp");
  const inFile = (text, ...args) => {
    writeFileSync(file, text);
    return doublemaze([...args, file]);
  };
  /** Runs code in each worker as it starts. */
  const withWorkers = (code) => {
    const preload = join(scratch, "preload.cjs");
    writeFileSync(preload, `const threads = require("node:worker_threads"); if (!threads.isMainThread) { ${code} }`);
    writeFileSync(file, batch.repeat(6));
    return ["-r", preload, CLI, "--jobs", "2"];
  };

  test("give the same answers in the same order, however the input comes", () => {
    const alone = inFile(batch, "--jobs", "1", "--moves");
    expect(alone.stdout.split("\n")).toHaveLength(701);
    expect(inFile(batch, "--jobs", "3", "--moves")).toEqual(alone);
    expect(doublemaze(["--jobs", "3", "--moves"], batch)).toEqual(alone);
    expect(inFile(batch.toLowerCase(), "--jobs", "3", "--moves")).toEqual(alone);
  });

  test.each(["json", "code"])("read %s too, with its comments and errors in their places", (format) => {
    const small = workload("tiny", 1, 4000);
    const lines = doublemaze(["convert", "--to", format], small).stdout;
    const { stdout } = doublemaze([], small);
    const text = `${lines}/*\n${lines}*/\n${lines}${SAMPLE}${lines}`;
    const stderr = expect.stringMatching(/:1200[3-5]:\d+: error: puzzle 8001:/);
    for (const jobs of ["1", "3"])
      expect(inFile(text, "--jobs", jobs)).toEqual({ status: 2, stdout: stdout + stdout, stderr });
  });

  test("give the same error on the same line", () => {
    const text = `${batch}# a comment\n${batch}${SAMPLE.replace("4,3", "9,9")}${batch}`;
    const alone = inFile(text, "--jobs", "1");
    expect(alone.stderr).toContain(`:${2 * 700 * 14 + 4}:19: error: puzzle 1401:`);
    expect(alone.stdout.split("\n")).toHaveLength(1401);
    expect(inFile(text, "--jobs", "3")).toEqual(alone);
  });

  test("a worker that dies gives an error", () => {
    const { status, stderr } = node([...withWorkers('threads.parentPort.on("message", () => process.exit(9));'), file]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("a worker thread died")]);
  });

  test.each(["lower case", "code"])("read slices in %s themselves", (form) => {
    const spy = `const { postMessage } = threads.parentPort;
      threads.parentPort.postMessage = function (reply) {
        if (reply?.output?.lines > 0) require("node:fs").writeSync(2, "read");
        postMessage.call(this, reply);
      };`;
    const args = withWorkers(spy);
    writeFileSync(
      file,
      (form === "code" ? doublemaze(["convert", "--to", form], batch).stdout : batch.toLowerCase()).repeat(6),
    );
    expect(node([...args, file]).stderr).toMatch(/^(read)+$/);
  });

  test("a small input starts none", () => {
    const args = withWorkers('require("node:fs").writeSync(2, "started");');
    expect(node(args, SAMPLE)).toEqual(done("12\n4\n"));
    expect(node([...args, file]).stderr).toBe("started");
  });
});

describe("the other commands", () => {
  test("check gives a verdict", () => {
    expect(doublemaze(["check", "--strict"], SAMPLE)).toEqual(done("<stdin>: ok, 2 puzzles\n"));
    expect(doublemaze(["check"], SAMPLE.replaceAll("2,1", "0,1"))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/2 problems\n$/),
    });
    expect(doublemaze(["check", "missing.inp", "examples/sample.inp"]).status).toBe(2);
  });

  // This file opens, and then fails at its first read.
  test.runIf(process.platform === "linux")("a read error names its file, and check goes on", () => {
    const stderr = expect.stringMatching(/^doublemaze: cannot read \/proc\/self\/mem: /);
    const stdout = "examples/sample.inp: ok, 2 puzzles\n";
    expect(doublemaze(["check", "/proc/self/mem", "examples/sample.inp"])).toEqual({ status: 2, stdout, stderr });
    expect(doublemaze(["examples/sample.inp", "/proc/self/mem"])).toEqual({ status: 2, stdout: "12\n4\n", stderr });
  });

  test.each(["json", "code"])("convert goes to %s and back", (format) => {
    expect(doublemaze(["convert", "--to", "judge"], doublemaze(["convert", "--to", format], SAMPLE).stdout)).toEqual(
      done(SAMPLE),
    );
  });

  test.each([
    [["RRLULLLRRDLU"], 0, "Won in 12 moves, the best possible."],
    [["→ ← down down r r", "--puzzle", "2"], 0, "Won in 6 moves; the best is 4."],
    [["4 DDRR", "--puzzle", "2"], 0, "Won in 4 moves, the best possible."],
    [["RRURD"], 1, "Lost on move 5 (D): the right ball fell into the hole at 6,5."],
    [
      ["U", "--puzzle", "2"],
      1,
      "Lost on move 1 (U): the left ball fell off the edge at 1,1 and the right ball fell off the edge at 1,1.",
    ],
    [["RRL"], 1, "Not won after 3 moves: the left ball is at 3,5 and the right ball at 4,5. 9 moves remain at best."],
  ])("replay %j", (args, status, verdict) => {
    expect(doublemaze(["replay", ...args], SAMPLE)).toEqual({ status, stdout: `${verdict}\n`, stderr: "" });
  });

  test.each(["R -> D", "right → down", "R, D > L", "5 DDRR"])(
    "replay refuses %j, which could be read two ways",
    (moves) => {
      expect(doublemaze(["replay", moves], SAMPLE)).toMatchObject({ status: 2, stdout: "" });
    },
  );

  test("show draws, explains and steps", () => {
    expect(doublemaze(["show", "--ascii"], STUCK).stdout).toMatch(/^[ -~\n]+never both together\n$/);
    expect(doublemaze(["show", "--steps", "--puzzle", "2"], SAMPLE).stdout).toContain("Move 4 of 4: R");
    expect(doublemaze(["show", "--puzzle", "3"], SAMPLE).status).toBe(2);
  });

  test("NO_COLOR wins", () => {
    const show = (env) => doublemaze(["show"], SAMPLE, { env: { FORCE_COLOR: "1", ...env } }).stdout;
    expect(show({})).toContain("\x1b[");
    expect(show({ NO_COLOR: "1" })).not.toContain("\x1b[");
  });
});
