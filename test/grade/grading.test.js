// `grade` on programs with known faults.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { read, scratchFolder } from "../support/files.js";
import { buildFaulty, cppWith, fromSuite, has, jsonRows, judged, writeTests, written } from "../support/judging.js";

const scratch = scratchFolder();
const FAULTY = buildFaulty(scratch);
const grade = (...args) => judged(["grade", ...args], { cwd: scratch });
const PYTHON = read("test/programs/student.py");
const C = read("test/programs/student.c");
writeTests(join(scratch, "class"), fromSuite(14, 16, 18));
writeTests(join(scratch, "two"), fromSuite(2, 4));

/** Each program is its file's name, its text, and the verdict and the diagnosis that it should get. */
function gradesAs(flags, programs) {
  let result;
  beforeAll(() => {
    for (const [name, text] of programs) written(scratch, name, text, name.endsWith(".sh") ? 0o755 : 0o644);
    const { status, stdout } = grade("--json", ...flags, ...programs.map(([name]) => name));
    result = { status, rows: jsonRows(stdout) };
  });

  test("has its rows in the order given", () => {
    expect([result.status, result.rows.map((row) => row.submission)]).toEqual([1, programs.map(([name]) => name)]);
  });

  test.each(programs.map(([name, , ...rest]) => [name, ...rest]))("%s: %s, %s", (name, verdict, diagnosis, more) => {
    expect(result.rows.find((row) => row.submission === name)).toMatchObject({ verdict, diagnosis, ...more });
  });
}

describe.runIf(has("gcc"))("a class of executables", () => {
  const faulty = (faults, diagnosis = faults, verdict = "wrong-answer", more = {}) => [
    `${faults}.sh`,
    `#!/bin/sh\nexec "${FAULTY}" ${faults}\n`,
    verdict,
    diagnosis,
    more,
  ];
  // These scripts start a program that the sandbox would hide.
  gradesAs(
    ["--tests", "class", "--sandbox", "off"],
    [
      ...`holes-ignored edge-before-wall sticky-flags either-ball balls-slide both-stop swapped-axes walls-far-side
      one-too-few other-word first-only extra-text hole-before-wall+edge-before-wall either-ball+one-too-many+other-word
      always-oops separate-mazes one-digit`
        .split(/\s+/)
        .map((faults) => faulty(faults)),
      faulty("crlf", null, "accepted"),
      faulty("depth-first", "too-high", "wrong-answer", {
        explanation: expect.stringMatching(/depth first, or it counts/),
      }),
      faulty("narrow-integer", "overflow"),
      faulty("last-digit", "one-digit"),
      faulty("both-cells-seen", "cells-not-pairs"),
      faulty("left-cell-seen", "cells-not-pairs"),
      faulty("either-cell-seen", "both-stop", "wrong-answer", { alternative: "cells-not-pairs" }),
      faulty("one-more", "end-of-input"),
      faulty("small-arrays", null, "runtime-error"),
      // With no route found under any other word either, no misreading may be made to fit.
      ...[
        "cut-off",
        "short-buffer",
        "stale-walls",
        "holes-ignored+edge-blocks+sticky-flags",
        "always-oops+other-word",
      ].map((faults) => faulty(faults, null)),
      ["lost.sh", "#!/no/such/shell\n", "compile-error", null, {}],
    ],
  );
});

describe.runIf(has("gcc", "g++", "python3", "javac"))("a class of source files", () => {
  const refused = (reason) => ({ refusals: [expect.stringMatching(reason)] });
  const fine = { refusals: [], remarks: [] };
  const JAVA = read("test/programs/student.java");
  gradesAs(
    ["--tests", "two"],
    [
      ["right.c", C, "accepted", null, fine],
      ["right.py", PYTHON, "accepted", null, fine],
      [
        "right.java",
        Buffer.from(JAVA.replace("package homework;", "// é").replace("Solution", "Main"), "latin1"),
        "accepted",
        null,
        fine,
      ],
      ["named.java", JAVA, "accepted", null, refused(/homework.Solution, .* Main, in no package/)],
      ["warns.py", `${PYTHON}\nunused = 1 is 1`, "accepted", null, refused(/warns about line 40/)],
      // It holds the memory until it has been looked at, which happens only on Linux.
      ...(process.platform === "linux"
        ? [
            [
              "greedy.py",
              `import time\nheld = b"x" * 140_000_000\ntime.sleep(0.2)\n${PYTHON}`,
              "accepted",
              null,
              refused(/allows 128 MB/),
            ],
          ]
        : []),
      [
        "old.cpp",
        `${cppWith()}\nint size;\nint use() { return size; }`,
        "accepted",
        null,
        { remarks: [expect.stringContaining("C++11")] },
      ],
      ["mixed.cpp", cppWith("PRINTF"), "wrong-answer", "mixed-streams", {}],
      ["huge.cpp", cppWith("HUGE_ARRAY"), "runtime-error", "out-of-memory", {}],
      ["peek.cpp", cppWith("PEEK"), "runtime-error", "end-of-input", {}],
      ["files.cpp", cppWith("FILES"), "wrong-answer", "file-io", {}],
      ["opens.py", PYTHON.replace("sys.stdin", "open('input.txt')"), "runtime-error", "file-io", {}],
      ["constant.mjs", "import 'fs'; console.log('OOPS')", "wrong-answer", "always-oops", refused(/CommonJS/)],
      ["flood.js", "for (;;) require('fs').writeSync(1, 'x'.repeat(9999))", "wrong-answer", null, {}],
      ["sleeps.c", "#include <unistd.h>\nint main() { sleep(99); }", "time-limit", null, {}],
      ["count.py", `for _ in range(int(input())): pass\n${PYTHON}`, "runtime-error", "count-first", {}],
      [
        "pops.py",
        PYTHON.replace("return distance[state]", "return len(distance) - len(waiting) - 1"),
        "wrong-answer",
        "too-high",
        { explanation: expect.stringContaining("counts the states that leave its queue") },
      ],
      ...[
        ["c", C],
        ["py", PYTHON],
        ["java", JAVA],
        ["js", "console.log(1)"],
      ].map(([ending, source]) => [
        `wide.${ending}`,
        Buffer.from(`\ufeff${source}`, "utf16le"),
        "compile-error",
        null,
        { compilerMessage: expect.stringMatching(/^The file is saved as UTF-16[ -~]*$/) },
      ]),
      [
        "marked.java",
        `\ufeff${JAVA}`,
        "compile-error",
        null,
        { compilerMessage: expect.stringContaining("byte order mark") },
      ],
      ["marked.py", `\ufeff${PYTHON}# With a mark.`, "accepted", null, fine],
      ["syntax.java", "class Main {", "compile-error", null, {}],
      ["syntax.py", "def f()", "compile-error", null, {}],
      ["module.js", "import 'fs'", "compile-error", null, {}],
      ["notes.txt", "Sorry, no time", "compile-error", null, {}],
    ],
  );

  test("--memory makes room", () => {
    expect(grade("--tests", "two", "--memory", "512", "huge.cpp").status).toBe(0);
  });
});

describe.runIf(has("gcc"))("grade", () => {
  test("takes the suite by default, and counts CPU time", () => {
    const [row] = jsonRows(grade("--json", written(scratch, "all.c", C)).stdout);
    expect(row.tests[0].test).toBe("01-empty-lists");
    expect(row).toMatchObject({ verdict: "accepted", passed: 26 });
    expect(row.cpuSeconds).toBeGreaterThan(0);
  });

  test("draws a seed, says it and records it with the marks, but not in a student's report", () => {
    const source = written(scratch, "sample.c", 'int main() { puts("12\\n4"); return 0; }');
    const { stdout, stderr } = grade("--json", "--feedback", "seeded", source);
    const [{ seed, passed }] = jsonRows(stdout);
    expect([passed, stderr]).toEqual([1, expect.stringContaining(`seed: ${seed}\n`)]);
    expect(readFileSync(join(scratch, "seeded/sample.c.txt"), "utf8")).not.toContain(String(seed));
    expect(grade(source).stdout).toMatch(new RegExp(`--seed (?!${seed}\\.)\\d+\\.\\n$`));
    expect(grade("--csv", "--seed", "77", source).stdout).toMatch(/,seed\n.*,77\n$/);
  });

  test("says the same in the table, the CSV and the JSON, and a name stays text", () => {
    const [name, flags] = ['=1+1,"x".js', ["--tests", "two", "--sandbox", "off"]];
    written(scratch, name, `require("child_process").spawnSync("${FAULTY}", ["edge-blocks"], { stdio: "inherit" })`);
    expect(grade(...flags, "=*.js").stdout).toMatch(/^Submission.*\n=1\+1,"x".js +1\/2 +\.W +[\d.]+ +edge-blocks\n/);
    expect(grade(...flags, "--csv", name).stdout.replace(/\d+\.\d\d/, "TIME")).toBe(
      `submission,passed,02-one-move,04-open-edges,cpu_seconds,diagnosis,name,number,remarks,seed
"'=1+1,""x"".js",1,accepted,wrong-answer,TIME,edge-blocks,"'=1+1,""x"".js",,,\n`,
    );
    const timeless = (text) => jsonRows(text.replace(/"(cpuSeconds|explanation)":("[^"]*"|[\d.]+)/g, '"$1":0'));
    expect(timeless(grade(...flags, "--json", name).stdout)).toMatchObject(
      timeless(read("test/stored/grades-1.jsonl")),
    );
  });

  test("names an overflow even in a search that goes on past the flags", () => {
    writeTests(join(scratch, "long"), fromSuite(23));
    const source = C.replace(
      "distance[1 << 20], waiting[1 << 20], n;",
      "waiting[1 << 20], n;\nstatic short distance[1 << 20];",
    ).replace(
      "if (answer)",
      "for (int at = 0; at < count; at++) if (distance[waiting[at]] < 0) return 1;\nif (answer)",
    );
    expect(jsonRows(grade("--json", "--tests", "long", written(scratch, "short.c", source)).stdout)).toMatchObject([
      { diagnosis: "overflow", explanation: expect.stringContaining("every short") },
    ]);
  });
});

test("looking for the files that a program reads writes none outside its own folder", () => {
  const TMPDIR = join(scratch, "temporary");
  written(TMPDIR, "kept", "");
  // The program is run two folders below TMPDIR.
  written(scratch, "names.sh", `#!/bin/sh\n: "../../outside.txt" "${TMPDIR}/absolute.txt"\n`, 0o755);
  const { status } = judged(["grade", "--tests", "two", "names.sh"], {
    cwd: scratch,
    env: { PATH: process.env.PATH, TMPDIR },
  });
  expect([status, ...["outside.txt", "absolute.txt"].filter((name) => existsSync(join(TMPDIR, name)))]).toEqual([1]);
});

test("a missing file is refused before any work, and the help warns of rights", () => {
  expect(grade("nobody.cpp")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("nobody.cpp") });
  expect(grade("--help").stdout).toContain("your own rights");
});
