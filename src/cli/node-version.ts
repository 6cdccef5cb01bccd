// Turns away a Node that is too old, before anything is done. The build keeps this file readable to Node 12.
import { fail } from "./io/errors.js";

/** Set by the build, from `engines` in package.json. */
declare const ENGINES: string;

/** Debian 12 ships Node 18, so every command but `stress` and `grade` runs on it. */
export const NODE_RANGES = { toSolve: ">=18.15.0", toTestPrograms: ENGINES };

/** `range` is as npm writes one, of parts like ^20.19.0 and >=24.0.0. */
export function requireNode(range: string, what: string): void {
  const [major, minor, patch] = process.versions.node.split(".").map((part) => Number.parseInt(part, 10));
  const parts = range.split(" || ").map((part) => ({ isOpen: part[0] === ">", oldest: part.replace(/^\D+/, "") }));
  const isAllowed = parts.some(({ isOpen, oldest }) => {
    const [oldestMajor, oldestMinor, oldestPatch] = oldest.split(".").map(Number);
    return major === oldestMajor ? (minor - oldestMinor || patch - oldestPatch) >= 0 : isOpen && major > oldestMajor;
  });
  if (isAllowed) return;
  const needed = parts.map(({ isOpen, oldest }) => oldest.replace(/(\.0)+$/, "") + (isOpen ? " or later" : "+"));
  fail(
    `${what} needs Node ${needed.join(", ")}, and this is Node ${process.versions.node}`,
    "Get the LTS version from https://nodejs.org/en/download.",
  );
}
