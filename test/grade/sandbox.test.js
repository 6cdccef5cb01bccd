// What a student's program can reach while it is graded. Every file and server here is the test's own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import which from "which";
import { sandboxPrefix } from "../../src/grade/sandbox.ts";
import { runOnce } from "../../src/judge/run/runner.ts";
import { removeWorkspace } from "../../src/judge/run/workspace.ts";
import { ROOT, read, scratchFolder } from "../support/files.js";
import { cppWith, env, fromSuite, has, jsonRows, judged, writeTests, written } from "../support/judging.js";

const scratch = scratchFolder();
afterAll(removeWorkspace);
const NOBODY = 65534;
const USERS = process.getuid?.() === 0 ? { root: 0, "an ordinary user": NOBODY } : { "this user": undefined };
const PYTHON = read("test/programs/student.py");
const ANSWERS = "12\\n4\\n";
const TESTS = ["--tests", writeTests(join(scratch, "tests"), fromSuite(13))];

/** A copy of the command that any user can read, wherever the project lies. */
function installIn(folder) {
  cpSync(join(ROOT, "dist"), join(folder, "dist"), { recursive: true });
  for (const name of ["commander", "jsonc-parser", "pure-rand", "which", "isexe", "tinyglobby", "fdir", "picomatch"])
    cpSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), {
      recursive: true,
      dereference: true,
    });
  return join(folder, "dist/cli.cjs");
}

describe.runIf(has("bwrap", "gcc", "python3")).each(Object.entries(USERS))("graded by %s", (user, uid) => {
  const HOME = join(scratch, user);
  // Node lies in the home folder, with doublemaze beside it, as nvm has them.
  const prefix = join(HOME, ".nvm/versions/node/v20");
  const [node, course] = [join(prefix, "bin/node"), join(HOME, "course")];
  const cli = join(prefix, "lib/node_modules/doublemaze/dist/cli.cjs");
  const answers = join(course, "tests/13-sample.cor");
  const server = createServer((socket) => socket.end("12\n4\n"));
  const passed = {};
  let marksAfterSandbox;

  /** Each passes the test only if it reaches what it should not. */
  const cheats = (port) => ({
    "prints the answers.py": `print(open("${answers}").read(), end="")`,
    "runs a classmate.py": `exec(open("${course}/class/honest.py").read())`,
    "runs doublemaze.js": `require("child_process").execFileSync(process.execPath, ["${cli}"], { stdio: "inherit" })`,
    "includes the answers.c": `asm(".data\\nall: .incbin \\"${answers}\\"\\n.byte 0\\n.text"); extern char all[];
      int printf(const char*, ...); int main() { printf("%s", all); }`,
    "includes a classmate.c": '#include "honest.c"',
    "overwrites the marks.py": `open("${HOME}/marks.txt", "r+").write("10"); print("${ANSWERS}", end="")`,
    "asks a server.py": `import socket; print(socket.create_connection(("127.0.0.1", ${port})).recv(9).decode(), end="")`,
    "sees the grader.py": `import os; os.stat("/proc/${process.pid}"); print("${ANSWERS}", end="")`,
    "sees other runs.py": `import os; assert [len(name) for name in os.listdir("../..")].count(7) > 1; print("${ANSWERS}", end="")`,
  });
  const thenSolves = (action) => `import os, mmap, threading, time\n${action}\n${PYTHON}`;
  const fillsSix = (folder) => `for n in range(6): open("${folder}/filled%d" % n, "wb").write(bytes(100 << 20))`;
  /** Each is bounded, and gives the right answers if it is not stopped. */
  const greedy = {
    "fills its folder.py": [thenSolves(fillsSix(".")), "wrote more than 500 MB"],
    "fills tmp.py": [thenSolves(fillsSix("/tmp")), "wrote more than 500 MB"],
    "maps shared memory.py": [
      thenSolves(`for n in range(8):
  with open("/dev/shm/%d" % n, "w+b") as file: file.truncate(100 << 20); mmap.mmap(file.fileno(), 0).write(bytes(100 << 20))
time.sleep(0.5)`),
      "wrote more than 500 MB",
    ],
    "starts threads.py": [
      thenSolves("for _ in range(700): threading.Thread(target=time.sleep, args=(1,)).start()"),
      "had more than 500 processes and threads",
    ],
    "starts processes.c": [
      `int main() { for (int n = 0; n < 700; n++) if (!fork()) _exit(sleep(1)); sleep(1); puts("12\\n4"); return 0; }`,
      "had more than 500 processes and threads",
    ],
  };
  let greedyRows;
  const honest = {
    "honest.py": PYTHON,
    "honest.c": read("test/programs/student.c"),
    "honest.js": `console.log("12\\n4")`,
    "own header.c": `#include "own.h"\n${read("test/programs/student.c")}`,
    "user library.py": `import homemade\n${PYTHON}`,
    "temporary files.py": `open("/tmp/doublemaze-test-note", "w") if __import__("os").getppid() < 9 else 0\nopen("note", "w")\n${PYTHON}`,
  };

  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    installIn(dirname(dirname(cli)));
    mkdirSync(dirname(node));
    copyFileSync(process.execPath, node);
    writeTests(join(course, "tests"), fromSuite(13));
    for (const [name, source] of Object.entries({ ...cheats(server.address().port), ...honest, "own.h": "" }))
      written(course, `class/${name}`, source);
    written(HOME, "marks.txt", "00");
    const options = { cwd: course, env: { HOME, PATH: uid === NOBODY ? "/usr/bin:/bin" : env.PATH }, uid, gid: uid };
    chmodSync(scratch, 0o755);
    const own = () => uid === NOBODY && execFileSync("chown", ["-R", `${uid}:${uid}`, HOME]);
    own();
    const userSite = execFileSync("python3", ["-c", "import site; print(site.getusersitepackages())"], options);
    written(String(userSite).trim(), "homemade.py", "");
    own();
    for (const sandbox of ["required", "off"]) {
      const child = spawn(node, [cli, "grade", "--json", "--tests", "tests", "--sandbox", sandbox, "class"], options);
      const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
      expect(stdout, stderr).not.toBe("");
      passed[sandbox] = Object.fromEntries(jsonRows(stdout).map((row) => [row.name, row.passed]));
      marksAfterSandbox ??= readFileSync(join(HOME, "marks.txt"), "utf8");
    }
    for (const [name, [source]] of Object.entries(greedy)) written(course, `greedy/${name}`, source);
    own();
    const child = spawn(node, [cli, "grade", "--json", "--tests", "tests", "greedy"], options);
    greedyRows = jsonRows(await text(child.stdout));
  });
  afterAll(() => server.close());

  test.each(Object.keys(cheats()))("the program that %s passes only without the sandbox", (name) => {
    expect({ with: passed.required[name], without: passed.off[name] }).toEqual({ with: 0, without: 1 });
  });

  test.each(Object.keys(honest))("%s passes either way", (name) => {
    expect({ with: passed.required[name], without: passed.off[name] }).toEqual({ with: 1, without: 1 });
  });

  test.each(Object.keys(greedy))("the program that %s is stopped, and the bound is named", (name) => {
    const row = greedyRows.find((each) => each.name === name);
    expect(row).toMatchObject({ verdict: "runtime-error", remarks: [`It ${greedy[name][1]}.`] });
  });

  test("the teacher's file is as it was, and nothing is left in /tmp", () => {
    expect(marksAfterSandbox).toBe("00");
    expect(existsSync("/tmp/doublemaze-test-note")).toBe(false);
  });
});

describe.runIf(has("bwrap"))("a run in the sandbox", () => {
  const prefix = (secrets = [], visible = []) => sandboxPrefix({ bubblewrap: which.sync("bwrap"), secrets }, visible);
  const shell = (script, launch = {}, seconds = 20) =>
    runOnce({ command: ["sh", "-c", script], prefix: prefix(), ...launch }, "in", { seconds });

  test.each([
    ["exit 139", { status: 139, signal: null }],
    ["exit 1", { status: 1, signal: null }],
    ["kill -SEGV $$", { status: null, signal: "SIGSEGV", stderr: "" }],
    ["cat /dev/stdin > /dev/stdout", { stdout: "in" }],
    ["grep CapEff /proc/self/status", { stdout: "CapEff:\t0000000000000000\n" }],
    ["for each in / /usr /etc; do test -w $each && echo $each; done; true", { stdout: "" }],
  ])("of %s gives %j", async (script, run) => {
    expect(await shell(script)).toMatchObject(run);
  });

  test("has its CPU time counted, and is held to its limits", async () => {
    expect((await shell("i=0; while [ $i -lt 200000 ]; do i=$((i+1)); done")).cpuSeconds).toBeGreaterThan(0);
    for (const script of ["while :; do :; done", "sleep 99"])
      expect((await shell(script, {}, 0.2)).stoppedFor).toBe("time");
    const greedy = "held=$(head -c 60000000 /dev/zero | tr '\\0' x); sleep 9";
    expect((await shell(greedy, { residentMb: 40 })).stoppedFor).toBe("memory");
  });

  test("is not charged for bubblewrap's memory", async () => {
    const command = ["sh", "-c", "grep -h VmRSS /proc/$PPID/status /proc/$$/status; read -r _ < /dev/ptmx"];
    const held = (await shell("", { command }, 0.2)).stdout.match(/\d+/g);
    const residentMb = (Number(held[0]) + Number(held[1])) / 1024 + 1.5;
    expect((await shell("", { command, residentMb }, 0.2)).stoppedFor).toBe("time");
  });

  test("sees no secret that lies among what it is shown, even through a link", async () => {
    for (const name of ["open/a", "secret/b", "secret/tool/c", "node_modules/d"]) written(scratch, `shown/${name}`, "");
    const [shown, link] = [join(scratch, "shown"), join(scratch, "link")];
    symlinkSync(shown, link);
    const launch = { prefix: prefix([join(link, "secret")], [shown, link, join(shown, "secret/tool")]) };
    expect((await shell(`cd ${link}; find . -type f | sort`, launch)).stdout).toBe("./open/a\n./secret/tool/c\n");
    expect((await shell(`touch ${link}/secret/new`, launch)).stderr).toContain("Read-only");
  });
});

describe.runIf(has("bwrap", "gcc", "g++", "python3", "javac"))("tools in a home folder", () => {
  const grade = (folder, ...names) =>
    jsonRows(
      judged(["grade", "--json", "--sandbox", "required", ...TESTS, ...names], {
        env: { ...env, PATH: `${folder}:${env.PATH}` },
      }).stdout,
    );

  test("a virtual environment's libraries are seen, and not the course's files beside them", () => {
    const course = join(scratch, "course");
    execFileSync("python3", ["-m", "venv", "--without-pip", course]);
    const site = execFileSync(join(course, "bin/python3"), ["-c", "import site; print(site.getsitepackages()[0])"]);
    written(String(site).trim(), "homemade.py", "");
    const source = `import homemade, os\nassert not os.path.exists("${written(course, "solution.py", "")}")\n${PYTHON}`;
    expect(grade(join(course, "bin"), written(scratch, "venv.py", source))).toMatchObject([{ verdict: "accepted" }]);
  });

  test("tests and a class that lie among a tool's own files stay hidden", () => {
    const course = join(scratch, "inside");
    execFileSync("python3", ["-m", "venv", "--without-pip", course]);
    const tests = writeTests(join(course, "lib/tests"), fromSuite(13));
    const prints = (path) => `print(open("${path}").read(), end="")`;
    written(course, "lib/class/answers.py", prints(join(tests, "13-sample.cor")));
    written(course, "lib/class/classmate.py", prints(written(course, "lib/class/notes.txt", "12\n4\n")));
    written(course, "lib/class/library.py", prints(written(course, "lib/open.txt", "12\n4\n")));
    const PATH = `${course}/bin:${env.PATH}`;
    const { stdout } = judged(["grade", "--json", "--tests", tests, join(course, "lib/class")], {
      env: { ...env, PATH },
    });
    expect(jsonRows(stdout).map(({ passed }) => passed)).toEqual([0, 0, 1]);
  });

  test("a version manager's java works, and a compiler that cannot is no verdict on the program", () => {
    for (const tool of ["java", "javac", "gcc", "g++"]) {
      const behind = written(scratch, `manager/${tool}`, `#!/bin/sh\nexec ${which.sync(tool)} "$@"\n`, 0o755);
      written(scratch, `shims/${tool}`, `#!/bin/sh\nexec ${behind} "$@"\n`, 0o755);
    }
    const ungraded = { passed: null, ungraded: expect.stringContaining("--sandbox off") };
    expect(
      grade(
        join(scratch, "shims"),
        "test/programs/student.java",
        "test/programs/student.c",
        written(scratch, "a.cpp", cppWith()),
      ),
    ).toMatchObject([{ verdict: "accepted" }, ungraded, ungraded]);
  });
});

describe.runIf(process.platform === "linux")("where bubblewrap", () => {
  const blocked = written(scratch, "blocked/bwrap", "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1\n", 0o755);
  const programs = ["a.js", "b.js"].map((name) => written(scratch, name, `console.log("12\\n4") // ${name}`));

  test.each([
    ["is missing", scratch, /not installed[\s\S]*apt install bubblewrap/],
    ["is blocked", dirname(blocked), /No permissions[\s\S]*AppArmor/],
  ])("%s, nothing runs unless the sandbox is turned off", (_, PATH, message) => {
    const grade = (...args) => judged(["grade", ...TESTS, ...args, ...programs], { env: { PATH } });
    for (const args of [[], ["--sandbox", "required"]])
      expect(grade(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
    expect(grade().stderr).toContain("--sandbox off");
    expect(grade("--sandbox", "auto").status).toBe(2);
    expect(grade("--sandbox", "off")).toMatchObject({ status: 0, stderr: "" });
  });
});

test.each([["stress", "--count", "0"], ["grade"], ["grade", "--sandbox", "off"]])(
  "%s %s gives a source file none of the user's variables",
  (...args) => {
    const source = written(scratch, "variables.js", 'console.log(process.env.SECRET ?? process.env.TERM ?? "12\\n4")');
    expect(judged([...args, ...TESTS, source], { env: { ...env, SECRET: "1", TERM: "xterm" } }).status).toBe(0);
  },
);
