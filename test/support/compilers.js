// Runs once, before any test file: installs the compilers and the sandbox that the tests of `stress` and `grade` need.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { installFromDebian } from "./debian.js";

const DEBIAN_PACKAGES = {
  gcc: ["gcc", "libc6-dev"],
  "g++": ["g++"],
  "clang++": ["clang", "libc++-dev", "libc++abi-dev", "libclang-rt-dev"],
  python3: ["python3"],
  javac: ["default-jdk-headless"],
  bwrap: ["bubblewrap"],
};

/** A system may have bubblewrap and forbid what it does, or Clang without Apple's C++ library and the sanitizers. */
const TRIALS = {
  bwrap: ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"],
  "clang++": [
    "-stdlib=libc++",
    "-fsanitize=address",
    "-o",
    "/dev/null",
    join(import.meta.dirname, "../programs/student.cpp"),
  ],
};

/** Being on PATH is not enough: macOS has stand-ins that only say how to install the real tool. */
const isMissing = (tool) => spawnSync(tool, TRIALS[tool] ?? ["--version"]).status !== 0;

export function setup(project) {
  const wanted = Object.keys(DEBIAN_PACKAGES).filter(isMissing);
  if (wanted.length > 0) installFromDebian(...wanted.flatMap((tool) => DEBIAN_PACKAGES[tool]));
  const missing = wanted.filter(isMissing);
  const lack = `${missing.join(", ")} could not be installed, or does not work here`;
  if (missing.length > 0 && process.env.CI) throw new Error(`${lack}. With CI set, no test is skipped.`);
  project.provide("missingTools", missing);
  return () => {
    if (missing.length > 0) console.warn(`Some tests of stress and grade were skipped: ${lack}.`);
  };
}
