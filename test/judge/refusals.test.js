// A right program that the judge would not take keeps its marks, and is told why. One that it would take is told nothing.
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { read, scratchFolder } from "../support/files.js";
import { cppWith, fromSuite, has, jsonRows, judged, writeTests, written } from "../support/judging.js";

const scratch = scratchFolder();
const TESTS = writeTests(join(scratch, "tests"), fromSuite(13, 16));
const refused = (reason) => ({ refusals: [expect.stringMatching(reason)] });

/** The student's C++ or Java, with another `main` that can call the old one as `work`. */
const cppAround = (main) => `${cppWith().replace("int main()", "void work()")}\n${main}`;
const javaAround = (body) =>
  read("test/programs/student.java")
    .replace("package homework;", "import java.util.concurrent.*;")
    .replace("Solution", "Main")
    .replace(
      /public static void main.*/,
      (main) => `${main.replace("{", `throws Exception { ${body} }`)} static void work() {`,
    );

const PROGRAMS = [
  ["link.cpp", `${cppWith()}int link[9];`, refused(/<signal.h> after it \(.*link/)],
  ["mended.cpp", `#include <signal.h>\n${cppWith()}int links[9];`, {}],
  ["macro.cpp", `${cppWith()}#define int long long\n`, refused(/<signal.h> after it .* before any #define/)],
  ["macro-after-all.cpp", `#include <bits/stdc++.h>\n${cppWith()}#define int long long\n`, {}],
  ["new.cpp", `${cppWith()}bool has = string().starts_with("");`, refused(/needs C\+\+20, .*starts_with/)],
  ["newer.cpp", `${cppWith()}bool has = string().contains("");`, refused(/needs C\+\+23/)],
  [
    "thread.cpp",
    cppAround("#include <thread>\nint main() { thread(work).join(); }"),
    { remarks: [expect.stringMatching(/uses a thread.* we have not seen/)] },
  ],
  ["no-thread.cpp", `#include <thread>\n${cppWith()}`, {}],
  ["returns.java", javaAround("new Thread(Main::work).start();"), refused(/after main has returned/)],
  ["exits.java", javaAround("new Thread(() -> { work(); System.exit(0); }).start();"), refused(/after main has/)],
  ["joins.java", javaAround("Thread t = new Thread(Main::work); t.start(); t.join();"), {}],
  ["idle-pool.java", javaAround("Executors.newFixedThreadPool(2).submit(Main::work).get();"), {}],
  ["closes.java", javaAround("work(); System.out.close();"), {}],
];

describe.runIf(process.platform === "linux" && has("g++", "javac", "bwrap"))("full marks", () => {
  let rows;
  beforeAll(() => {
    const paths = PROGRAMS.map(([name, text]) => written(scratch, name, text));
    rows = jsonRows(judged(["grade", "--json", "--tests", TESTS, ...paths]).stdout);
  });

  test.each(PROGRAMS.map(([name, , told], at) => [name, at, told]))("go to %s", (_, at, told) => {
    expect(rows[at]).toMatchObject({ verdict: "accepted", passed: 2, refusals: [], remarks: [], ...told });
  });
});

test.runIf(has("javac"))("Java with no main to call is told so", () => {
  const path = written(scratch, "Main.java", "public class Main { static void start() {} }");
  expect(JSON.parse(judged(["stress", "--json", "--tests", TESTS, path]).stdout)).toMatchObject(refused(/lacks it/));
});
