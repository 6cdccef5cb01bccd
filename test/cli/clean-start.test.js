// A file's clean start goes straight into the kernel. A pipe's never does, so the two must agree.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, doublemaze, node, workload } from "../support/command.js";
import { SAMPLE, scratchFolder } from "../support/files.js";

const folder = scratchFolder();
const path = join(folder, "puzzles.inp");
const SEVERAL_READS = workload("tiny", 1, 2000) + workload("shuttle", 1, 3) + workload("sparse", 1, 60);

test.each([
  ["nothing more", ""],
  ["a puzzle with no final line break", SAMPLE.trimEnd()],
  ["a comment, and clean text again", `# more\n${SAMPLE}`],
  ["a field that belongs to no puzzle", "ball: 1,1\n"],
  ["a puzzle that is cut short", SAMPLE.slice(0, 200)],
  ["another format", '{"size": 1}\n'],
])("clean text and then %s reads as it does from a pipe", (_, ending) => {
  writeFileSync(path, SEVERAL_READS + ending);
  for (const flags of [["--jobs", "1", "--moves"], ["--json"]]) {
    const [piped, named] = [doublemaze(flags, SEVERAL_READS + ending), doublemaze([...flags, path])];
    expect({ ...named, stderr: named.stderr.replaceAll(path, "<stdin>") }).toEqual(piped);
  }
});

test("only a file that needs the lenient readers loads them", () => {
  const spy = join(folder, "loaded.cjs");
  writeFileSync(spy, 'process.on("exit", () => console.error(Object.keys(require.cache).join()));');
  const loadsReaders = (text) => {
    writeFileSync(path, text);
    return node(["-r", spy, CLI, path]).stderr.includes("readers.cjs");
  };
  expect([SAMPLE, `A title\n${SAMPLE}`].map(loadsReaders)).toEqual([false, true]);
});
