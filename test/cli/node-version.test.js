import { expect, test } from "vitest";
import { CLI, node } from "../support/command.js";
import { read, scratchFolder } from "../support/files.js";
import { written } from "../support/judging.js";

const scratch = scratchFolder();
const OLDEST_OF_EACH_LINE = JSON.parse(read("package.json")).engines.node.match(/[\d.]+/g);

function errorOn(version, command) {
  const preload = written(
    scratch,
    "as.cjs",
    `Object.defineProperty(process.versions, "node", { value: "${version}" })`,
  );
  return node(["--require", preload, CLI, command, "missing.py"]).stderr;
}

test.each(["20.12.2", "21.7.3", "22.11.0", "23.11.0"])("Node %s may solve, but not test programs", (version) => {
  for (const command of ["stress", "grade"])
    expect(errorOn(version, command)).toContain(`needs Node 20.19+, 22.12+, 24 or later, and this is Node ${version}`);
  expect(errorOn(version, "solve")).toContain("missing.py");
});

test.each([...OLDEST_OF_EACH_LINE, "22.20.1", "30.0.0"])("Node %s may test programs", (version) => {
  expect(errorOn(version, "stress")).toContain("missing.py");
});
